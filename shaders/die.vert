layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
// For each die:
layout(location = 3) in vec4 place; // Position and scale.
layout(location = 4) in vec4 turn;
layout(location = 5) in vec4 body;  // Colour, and how far it has dimmed.
layout(location = 6) in vec4 ink;   // Colour, and how far it has landed.
layout(location = 7) in vec4 glow;  // Colour, and a number that makes its grain its own.

uniform mat4 to_clip;
uniform float doming;

out vec3 v_position; // In the die's own frame, like all of its shading.
centroid out vec3 v_normal; // Or a bevel thinner than a pixel would sparkle with normals from beyond it.
centroid out vec3 v_flat_normal;
out vec2 v_uv;
flat out vec4 v_place;
flat out vec4 v_turn;
flat out vec4 v_body;
flat out vec4 v_ink;
flat out vec4 v_glow;
flat out vec2 v_limits; // The luminances that the face and the ink must keep to, each on its own side.

// Ink that is too near the middle leaves no room for the ratio, even on black or white, so it gives way too.
vec2 contrast_limits() {
    const float ratio = 4.75; // 4.5:1, with a margin for rounding to eight bits.
    float paint = luminance(tone_mapped(ink.rgb));
    if (luminance(ink.rgb) > luminance(body.rgb)) {
        paint = max(paint, 0.23);
        return vec2((paint + 0.05) / ratio - 0.05, paint);
    }
    paint = min(paint + 0.012, 0.125);
    return vec2((paint + 0.05) * ratio - 0.05, paint);
}

void main() {
    v_position = position;
    // Polishing leaves real faces slightly domed, which is what lets a highlight travel across them.
    v_normal = mix(normal, normalize(position), doming);
    v_flat_normal = normal;
    v_uv = uv;
    v_place = place;
    v_turn = turn;
    v_body = body;
    v_ink = ink;
    v_glow = glow;
    v_limits = contrast_limits();
    gl_Position = to_clip * vec4(place.xyz + place.w * rotate(turn, position), 1.0);
}
