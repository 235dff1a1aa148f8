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
uniform float sharp;   // 1 for sharp edges.
uniform float crowded; // 1 where neighbouring faces lie nearly level.

out vec3 v_position; // In the die's own frame, like all of its shading.
centroid out vec3 v_normal; // Or a bevel thinner than a pixel would sparkle with normals from beyond it.
centroid out vec3 v_flat_normal;
out vec2 v_uv;
flat out vec4 v_place;
flat out vec4 v_turn;
flat out vec4 v_body;
flat out vec4 v_ink;
flat out vec4 v_glow;   // Colour and strength.
flat out vec4 v_unread; // The ink of the faces that are not read, and how well it covers.
flat out vec3 v_grain;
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

// Light paint has to thin more than dark, and most on a die so round that its top face is hard to pick out.
vec4 unread_ink() {
    float kept = mix(1.0, mix(0.74, 0.44, luminance(ink.rgb)) * (1.0 - 0.7 * crowded), ink.a);
    // A light, coloured ink darkens instead, since gold that thins over blue would turn grey.
    vec3 hue = vivid(ink.rgb);
    float opaque = step(luminance(body.rgb), luminance(ink.rgb)) * min(0.75, 1.4 * (1.0 - min(hue.r, min(hue.g, hue.b))));
    float cover = mix(kept, 1.0, opaque);
    return vec4(ink.rgb * kept / cover, cover);
}

void main() {
    v_position = position;
    // Polishing leaves real faces slightly domed, which is what lets a highlight travel across them.
    v_normal = mix(normal, normalize(position), 0.17 - 0.05 * sharp);
    v_flat_normal = normal;
    v_uv = uv;
    v_place = place;
    v_turn = turn;
    v_body = body;
    v_ink = ink;
    v_glow = vec4(glow.rgb, min(1.0, 1.5 * length(glow.rgb)));
    v_unread = unread_ink();
    v_grain = 9.0 * fract(glow.a * vec3(0.618, 0.414, 0.732)) - 3.0;
    v_limits = contrast_limits();
    gl_Position = to_clip * vec4(place.xyz + place.w * rotate(turn, position), 1.0);
}
