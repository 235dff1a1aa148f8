// A part of the tray's picture, enlarged. Its edges fade into the table, so that the text beside it stays legible.
in vec2 v_at;

uniform sampler2D picture;
uniform vec4 part;     // Its middle and its half size, in the picture.
uniform vec2 pixels;   // Half the size at which it is drawn.
uniform float framing; // From 0 to 1, as the view closes in.

out vec4 pixel;

void main() {
    const vec3 table = vec3(0.082, 0.071, 0.063);
    float corner = 0.09 * min(pixels.x, pixels.y);
    float outside = length(max(abs(v_at) * pixels - pixels + corner, 0.0)) - corner;
    float shade = max(clamp(outside + 1.5, 0.0, 1.0), 0.45 * smoothstep(-corner, 0.0, outside));
    vec3 tray = textureLod(picture, part.xy + v_at * part.zw, 0.0).rgb;
    pixel = vec4(mix(tray, table, shade * min(4.0 * framing, 1.0)), 1.0);
}
