// The die's own shape, for what follows its edges or looks through it. All is in the die's frame.

uniform vec4 planes[30];
uniform int plane_count;
uniform float margin; // How far in from an edge a face is free of engraving.
uniform float sharp;  // 1 for sharp edges.

const float refractive_index = 1.52;

// A point on the surface, as one pixel sees it.
struct Point {
    vec3 at;
    vec3 grain;   // The same point in this die's own part of the endless patterns.
    vec3 normal;
    vec3 view;    // Toward the eye.
    vec3 inward;  // The refracted line of sight, as long as takes it one unit below the face.
    vec4 turn;    // Into the table's frame.
    vec4 border;  // See nearest_edge.
    float pixel;  // The size of a pixel here. Finer detail has to fade, or it would flicker.
    float thin;   // 1 at the corners.
    float calm;   // 1 beside a numeral, where nothing may take away the ink's contrast.
};

// The direction along the face to its nearest edge, and the distance to that.
vec4 nearest_edge(vec3 at, vec3 face) {
    vec4 nearest = vec4(face, 10.0);
    for (int i = 0; i < plane_count; ++i) {
        float level = dot(planes[i].xyz, face);
        float reach = (planes[i].w - dot(planes[i].xyz, at)) * inversesqrt(max(1.0 - level * level, 1e-4));
        nearest = level < 0.999 && reach < nearest.w ? vec4(planes[i].xyz, reach) : nearest;
    }
    return vec4(unit(nearest.xyz - face * dot(nearest.xyz, face)), nearest.w);
}

// The outward normal where a ray leaves, and the distance to there. Within `bevel` of an edge, it is rounded
// toward the next face.
vec4 way_out(vec3 from, vec3 direction, float bevel) {
    vec4 nearest = vec4(direction, 10.0);
    vec4 next = nearest;
    for (int i = 0; i < plane_count; ++i) {
        float closing = dot(planes[i].xyz, direction);
        vec4 hit = vec4(planes[i].xyz, closing > 1e-4 ? (planes[i].w - dot(planes[i].xyz, from)) / max(closing, 1e-4) : 10.0);
        next = hit.w < nearest.w ? nearest : hit.w < next.w ? hit : next;
        nearest = hit.w < nearest.w ? hit : nearest;
    }
    float rounding = smoothstep(-bevel, 0.0, (nearest.w - next.w) * dot(next.xyz, direction));
    return vec4(unit(nearest.xyz + rounding * next.xyz), nearest.w);
}
