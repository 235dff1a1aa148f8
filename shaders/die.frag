in vec3 v_position;
centroid in vec3 v_normal;
centroid in vec3 v_flat_normal;
in vec2 v_uv;
flat in vec4 v_place;
flat in vec4 v_turn;
flat in vec4 v_body;
flat in vec4 v_ink;
flat in vec4 v_glow;
flat in vec4 v_unread;
flat in vec3 v_grain;
flat in vec2 v_limits;

uniform vec3 eye;
uniform sampler2D atlas;
uniform sampler2D print;     // The colours of pictures, where PRINTED is defined.
uniform vec2 radii;          // To a face, and to a corner.
uniform float read_height;   // Numerals above this, over the die's centre, are the ones read.
uniform float blank_in_air;  // 1 for a disc.

out vec4 pixel;

const float engraving_range = 0.07;
const float groove_wall = 0.022;

#ifdef ENAMEL
const float relief = -1.0; // Its numerals stand proud.
#else
const float relief = 1.0;
#endif

// Raises tone-mapped light to a luminance: in its own hue as far as that goes, and then toward white.
vec3 at_least(vec3 light, float level) {
    float room = 0.9 / max(max(light.r, light.g), max(light.b, 1e-4));
    light *= max(1.0, min(level / max(luminance(light), 1e-4), min(room, 4.0)));
    float reached = luminance(light);
    return mix(light, vec3(1.0), max(level - reached, 0.0) / max(1.0 - reached, 1e-4));
}

// No pattern, glare or bright table behind glass may take the face and its ink under 4.5:1 contrast.
vec3 legible(vec3 light, float inked) {
    bool light_ink = v_limits.y > v_limits.x;
    float level = max(luminance(light), 1e-4);
    float low = min(v_limits.x, v_limits.y);
    float high = max(v_limits.x, v_limits.y);
    // A face gets a soft limit, which leaves it its pattern. Its hue deepens as it darkens, or orange would turn brown.
    float beyond = sqrt(length(vec2(level * level, v_limits.x * v_limits.x))); // A smooth maximum.
    vec3 darker = light_ink ? light * low / beyond * mix(vivid(light), vec3(1.0), 0.3 + 0.7 * low / beyond) : light * min(1.0, low / level);
    return mix(darker, at_least(light, light_ink ? high : min(beyond, 0.9)), light_ink ? inked : 1.0 - inked);
}

Point point_seen(vec3 view, float calm) {
    Point p;
    p.at = v_position;
    p.grain = v_position + v_grain;
    p.normal = unit(v_normal);
    p.view = unrotate(v_turn, view);
    vec3 bent = refract(-p.view, p.normal, 1.0 / refractive_index);
    p.inward = bent / max(-dot(bent, p.normal), 0.3);
    p.turn = v_turn;
#if defined(ENAMEL) || defined(EDGES)
    p.border = nearest_edge(v_position, unit(v_flat_normal));
#else
    p.border = vec4(0.0);
#endif
    p.pixel = 0.7 * length(fwidth(v_position)) + 1e-4;
    p.thin = smoothstep(min(mix(radii.x, radii.y, 0.3), 0.92 * radii.y), 0.93 * radii.y, length(v_position));
    p.calm = calm;
    return p;
}

// Lays an opaque colour over a share of the pixel.
Substance covered(Substance stuff, vec3 matt, vec3 mirror, float share) {
    stuff.matt = mix(stuff.matt, matt, share);
    stuff.mirror = mix(stuff.mirror, mirror, share);
    stuff.inner *= 1.0 - share;
    stuff.sparkle *= 1.0 - share;
    return stuff;
}

Substance with_inlay(Substance stuff, Point p) {
    vec3 share = inlay(p);
#ifdef GLOWING
    stuff = covered(stuff, 0.2 * second_colour, varnish, share.x);
    stuff.inner += second_colour * (1.1 * share.x + 0.3 * share.y) + 0.9 * share.z;
#else
    // A smooth die's inlay is metal leaf, and a rough one's is matt.
    float leaf = smoothstep(-0.3, -0.1, -roughness);
    stuff = covered(stuff, second_colour * (0.9 - 0.35 * leaf), mix(varnish, 0.5 * second_colour, leaf), share.x);
    stuff.roughen += 0.15 * share.x;
#endif
    stuff.trim = max(stuff.trim, share.x);
    return stuff;
}

// An evenly bright room would lie on a polished face as a grey film. Broken into bands, it reads as gloss.
// Metal is left as it is, since it has no colour but what it mirrors.
float skylights(vec3 direction, float rough, float reflectance) {
    float band = clamp((0.2 - abs(fract(dot(direction, vec3(-1.3, 1.6, 1.1)) + 0.25) - 0.5)) / (0.06 + rough), 0.0, 1.0);
    float gloss = mix(0.65 + band * max(1.7 - 7.0 * rough, 0.0), 0.22 + 0.75 * band, clamp(4.0 * direction.z - 2.4, 0.0, 1.0));
    gloss *= mix(0.3, 1.0, smoothstep(-0.25, 0.1, direction.z)); // The table, mirrored at a glance, would be a haze too.
    return mix(1.0, gloss, clamp(1.8 - 9.0 * reflectance, 0.0, 1.0));
}

