// The generated environment: a dim room with three soft boxes and a ring lamp, above the table.

uniform vec3 floor_light; // What the table's surface throws back up.

const vec3 key_direction = vec3(-0.552, 0.502, 0.666);
const vec3 strip_direction = vec3(0.89, -0.1, 0.445);
const vec3 front_direction = vec3(-0.33, -0.8, 0.5);

// A rough surface sees the box larger and dimmer, with the same energy.
float soft_box(vec3 direction, vec3 centre, vec2 half_size, float blur) {
    vec3 across = normalize(vec3(centre.y, -centre.x, 0.0));
    vec2 at = abs(vec2(dot(direction, across), dot(direction, cross(across, centre)))) / max(dot(direction, centre), 1e-3);
    vec2 inside = smoothstep(-half_size - blur, -half_size + blur, -at) * half_size / (half_size + 0.4 * blur);
    return inside.x * inside.y;
}

vec3 environment(vec3 direction, float roughness) {
    float blur = 0.05 + 3.2 * roughness * roughness + 0.9 * roughness;
    float overhead = smoothstep(0.55, 1.02, dot(direction, vec3(-0.25, 0.3, 0.92)));
    vec3 room = vec3(0.1, 0.09, 0.08) + vec3(0.8, 0.78, 0.74) * overhead * overhead;
    vec3 light = mix(floor_light * 0.8 + 0.02, room, smoothstep(-0.1 - roughness, 0.1 + roughness, direction.z));
    // Lamps about the room, low down, give steep faces something to mirror.
    float lamps = 0.5 + 0.5 * sin(5.0 * direction.x + 3.0 * direction.y) / (1.0 + blur);
    light += vec3(0.75, 0.66, 0.55) * lamps * lamps * smoothstep(-0.45 - 0.3 * blur, 0.0, -abs(direction.z - 0.15));
    light += vec3(13.0, 12.2, 11.0) * soft_box(direction, key_direction, vec2(0.34, 0.2), blur);
    light += vec3(5.2, 5.8, 6.8) * soft_box(direction, strip_direction, vec2(0.55, 0.12), blur);
    light += vec3(3.6, 3.3, 3.0) * soft_box(direction, front_direction, vec2(0.4, 0.16), blur);
    // Every edge round a top face mirrors some of the ring, and so has a glint, however the die lies.
    float ring = smoothstep(-0.05 - 0.6 * blur, 0.0, -abs(direction.z - 0.56)) * 0.1 / (0.05 + 0.6 * blur);
    return light + vec3(3.6, 3.4, 3.1) * ring * (0.62 + 0.55 * dot(direction.xy, vec2(-0.7, 0.7)));
}

// The same room as a matt surface gathers it. It comes to 1 for a surface that faces up.
vec3 irradiance(vec3 normal) {
    float sky = 0.5 + 0.5 * normal.z;
    return mix(floor_light * 0.4, vec3(0.42), sky * sky * sky) +
           vec3(0.76, 0.73, 0.68) * max(dot(normal, key_direction), 0.0) +
           vec3(0.06, 0.08, 0.11) * max(dot(normal, strip_direction), 0.0) +
           vec3(0.12, 0.12, 0.12) * max(dot(normal, front_direction), 0.0);
}

// Schlick, "An Inexpensive BRDF Model for Physically-based Rendering" (1994), less strong where rough.
vec3 fresnel(vec3 head_on, float cosine, float roughness) {
    float grazing = 1.0 - clamp(cosine, 0.0, 1.0);
    float squared = grazing * grazing;
    return head_on + (max(vec3(1.0 - roughness), head_on) - head_on) * squared * squared * grazing;
}
