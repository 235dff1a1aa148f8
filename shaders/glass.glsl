// Follows a ray through a glass die, off the inside of its faces, and out to the table or the room.

uniform mat4 to_clip;
uniform sampler2D backdrop;

vec3 seen_outside(vec3 from, vec3 direction) {
    vec3 on_floor = from + direction * from.z / max(-direction.z, 0.05);
    vec4 clip = to_clip * vec4(on_floor, 1.0);
    vec3 table = from_display(textureLod(backdrop, clip.xy / max(clip.w, 1e-3) * 0.5 + 0.5, 0.0).rgb);
    // The die is a lens, and gathers the key light on the table on its far side.
    float caustic = smoothstep(-0.2, 1.0, dot(direction, -key_direction));
    vec3 below = table * 1.5 + 0.01 + 1.5 * pow(caustic, 12.0);
    return mix(below, 0.75 * environment(direction, 0.1), smoothstep(-0.15, 0.1, direction.z));
}

// `p`, `view` and `normal` are in the die's frame.
vec3 through_glass(vec3 colour, vec3 p, vec3 view, vec3 normal, vec4 place, vec4 turn) {
    vec3 direction = refract(-view, normal, 1.0 / refractive_index);
    vec3 light = vec3(0.0);
    float depth = 0.0;
    float left = 1.0;
    for (int bounce = 0; bounce < 3; ++bounce) {
        vec4 face = way_out(p, direction, 0.11);
        p += direction * face.w;
        depth += face.w;
        vec3 inward = -unit(mix(face.xyz, unit(p), 0.42));
        vec3 leaving = refract(direction, inward, refractive_index);
        // Near the critical angle less and less gets out, and beyond it nothing does.
        float escaping = bounce == 2 ? 0.7 : 0.62 * smoothstep(0.0, 0.5, -dot(leaving, inward));
        leaving = dot(leaving, leaving) > 0.0 ? leaving : direction;
        vec3 tint = pow(max(colour, 0.002), vec3(0.3 + 0.17 * depth)); // Beer and Lambert's law.
        light += left * escaping * tint * seen_outside(place.xyz + place.w * rotate(turn, p), rotate(turn, leaving));
        left *= 1.0 - escaping;
        direction = reflect(direction, inward);
    }
    return light;
}