void main() {
    float landed = v_ink.a;
    vec3 offset = rotate(v_turn, v_position);
    vec3 view = normalize(eye - v_place.xyz - v_place.w * offset);
    float read = step(read_height, offset.z);

    vec4 cut = texture(atlas, v_uv) * 2.0 - 1.0;
    float edge = cut.a * engraving_range;
    float shown = 1.0 - blank_in_air * (1.0 - landed);
    Point p = point_seen(view, shown * smoothstep(-engraving_range, -0.02, -edge));
    float blur = 0.6 * p.pixel;
    float inked = shown * smoothstep(-blur, blur, -edge + 0.004) * step(cut.a, 0.98);
    float wall = inked * smoothstep(-groove_wall - blur, -0.4 * groove_wall, edge);
    float lip = shown * (1.0 - inked) * smoothstep(-0.02, 0.0, -edge);

    vec3 colour = dyed(v_body.rgb, p);
    Substance stuff = substance(colour, p);
#ifdef GLASS
    vec3 through = through_glass(colour, p.at, p.view, p.normal, v_place, v_turn);
    stuff.inner = mix(through, colour * 0.6, 0.55 * p.calm * (1.0 - inked));
#endif
#ifdef INLAID
    stuff = with_inlay(stuff, p);
#endif
    vec3 normal = rotate(v_turn, unit(p.normal + stuff.tilt - cut.xyz * (0.95 * relief * wall + 0.3 * lip)));

    // Paint lies at the bottom of the groove. Once the die rests, only the numeral that is read keeps all of it.
    vec3 ink = mix(v_unread.rgb, v_ink.rgb, read);
    float paint = inked * max(v_unread.a, read);
#ifdef ENAMEL
    stuff = covered(stuff, ink * (0.62 - 0.3 * wall), ink * (0.45 + 0.15 * wall), paint);
    float paint_roughness = 0.2 + 0.15 * wall;
#else
    stuff = covered(stuff, ink * (1.0 - 0.45 * wall), vec3(0.012), paint);
    float paint_roughness = 0.45;
#endif
#ifdef GLOWING
    float halo = shown * smoothstep(-engraving_range, 0.02, -edge);
    stuff.inner += ink * mix(1.0, 0.3, landed * (1.0 - read)) * (0.3 * halo * halo + inked * (0.3 + 0.5 * wall));
#endif
#ifdef PRINTED
    vec4 picture = texture(print, v_uv);
    float printed = shown * picture.a;
    stuff = covered(stuff, from_display(picture.rgb / max(picture.a, 1e-3)), 0.5 * varnish, printed * (1.0 - 0.6 * landed * (1.0 - read)));
    stuff.trim = max(stuff.trim, printed);
#endif
    // A surface that turns fast within a pixel is rough at that scale, or its glints would break into dots
    // (Kaplanyan and others, "Filtering Distributions of Normals for Shading Antialiasing", 2016).
    float turning = min(0.55 * length(fwidth(p.normal)), 0.22);
    // A sharp edge is thinner than a pixel, and needs to mirror more if it is to glint at all.
    stuff.mirror += 0.5 * sharp * max(turning - 0.05, 0.0) * (1.0 - stuff.mirror);
    float rough = mix(clamp(roughness + stuff.roughen, turning, 1.0), paint_roughness, inked);

    float open_to_sky = 0.45 + 0.55 * smoothstep(0.0, 1.7 * radii.x, v_place.z / v_place.w + offset.z);
    float facing = dot(normal, view);
    vec3 light = stuff.matt * irradiance(normal) + stuff.inner;
    vec3 mirrored = reflect(-view, normal);
    light += fresnel(stuff.mirror, facing, rough) * environment(mirrored, rough) * skylights(mirrored, rough, stuff.mirror.g);
    light = tone_mapped(light * open_to_sky);
    float guarded = landed * read * (1.0 - wall) * (1.0 - stuff.trim);
    if (guarded > 0.0)
        light = mix(light, legible(light, (inked - wall) / max(1.0 - wall, 1e-3)), guarded);
#if defined(GLITTER) || defined(NEBULA)
    light = min(light + stuff.sparkle * open_to_sky * (1.0 - p.calm), 1.0);
#endif

    light = mix(light, 0.26 * mix(light, vec3(luminance(light)), 0.6) * (1.0 + 0.8 * paint * read), v_body.a);
    float rim = 1.0 - clamp(facing, 0.0, 1.0);
    light = mix(light, light * 0.55 + v_glow.rgb * 1.2, v_glow.a * rim * rim * rim * rim * (1.0 - paint));
    pixel = vec4(to_srgb(light), 1.0);
}
