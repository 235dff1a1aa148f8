// A picture, pixel for pixel.
uniform sampler2D picture;
uniform ivec2 origin; // Where its first texel goes.
uniform int row_step; // -1 if its rows run downward.

out vec4 pixel;

void main() {
    pixel = texelFetch(picture, (ivec2(gl_FragCoord.xy) - origin) * ivec2(1, row_step), 0);
}
