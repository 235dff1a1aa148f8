in vec2 v_depth;
flat in vec4 v_shade;

out vec4 pixel;

void main() {
    float shade = smoothstep(0.0, 1.0, v_depth.x);
    pixel = vec4(v_shade.rgb * shade * shade * shade * (0.45 + 0.55 * v_depth.y), v_shade.a * shade);
}
