// What a die is made of. One of the names in scene::material_names is defined.

uniform float roughness;

struct Substance {
    vec3 matt;      // Albedo.
    vec3 mirror;    // Reflectance, head on.
    vec3 inner;     // Light that has come through the inside.
    float roughen;  // Added to the style's roughness.
    vec3 tilt;      // Added to the normal.
    vec3 sparkle;   // Points of light, too small to be taken for ink.
    float trim;     // How much of the pixel is frame or inlay, which keeps clear of the numerals.
};

Substance plain_substance(vec3 matt, vec3 mirror, vec3 inner, float roughen) {
    return Substance(matt, mirror, inner, roughen, vec3(0.0), vec3(0.0), 0.0);
}

const vec3 varnish = vec3(0.045);

// The colours of a thin film, which repeat as `phase` grows by 1.
vec3 rainbow(float phase) {
    return 0.5 + 0.5 * cos(6.283 * (phase + vec3(0.0, 0.33, 0.67)));
}

// A flake of foil is a mirror at its own angle, and flashes when it faces between the eye and a lamp.
vec3 flash_of(vec4 flake, vec3 halfway) {
    float aim = 0.5 + 0.5 * sin(dot(flake.yzw - 0.5, halfway) * 9.0 + 40.0 * flake.w);
    aim *= aim;
    aim *= aim;
    float peak = aim * aim * aim * aim;
    vec3 foil = second_colour * mix(vec3(1.0), 2.0 * rainbow(7.0 * flake.y), 0.2);
    return flake.x * (foil * (0.05 + 0.35 * aim + 1.2 * peak) + 0.35 * peak * peak);
}

// Fine dust lies in drifts deep down, and larger flakes float nearer the surface.
Substance glitter(vec3 colour, Point p) {
    vec3 halfway = unit(p.view + unrotate(p.turn, key_direction));
    float drift = smoothstep(0.15, 0.9, noise((p.grain + 0.4 * p.inward) * 2.2));
    vec3 tint = vivid(colour);
    vec3 deep = flash_of(speck(p.grain + 0.45 * p.inward, 52.0, 1.0, 0.36, 1.0, p.pixel), halfway) * mix(tint, vec3(1.0), 0.1);
    vec3 middle = flash_of(speck(p.grain + 0.22 * p.inward, 37.0, 0.15 + 0.6 * drift, 0.3, 1.0, p.pixel), halfway) * sqrt(tint);
    vec4 near = speck(p.grain + 0.07 * p.inward, 17.0, 0.42, 0.28, 1.0, p.pixel);
    // Foil that is darker than the resin shows by what it hides.
    vec3 matt = mix(colour, min(colour, 0.4 * second_colour), near.x * (1.0 - p.calm)) * (0.25 + 0.5 * sqrt(luminance(colour)));
    Substance stuff = plain_substance(matt, varnish, colour * (0.05 + drift * (1.0 - luminance(colour)) + 0.4 * p.thin) + deep * (0.15 + 0.8 * drift), 0.0);
    stuff.sparkle = flash_of(near, halfway) + 0.7 * middle;
    return stuff;
}

