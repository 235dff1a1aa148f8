// Where the second colour lies. SWIRL, GRADIENT, SPLIT and STRIPES dye the material itself, while SPECKLES, VEINS
// and EDGES are inlaid in its surface. At most one is defined. Patterns fill the solid, so they run on round its edges.

uniform vec3 second_colour;

#if defined(SPECKLES) || defined(VEINS) || defined(EDGES)
#define INLAID
#endif

// How much of a pixel a line covers, where `away` is the distance from its middle.
float line_cover(float away, float half_width, float pixel) {
    return clamp((half_width - abs(away)) / pixel + 0.5, 0.0, min(1.0, 2.0 * half_width / pixel));
}

// A speck in a share of the cells of a grid: how much of a pixel it covers, and three random numbers of its own.
// It is a ball, or with a `squareness` of 1 a cube, which a face cuts into polygons.
vec4 speck(vec3 p, float cells, float share, float radius, float squareness, float pixel) {
    // The grid is askew, so that no face lies along it.
    p = mat3(0.8, -0.36, 0.48, 0.6, 0.48, -0.64, 0.0, 0.8, 0.6) * p * cells;
    vec4 random = cell_random(p);
    float blur = min(pixel * cells * 0.5, 0.3);
    vec3 from = abs(fract(p) - 0.5 - (random.xyz - 0.5) * max(1.0 - 2.0 * radius - blur, 0.0));
    float away = mix(length(from), max(from.x, max(from.y, from.z)), squareness);
    float most = min(1.0, 1.5 * radius / (cells * pixel)); // One that is smaller than a pixel must not fill it.
    return vec4(most * smoothstep(-radius - blur, -radius + blur, -away) * step(fract(61.0 * random.x), share), random.yzw);
}

vec3 dyed(vec3 colour, Point p) {
#if defined(RESIN) || defined(GLASS) || defined(GLITTER) || defined(NEBULA) || defined(GEMSTONE) || defined(FROSTED)
    vec3 depth = 0.22 * p.inward;
#else
    vec3 depth = vec3(0.0);
#endif
    float along = dot(p.at + depth, vec3(0.62, 0.45, 0.64));
#if defined(SWIRL)
    vec3 q = p.grain + depth;
    float stir = noise(q * 1.7);
    float flow = noise(q * 1.5 + vec3(3.4, -2.6, 2.1) * stir);
    float threads = sin(38.0 * flow + 14.0 * stir) * smoothstep(-0.08, 0.0, -p.pixel);
    float share = smoothstep(0.36, 0.68, flow + 0.09 * threads);
    share *= share;
#elif defined(GRADIENT)
    float share = smoothstep(-0.55, 0.7, along);
#elif defined(SPLIT)
    float share = smoothstep(-p.pixel, p.pixel, along - 0.12 + 0.07 * sin(dot(p.at, vec3(4.0, -5.0, 1.0))));
#elif defined(STRIPES)
    float band = 19.0 * along + 13.0 * noise((p.grain + depth) * 1.6);
    float wave = 0.6 * sin(band) + 0.4 * sin(2.7 * band) * smoothstep(-0.07, 0.0, -p.pixel);
    float share = smoothstep(-0.25 - 8.0 * p.pixel, 0.75 + 8.0 * p.pixel, wave);
    share *= share;
#else
    float share = 0.0;
#endif
    return mix(colour, second_colour, share);
}

// How much of a pixel is inlay; and if that glows, how much of its light reaches there, and how white-hot it is.
vec3 inlay(Point p) {
#if defined(SPECKLES)
    float rag = noise(p.grain * 21.0);
    vec4 large = speck(p.grain + 0.06 * rag, 11.0, 0.3, 0.06 + 0.2 * rag, 0.7, p.pixel);
    vec4 small = speck(p.grain, 41.0, rag * rag, 0.26, 0.7, p.pixel);
    return vec3(max(large.x, small.x * small.w), 0.0, 0.0) * (1.0 - p.calm);
#elif defined(VEINS)
    float jag = noise(p.grain * 7.0) - 0.5;
    vec2 field = vec2(noise(p.grain * 1.35), noise(p.grain * 1.9 + 11.0)) - 0.5 + 0.075 * jag;
    vec2 away = abs(field) * p.pixel / max(fwidth(field), 1e-5);
    // The second set of veins branches off the first, on one side only.
    float branch = step(0.0, field.x);
    float cover = max(line_cover(away.x, 0.011 + 0.014 * jag, p.pixel), branch * line_cover(away.y, 0.005, p.pixel));
    float near = smoothstep(-0.09, 0.0, -abs(field.x));
    // A vein that came near a numeral could be read as one of its strokes.
    return vec3(cover, near * near, 0.1 * cover) * smoothstep(-0.3, 0.0, -p.calm);
#elif defined(EDGES)
    float width = max(margin, 0.03) * 0.6;
    float near = smoothstep(-width - 0.14, -width, -p.border.w);
#ifdef GLOWING
    width *= 0.65; // Light looks wider than it is.
#endif
    float cover = smoothstep(-0.5 * p.pixel, 0.5 * p.pixel, width - p.border.w);
    return vec3(cover, near * near * (1.0 - p.calm), cover * smoothstep(-0.9 * width - p.pixel, 0.0, -p.border.w));
#else
    return vec3(0.0);
#endif
}
