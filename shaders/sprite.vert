// A rectangle, with no vertex buffer: draw a strip of four.
uniform mat4 to_clip;
uniform vec3 centre;
uniform vec2 half_size;

out vec2 v_at; // From -1 to 1.

void main() {
    v_at = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    gl_Position = to_clip * vec4(centre + vec3(v_at * half_size, 0.0), 1.0);
}