// From the back: a glow, a bright cloud, and dark dust. Each slides over the last as the die turns.
Substance nebula(vec3 colour, Point p) {
    vec3 far = p.grain + 0.9 * p.inward;
    vec3 middle = p.grain + 0.45 * p.inward;
    float glow = noise(far * 1.9);
    float billows = noise(middle * 4.6 + 2.0 * glow);
    float wisps = noise(middle * 11.0 + 3.0 * billows);
    float cloud = 0.56 * noise(middle * 1.8 + 4.0) + 0.28 * billows + 0.16 * wisps;
    float dust = smoothstep(0.45, 0.8, noise((p.grain + 0.15 * p.inward) * 2.9 + 0.5 * billows) + 0.2 * wisps - 0.1);
    float lit = smoothstep(0.38, 0.82, cloud);
    vec3 haze = mix(vivid(colour), vivid(colour).gbb, 0.3) * smoothstep(0.45, 1.05, glow + 0.3 * wisps - 0.15);
    vec3 light = colour * cloud + 0.5 * haze * (1.0 - lit) + second_colour * lit * lit + 0.45 * pow(lit, 7.0) * sqrt(second_colour);
    // Bright filaments keep the cloud from looking blurred, and each face lets in its own share of the lamp.
    light += sqrt(second_colour) * 0.5 * lit * smoothstep(-0.07, 0.0, -abs(wisps - 0.5));
    light *= 0.5 + 0.75 * max(dot(rotate(p.turn, p.normal), key_direction), 0.0) + 0.5 * p.thin;
    Substance stuff = plain_substance(colour * 0.1, 1.5 * varnish, light * (1.0 - 0.9 * dust), 0.0);
    vec4 faint = speck(far, 30.0, 0.35 + 0.5 * lit, 0.19, 0.0, p.pixel);
    vec4 bright = speck(p.grain + 0.28 * p.inward, 11.0, 0.85, 0.12, 0.0, max(p.pixel, 0.014));
    stuff.sparkle = vec3(0.5, 0.65, 1.0) * faint.x * faint.w * faint.w * (1.0 - dust) + vec3(2.0, 1.8, 1.5) * bright.x * bright.x * bright.w;
    return stuff;
}

// A cut stone shows its own facets, mirrored in one another. Each colour bends by its own amount, which gives it fire.
Substance gemstone(vec3 colour, Point p) {
    vec3 at = p.at;
    vec3 direction = unit(p.inward);
    vec3 light = vec3(0.0);
    for (int bounce = 0; bounce < 2; ++bounce) {
        vec4 facet = way_out(at, direction, 1e-4);
        at += direction * facet.w;
        // The back is cut finer than the die itself.
        vec3 cut = clamp((abs(at) - abs(at.yzx)) / p.pixel, -0.5, 0.5) + clamp((abs(at.zxy) + abs(at) - 0.75) / p.pixel, -0.3, 0.3);
        cut += 0.7 * clamp(at.yzx / p.pixel, -0.5, 0.5);
        direction = reflect(direction, facet.xyz);
        float phase = dot(rotate(p.turn, direction + 0.45 * cut), vec3(4.3, 3.1, 3.7)) + 2.0 * dot(at, facet.yzx);
        vec3 flash = 0.5 + 0.5 * sin(phase + vec3(-0.22, 0.0, 0.22));
        flash *= flash;
        vec3 peak = flash * flash * flash;
        light += (colour * (0.1 + 0.7 * flash + 1.3 * peak) + 0.22 * second_colour * peak * peak) * (bounce == 0 ? 0.75 : 0.5);
    }
    return plain_substance(colour * 0.06, varnish * 1.5, light * (1.0 + 0.5 * p.thin), 0.0);
}

// Nacre is laid down in uneven films, whose colour depends on their thickness and on the angle of view.
Substance pearl(vec3 colour, Point p) {
    vec3 q = p.grain + 0.12 * p.inward;
    float swell = noise(q * 1.7);
    float ripple = noise(q * vec3(3.0, 7.0, 4.0) + 5.0 * swell);
    float lines = sin(60.0 * swell + 9.0 * ripple) * smoothstep(-0.04, 0.0, -p.pixel);
    vec3 film = rainbow(1.3 * dot(p.normal, p.view) + 1.1 * swell + 0.45 * ripple + 0.03 * lines);
    float lustre = 0.5 + 0.5 * sin(7.0 * ripple + 5.0 * dot(rotate(p.turn, p.normal), key_direction) + 0.3 * lines);
    vec3 sheen = mix(film * film, second_colour * (0.3 + film), 0.7) * lustre * lustre * (0.8 + 0.2 * lines);
    vec3 tone = colour * (0.3 + 0.1 * film + 0.24 * lustre);
    return plain_substance(tone, varnish + 0.05 * film, colour * vec3(0.24, 0.26, 0.3) + sheen * mix(0.5, 0.24, sqrt(luminance(colour))), 0.0);
}

