// The empty tray on its table. It never moves, so it is traced once, exactly, and kept.
// Lengths are in the tray's shorter half-sides.
in vec2 v_at;

uniform mat4 from_clip;
uniform vec3 eye;
uniform vec2 half_floor;
uniform vec2 rim; // Width and height.
uniform vec4 rim_look; // Its colour, and the number of its scene::Rim.

out vec4 pixel;

const float leather = 1.0, metal = 2.0, lacquer = 3.0;
const vec3 brass = vec3(0.83, 0.6, 0.25);
const vec2 shadow_slant = vec2(0.5, -0.45);

// The signed distance to the edge of the floor, whose corners are rounded.
float beyond_floor(vec2 p) {
    const float corner = 0.085;
    vec2 q = abs(p) - half_floor + corner;
    return length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - corner;
}

vec2 outward(vec2 p) {
    const vec2 e = vec2(1e-3, 0.0);
    return unit(vec3(vec2(beyond_floor(p + e.xy), beyond_floor(p + e.yx)) - beyond_floor(p), 0.0)).xy;
}

// A lamp hangs over the middle of the table.
float pool_of_light(vec2 p) {
    vec2 q = (p - vec2(-0.1, 0.1) * half_floor) / (half_floor + 0.35);
    return 1.12 * exp(-0.72 * dot(q, q));
}

vec3 floor_at(vec2 p, float pixel_size) {
    float rim_shadow = smoothstep(-0.075, 0.06, beyond_floor(p - shadow_slant * rim.y));
    float crevice = exp(min(beyond_floor(p), 0.0) * 22.0);
    return with_logo(surface(p, pixel_size), p, pixel_size) * pool_of_light(p) * (1.0 - 0.55 * rim_shadow) * (1.0 - 0.6 * crevice);
}

// Four lengths, mitred at the corners.
vec3 rim_albedo(vec2 p, float pixel_size) {
    vec2 past = abs(p) - half_floor;
    vec2 along = past.x > past.y ? p.yx + 11.0 : p;
    vec3 colour = rim_look.rgb;
    if (rim_look.a == lacquer)
        return colour;
    if (rim_look.a == leather) {
        float from_seam = abs(abs(beyond_floor(p) / rim.x - 0.5) - 0.24) * rim.x;
        float stitch = clamp(0.5 - (from_seam - 0.0022) / pixel_size, 0.0, 1.0) * smoothstep(0.1, 0.25, abs(fract(along.x * 34.0) - 0.5));
        colour = mix(colour * (0.75 + 0.5 * clouds(p * 6.0) + 0.5 * detail(p, vec2(170.0), pixel_size)), vec3(0.5, 0.4, 0.25), stitch);
    } else if (rim_look.a == metal) {
        colour *= 0.9 + 0.5 * detail(along, vec2(5.0, 380.0), pixel_size);
    } else {
        colour = timber(colour, along, pixel_size);
    }
    return colour * (0.72 + 0.28 * smoothstep(0.0, 0.002 + pixel_size, abs(past.x - past.y)));
}

vec3 rim_top_at(vec2 p, vec3 albedo, vec3 view, float pixel_size) {
    float across = beyond_floor(p) / rim.x * 2.0 - 1.0;
    float rounded = smoothstep(0.55, 1.05, abs(across));
    vec3 normal = normalize(vec3(outward(p) * (0.1 * across + 1.3 * sign(across) * rounded * rounded), 1.0));
    float inlay = clamp(0.5 - (abs(across + 0.2) - 0.045) * rim.x / (2.0 * pixel_size), 0.0, 1.0);
    inlay *= rim_look.a == leather || rim_look.a == metal ? 0.0 : 1.0;
    vec3 matt = mix(rim_look.a == metal ? 0.2 * albedo : albedo, brass * 0.22, inlay);
    vec3 gloss = rim_look.a == metal ? 0.4 * albedo : vec3(rim_look.a == lacquer ? 0.04 : 0.022);
    vec3 mirror = fresnel(mix(gloss, brass * 0.3, inlay), dot(normal, view), 0.3);
    float rough = rim_look.a == lacquer ? 0.08 : rim_look.a == leather ? 0.45 : 0.22;
    return (matt * irradiance(normal) + mirror * environment(reflect(-view, normal), rough)) * (0.45 + 0.6 * pool_of_light(p));
}

vec3 wall_at(vec2 p, vec3 albedo, float height) {
    return albedo * irradiance(vec3(-outward(p), 0.1)) * (0.25 + 0.55 * height);
}

vec3 table_at(vec2 p) {
    float outside = beyond_floor(p - 0.5 * shadow_slant * rim.y) - rim.x;
    return vec3(0.007, 0.0056, 0.0048) * (0.35 + 0.65 * smoothstep(-0.03, 0.14, outside)) * (0.9 + 1.1 * pool_of_light(p));
}

void main() {
    vec4 point = from_clip * vec4(v_at, 0.0, 1.0);
    vec3 view = normalize(eye - point.xyz / point.w);
    vec2 slope = view.xy / max(view.z, 1e-3); // A very tall view reaches the horizon.
    vec2 on_floor = eye.xy - slope * eye.z;
    vec2 on_rim = eye.xy - slope * (eye.z - rim.y);
    float pixel_size = max(length(dFdx(on_floor)), 1e-6);

    float floor_edge = beyond_floor(on_floor);
    float rim_edge = beyond_floor(on_rim);
    vec3 light = floor_at(on_floor, pixel_size);
    if (max(floor_edge, rim_edge) > -pixel_size) {
        vec3 albedo = rim_albedo(on_rim, pixel_size);
        vec3 past = clamp(0.5 + vec3(floor_edge, rim_edge, rim_edge - rim.x) / pixel_size, 0.0, 1.0);
        light = mix(light, wall_at(on_floor, albedo, clamp(floor_edge / max(floor_edge - rim_edge, 1e-6), 0.0, 1.0)), past.x);
        light = mix(light, rim_top_at(on_rim, albedo, view, pixel_size), past.y);
        light = mix(light, table_at(on_floor), past.z);
    }
    float dither = scramble(uvec4(uint(gl_FragCoord.x) * stride.x + uint(gl_FragCoord.y) * stride.y)).x - 0.5; // Against bands in the dark.
    pixel = vec4(to_display(light) + dither / 255.0, 1.0);
}
