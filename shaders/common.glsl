// Put before every shader. All of them are also GLSL ES 3.00, given a default precision.

// By a quaternion, with w last.
vec3 rotate(vec4 q, vec3 v) {
    return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

vec3 unrotate(vec4 q, vec3 v) {
    return rotate(vec4(-q.xyz, q.w), v);
}

// GLSL leaves normalize undefined for a vector of no length. This gives zero.
vec3 unit(vec3 v) {
    return v * inversesqrt(max(dot(v, v), 1e-20));
}

float luminance(vec3 colour) {
    return dot(colour, vec3(0.2126, 0.7152, 0.0722));
}

// The same hue at full strength.
vec3 vivid(vec3 colour) {
    return (colour + 1e-3) / (max(colour.r, max(colour.g, colour.b)) + 1e-3);
}

// Brings any light under 1. Colours below the knee are left as they are, so that a theme's colour is the one seen.
vec3 tone_mapped(vec3 light) {
    const float knee = 0.75;
    vec3 over = max(light - knee, 0.0);
    return min(light, knee) + (1.0 - knee) * over / (over + 1.0 - knee);
}

vec3 to_srgb(vec3 light) {
    return max(1.055 * pow(max(light, 1e-5), vec3(1.0 / 2.4)) - 0.055, min(12.92 * light, 0.04));
}

vec3 to_display(vec3 light) {
    return to_srgb(tone_mapped(light));
}

// Near enough for pictures that are only seen through glass or under the table's light.
vec3 from_display(vec3 colour) {
    return colour * colour * (0.75 + 0.25 * colour);
}

vec4 scramble(uvec4 n) {
    n = (n ^ (n >> 15u)) * 0x2c1b3c6du;
    return vec4(ivec4((n ^ (n >> 13u)) & 0xffffu)) / 65535.0;
}

const uvec3 stride = uvec3(0x8da6b343u, 0xd8163841u, 0xcb1ab31fu);

// Smooth value noise, from 0 to 1.
float noise(vec2 p) {
    uvec2 cell = uvec2(ivec2(floor(p)) + 4096) * stride.xy;
    vec4 layer = scramble(cell.x + cell.y + uvec4(0u, stride.x, stride.y, stride.x + stride.y));
    vec2 f = smoothstep(0.0, 1.0, fract(p));
    vec2 row = mix(layer.xy, layer.zw, f.y);
    return mix(row.x, row.y, f.x);
}

float noise(vec3 p) {
    uvec3 cell = uvec3(ivec3(floor(p)) + 4096) * stride;
    uvec4 corners = cell.x + cell.y + cell.z + uvec4(0u, stride.x, stride.y, stride.x + stride.y);
    vec3 f = fract(p);
    f = f * f * (3.0 - 2.0 * f);
    vec4 layer = mix(scramble(corners), scramble(corners + stride.z), f.z);
    vec2 row = mix(layer.xy, layer.zw, f.y);
    return mix(row.x, row.y, f.x);
}

// Four numbers from 0 to 1, which are the same throughout a cell of the unit grid.
vec4 cell_random(vec3 p) {
    uvec3 cell = uvec3(ivec3(floor(p)) + 4096) * stride;
    return scramble((cell.x ^ cell.y ^ cell.z) * uvec4(1u, stride));
}

float clouds(vec2 p) {
    return 0.57 * noise(p) + 0.29 * noise(p * 2.13 + 7.0) + 0.14 * noise(p * 4.71 + 3.0);
}

float clouds(vec3 p) {
    return 0.57 * noise(p) + 0.29 * noise(p * 2.13 + 7.0) + 0.14 * noise(p * 4.71 + 3.0);
}
