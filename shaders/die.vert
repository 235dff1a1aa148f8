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

out vec3 v_position; // In the die's own frame, like all of its shading.
centroid out vec3 v_normal; // Or a bevel thinner than a pixel would sparkle with normals from beyond it.
out vec2 v_uv;
flat out vec4 v_place;
flat out vec4 v_turn;
flat out vec4 v_body;
flat out vec4 v_ink;
flat out vec4 v_glow;

void main() {
    v_position = position;
    // Polishing leaves real faces slightly domed, which is what lets a highlight travel across them.
    v_normal = mix(normal, normalize(position), 0.17);
    v_uv = uv;
    v_place = place;
    v_turn = turn;
    v_body = body;
    v_ink = ink;
    v_glow = glow;
    gl_Position = to_clip * vec4(place.xyz + place.w * rotate(turn, position), 1.0);
}