// Light scatters as it enters, so the far faces show only as a blur, and thin parts are the palest.
Substance frosted(vec3 colour, Point p) {
    vec4 back = way_out(p.at, unit(p.inward), 0.2);
    float through = 0.5 + 0.5 * dot(rotate(p.turn, back.xyz).xy, vec2(0.74, -0.67));
    float frost = (noise(p.grain * 55.0) - 0.5) * smoothstep(-0.04, 0.0, -p.pixel);
    vec3 tint = pow(max(colour, 0.002), vec3(0.7 + 0.65 * min(back.w, 2.0)));
    vec3 inner = tint * (0.1 + 0.95 * through * through + 0.5 * floor_light) + sqrt(colour) * 0.3 * p.thin * p.thin;
    return plain_substance(mix(colour, vec3(1.0), 0.1) * (0.24 + 0.16 * frost), varnish * 0.8, inner, 0.04 + 0.1 * frost);
}

// Age stains the pores and cracks with the second colour, and handling keeps the corners pale.
Substance bone(vec3 colour, Point p) {
    vec3 shaft = vec3(dot(p.grain, vec3(0.8, 0.6, 0.0)), dot(p.grain, vec3(-0.36, 0.48, 0.8)), dot(p.grain, vec3(0.48, -0.64, 0.6)));
    float age = noise(shaft * vec3(2.6, 2.6, 1.4));
    float fibre = noise(shaft * vec3(24.0, 24.0, 2.0));
    float pores = smoothstep(0.7, 0.95, noise(shaft * vec3(48.0, 48.0, 15.0))) * smoothstep(-0.06, 0.0, -p.pixel);
    float crack = line_cover(0.2 * (noise(shaft * vec3(4.0, 4.0, 0.7) + 3.0) - 0.5) + 0.012 * fibre, 0.007 * smoothstep(0.2, 0.7, age), p.pixel);
    float stain = (0.1 + 0.5 * age * age + 0.4 * fibre * age + 0.7 * pores * age) * (1.0 - 0.9 * p.thin) + 0.8 * crack;
    vec3 tone = mix(colour * (1.0 - 0.12 * fibre), second_colour, min(stain, 1.0));
    Substance stuff = plain_substance(tone, varnish * 0.7, tone * vec3(0.1, 0.07, 0.03) * (0.4 + p.thin), 0.25 * stain - 0.1 * p.thin);
    stuff.tilt = 0.1 * (fibre - age) * p.normal.yzx;
    return stuff;
}

// A raised frame of metal in the second colour, with a pool of enamel in each face over an engine-turned ground.
Substance enamel(vec3 colour, Point p) {
    float inside = p.border.w - max(margin * (1.0 - 0.3 * sharp), 0.042);
    float frame = smoothstep(-0.5 * p.pixel, 0.5 * p.pixel, -inside) * smoothstep(-1.0, -0.98, -p.calm); // It never touches a numeral.
    float shoulder = smoothstep(-0.022 - p.pixel, 0.0, inside);
    float meniscus = smoothstep(-0.07, 0.0, -inside);
    float turned = sin(95.0 * inside) * smoothstep(-0.035, -0.005, -p.pixel);
    float toward_lamp = dot(rotate(p.turn, p.border.xyz), key_direction);
    float wear = noise(p.grain * 5.0);
    vec3 pool = colour * (0.7 + 0.5 * wear + turned * (0.12 + 0.4 * toward_lamp) * (1.0 - p.calm)) * (1.0 - meniscus * (0.6 + 0.5 * toward_lamp));
    vec3 metal = second_colour * (0.75 + 0.35 * wear);
    Substance stuff = plain_substance(mix(pool, 0.3 * metal, frame), mix(varnish, 0.8 * metal, frame), pool * 0.15 * (1.0 - frame), 0.13 * frame);
    stuff.tilt = p.border.xyz * mix(-0.25 * meniscus * meniscus, 0.2 - 0.9 * shoulder, frame);
    stuff.trim = frame;
    return stuff;
}

