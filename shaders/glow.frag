// The light that a critical die casts on the table.
in vec2 v_at;

uniform vec4 colour;

out vec4 pixel;

void main() {
    float near = max(1.0 - length(v_at), 0.0);
    float light = min(1.0, 3.4 * near * near * near + 0.5 * near * near);
    pixel = vec4(colour.rgb + 0.25 * light * light * (1.0 - colour.rgb), 1.0) * light * colour.a;
}