Substance substance(vec3 colour, Point p) {
#if defined(RESIN)
    float swirl = noise(p.grain * 1.5);
    float pearl = smoothstep(0.25, 0.8, noise(p.grain * 2.0 + 4.5 * swirl) * 0.7 + 0.3 * noise(p.grain * 3.0 + 16.0 * swirl));
    vec3 tone = colour * mix(mix(0.36, 1.4, pearl), 0.85, max(0.5 * p.calm, 0.85 * sqrt(luminance(colour)) - 0.15));
    return plain_substance(tone, varnish, tone * (0.05 + 0.22 * p.thin * p.thin), 0.0);
#elif defined(MARBLE)
    float cloud = clouds(p.grain * 1.3) + 0.04 * noise(p.grain * 13.0);
    float seam = abs(fract(dot(p.grain, vec3(0.7, 0.5, 0.35)) + 1.9 * cloud) - 0.5);
    float vein = 0.6 * smoothstep(-0.05, 0.0, -seam) * smoothstep(0.1, 0.6, noise(p.grain * 2.0 + 5.0)) + 0.4 * smoothstep(-0.28, 0.0, -seam);
    vec3 other = luminance(colour) > 0.25 ? colour * vec3(0.13, 0.13, 0.16) : mix(colour, vec3(0.8), 0.6);
    vec3 tone = mix(colour * (0.78 + 0.24 * cloud), other, vein * (1.0 - 0.7 * p.calm));
    return plain_substance(tone, varnish, colour * 0.07 * p.thin, 0.0);
#elif defined(METAL)
    // Handling polishes the corners, and leaves the faces tarnished.
    float tarnish = clouds(p.grain * 2.6);
    vec3 tone = colour * mix(0.42 + 0.75 * tarnish + 0.16 * noise(p.grain * 38.0), 1.5, p.thin * p.thin);
    return plain_substance(0.16 * tone, 0.85 * tone, vec3(0.0), 0.3 * (0.5 - tarnish) - 0.12 * p.thin);
#elif defined(WOOD)
    vec3 log = vec3(dot(p.grain, vec3(0.8, 0.6, 0.0)), dot(p.grain, vec3(-0.36, 0.48, 0.8)), dot(p.grain, vec3(0.48, -0.64, 0.6)));
    float year = 0.5 + 0.5 * sin(length(log.xy) * 34.0 + 22.0 * noise(log * vec3(1.6, 1.6, 0.5)));
    float pores = noise(log * vec3(46.0, 46.0, 2.5));
    vec3 tone = colour * mix((1.25 - 0.62 * year * year * year) * (0.66 + 0.62 * pores), 0.85, 0.5 * p.calm);
    return plain_substance(tone * (1.0 + 0.3 * p.thin), varnish * 0.6, vec3(0.0), 0.08 * pores);
#elif defined(GLASS)
    return plain_substance(colour * 0.03, varnish * 0.9, vec3(0.0), 0.0);
#elif defined(GLITTER)
    return glitter(colour, p);
#elif defined(NEBULA)
    return nebula(colour, p);
#elif defined(GEMSTONE)
    return gemstone(colour, p);
#elif defined(PEARL)
    return pearl(colour, p);
#elif defined(FROSTED)
    return frosted(colour, p);
#elif defined(BONE)
    return bone(colour, p);
#elif defined(ENAMEL)
    return enamel(colour, p);
#else
    return plain_substance(colour * 0.85, vec3(mix(0.045, 0.01, smoothstep(0.0, 0.3, roughness))), colour * 0.08, 0.0);
#endif
}
