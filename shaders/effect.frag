// The effect of a critical or a fumble, and the still mark that it leaves. It lies under the die, so it never covers
// a numeral. Each part brightens once and fades once, so that nothing flashes. Lengths are in the die's.
in vec2 v_at;

uniform float reach;  // Half the side of what is drawn.
uniform float played; // From 0 to 1. At 1 only the mark is left.
uniform float fumble; // 1 for a fumble, and 0 for a critical.
uniform float seed;
uniform float solid;  // 1 on a chroma key, which would leave a stain of anything translucent.

out vec4 pixel;

const float turn = 6.2831853;
const vec3 soot = vec3(0.07, 0.045, 0.04);

float blur; // The size of a pixel.
vec4 paint; // Premultiplied.

// As smoothstep, which GLSL leaves undefined for edges that run downward.
float ramp(float from, float to, float x) {
    return smoothstep(0.0, 1.0, (x - from) / (to - from));
}

void lay(vec3 colour, float cover) {
    cover = clamp(cover, 0.0, 1.0);
    paint = mix(paint, vec4(colour, 1.0), mix(cover, step(0.55, cover), solid));
}

// A glow adds some light to what is under it, and also covers some, so that green felt does not tint it.
void glow(vec3 colour, float strength) {
    strength = clamp(strength, 0.0, 1.0) * (1.0 - solid);
    paint = mix(paint, vec4(colour, 0.88), strength);
}

float within(float edge) {
    return clamp(0.5 - edge / blur, 0.0, 1.0);
}

// From an ember at 0 to white heat at 1.
vec3 heat(float level) {
    vec3 gold = mix(mix(vec3(0.95, 0.4, 0.06), vec3(1.0, 0.78, 0.24), ramp(0.0, 0.55, level)), vec3(1.0, 0.98, 0.88), ramp(0.55, 1.0, level));
    vec3 red = mix(mix(vec3(0.5, 0.03, 0.03), vec3(1.0, 0.17, 0.08), ramp(0.0, 0.55, level)), vec3(1.0, 0.76, 0.45), ramp(0.55, 1.0, level));
    return mix(gold, red, fumble);
}

// Rises quickly from 0, and settles at 1.
float eased(float share) {
    float left = 1.0 - clamp(share, 0.0, 1.0);
    return 1.0 - left * left * left;
}

vec4 chances(float sector, float layer) {
    return scramble((uint(sector) * stride.x + uint(layer + 8.0 * seed) * stride.y + uvec4(1u, 2u, 3u, 4u) * stride.z));
}

// A critical's mark is a star in a ring, and a fumble's a broken ring, so that they differ by more than colour.
void mark(float radius, float around, float grown) {
    float size = mix(0.55, 1.0, grown);
    float r = radius / size;
    float halo = ramp(2.05, 0.6, r);
    glow(heat(0.2 + 0.5 * ramp(1.25, 0.7, r)), (1.0 - fumble) * grown * 0.95 * halo * halo * halo);
    float aside = abs(fract(around * 8.0 + 0.5) - 0.5) / 8.0 * turn * r;
    float between = abs(fract(around * 8.0) - 0.5) / 8.0 * turn * r;
    float points = max(min(aside - 0.24 * (1.55 - r), between - 0.24 * (1.33 - r)), 1.12 - r);
    float star = min(abs(r - 1.12) - 0.022, points);
    float broken = max(abs(r - 1.17) - 0.048, 0.11 - abs(fract(around * 5.0 + 0.45 * r) - 0.5) / 5.0 * turn * r);
    float edge = mix(star, broken, fumble) * size;
    lay(soot, grown * 0.55 * within(edge - 0.018));
    lay(heat(mix(0.78 - 0.9 * abs(r - 1.12), 0.55, fumble)), grown * within(edge));
}

#ifdef SPARKS
// A layer has one spark in each of its sectors, so a pixel need look at only one.
void sparks(float radius, float around, float count, float layer, float delay) {
    vec4 chance = chances(floor(around * count), layer);
    float life = (played - delay - 0.06 * chance.w) / mix(0.45, 0.76, chance.x);
    float alive = step(0.0, life) * step(life, 1.0);
    life = clamp(life, 0.0, 1.0);
    float range = mix(0.7, 2.65, chance.y);
    float head = 0.8 + range * eased(life);
    float streak = 0.05 + 0.5 * range * (1.0 - life) * (1.0 - life) * (1.0 - life);
    float behind = clamp((head - radius) / streak, 0.0, 1.0);
    float aside = (fract(around * count) - mix(0.3, 0.7, chance.z)) / count * turn * radius;
    float apart = length(vec2(radius - head + behind * streak, aside));
    float width = mix(0.03, 0.06, chance.w) * sqrt(1.0 - life) * (1.0 - 0.85 * behind);
    float room = ramp(0.5, 0.35, abs(fract(around * count) - 0.5));
    glow(heat(0.35), alive * room * 0.6 * ramp(4.0 * width + 1e-4, 0.0, apart));
    lay(heat(1.1 - 0.6 * life - 0.7 * behind), alive * within(apart - width) * min(1.0, 3.0 * width / blur));
}

void under(vec2 p, float radius, float around) {
    float burst = ramp(0.0, 0.04, played) * ramp(0.5, 0.04, played);
    glow(heat(1.25 - 0.4 * radius), burst * pow(ramp(2.9, 0.6, radius), 2.0));
}

void over(vec2 p, float radius, float around) {
    sparks(radius, around, 23.0, 0.0, 0.0);
    sparks(radius, around, 31.0, 1.0, 0.02);
    sparks(radius, around, 19.0, 2.0, 0.09);
    sparks(radius, around, 27.0, 3.0, 0.17);
}
#endif

#ifdef RING
void wave(float radius, float grain, float life, float size) {
    float alive = step(0.0, life) * ramp(1.0, 0.6, life);
    life = clamp(life, 0.0, 1.0);
    float behind = mix(0.7, size, eased(life)) - radius;
    float width = 0.045 * size * (1.0 - life) * (0.6 + 0.8 * grain);
    float wake = behind > 0.0 ? exp(-behind / (0.15 + 0.7 * grain * (1.0 - life))) : exp(behind * 22.0);
    glow(heat(0.25 + 0.4 * wake), alive * 0.85 * wake * (1.0 - life * life));
    lay(heat(1.0 - 0.45 * life - 0.3 * behind / (width + 1e-3)), alive * within(abs(behind - width / 2.0) - width / 2.0));
}

void under(vec2 p, float radius, float around) {
    float grain = noise(p / max(radius, 1e-3) * 9.0 + seed);
    wave(radius, grain, played / 0.8, 3.35);
    wave(radius, grain, (played - 0.1) / 0.75, 2.4);
}

void over(vec2 p, float radius, float around) {}
#endif

#ifdef RAYS
void rays(float radius, float around, float count, float layer, float spin, float longest) {
    float place = fract(around + spin * eased(played)) * count;
    vec4 chance = chances(floor(place), layer);
    float strength = eased(played / 0.25) * ramp(1.0, 0.55, played);
    float along = radius / (longest * mix(0.72, 1.0, chance.x) * mix(0.3, 1.0, strength));
    float aside = abs(fract(place) - 0.5);
    float beam = within((aside - mix(0.14, 0.27, chance.y)) / count * turn * radius);
    glow(heat(0.95 - 0.6 * along), strength * beam * ramp(1.0, 0.25, along));
    lay(heat(1.1 - 0.5 * along), strength * within(aside / count * turn * radius - 0.07 * (1.0 - along)) * ramp(1.0, 0.8, along));
}

void under(vec2 p, float radius, float around) {
    glow(heat(0.5), 0.7 * eased(played / 0.2) * ramp(1.0, 0.45, played) * pow(ramp(3.2, 0.5, radius), 2.0));
    rays(radius, around, 11.0, 0.0, 0.035, 3.55);
    rays(radius, around, 17.0, 1.0, -0.02, 2.6);
}

void over(vec2 p, float radius, float around) {}
#endif

#ifdef CRACK
// The floor breaks into Voronoi cells. This gives the distance to the nearest break, and a number for the shard.
vec2 shard(vec2 p) {
    vec4 nearest = vec4(9.0);
    vec4 next = nearest;
    for (int i = 0; i < 9; ++i) {
        vec2 cell = floor(p) + vec2(i % 3 - 1, i / 3 - 1);
        vec4 chance = chances(cell.x + 20.0, cell.y + 20.0);
        vec2 to = cell + 0.1 + 0.8 * chance.xy - p;
        vec4 site = vec4(to, chance.z, dot(to, to));
        next = site.w < nearest.w ? nearest : site.w < next.w ? site : next;
        nearest = site.w < nearest.w ? site : nearest;
    }
    return vec2((next.w - nearest.w) / (2.0 * max(distance(next.xy, nearest.xy), 1e-3)), nearest.z);
}

// The cracks run out, and then cool and close until only their roots are left.
void under(vec2 p, float radius, float around) {
    float spread = mix(mix(0.7, 3.5, eased(played / 0.25)), 1.95, ramp(0.55, 1.0, played));
    float near = 1.0 - radius / (spread * mix(0.7, 1.0, noise(p / max(radius, 1e-3) * 2.3 + seed)));
    // Shards are smallest by the die, and are drawn out away from it.
    float scale = 2.1 / sqrt(radius + 0.3);
    vec2 broken = shard(p * scale + 0.07 * noise(p * 6.0));
    float aside = broken.x / scale;
    float width = 0.1 * max(near, 0.0);
    float open = ramp(0.0, 0.08, near);
    float hot = ramp(1.0, 0.25, played);
    lay(soot, (1.0 - solid) * ramp(0.0, 0.6, near) * mix(0.45, 0.9, broken.y));
    glow(heat(0.4), open * hot * 0.75 * ramp(0.03 + 3.0 * width, 0.0, aside) * ramp(0.0, 0.5, near));
    lay(soot, open * within(aside - width - 0.012));
    lay(heat(0.15 + hot * (0.3 + near) - 0.3 * aside / (width + 0.01)), ramp(0.05, 0.2, near) * within(aside - 0.75 * width));
}

void over(vec2 p, float radius, float around) {}
#endif

#ifdef SMOKE
void under(vec2 p, float radius, float around) {}

// A ring of smoke rolls outward and thins, lit from within by the die.
void over(vec2 p, float radius, float around) {
    float spread = mix(0.9, 2.9, eased(played));
    vec2 q = (p - vec2(0.0, 0.3 * played * played)) / spread;
    vec2 billow = q * 2.6 - 0.9 * played * p / max(radius, 0.5) + 7.0 * seed;
    float puffs = clouds(billow);
    float lit = clamp(0.5 + 2.6 * (puffs - clouds(billow + vec2(-0.16, 0.16))), 0.0, 1.0);
    float body = 1.0 - abs(length(q) - 0.62) / 0.6;
    float density = body + 1.3 * (puffs - 0.55) - 1.0 * ramp(0.3, 1.1, played);
    vec3 colour = mix(vec3(0.11, 0.1, 0.11), vec3(0.62, 0.6, 0.62), lit * lit);
    colour = mix(colour, heat(0.6), ramp(0.55, 0.0, played) * ramp(2.0, 0.8, radius) * (1.0 - 0.5 * lit));
    lay(colour, 0.94 * ramp(0.0, 0.65, density) * ramp(0.0, 0.04, played) * ramp(1.0, 0.8, played) * ramp(3.55, 3.1, radius));
}
#endif

void main() {
    vec2 p = v_at * reach;
    float radius = length(p);
    float around = fract(atan(p.y, p.x + 1e-9) / turn + 1.0);
    blur = max(length(dFdx(p)), 1e-5);
    paint = vec4(0.0);
    // A fumble scorches the floor, since red light on green felt would be brown.
    lay(soot, fumble * (1.0 - solid) * 0.8 * eased(played / 0.15) * ramp(2.0, 0.9, radius));
    under(p, radius, around);
    mark(radius, around, eased((played - 0.3) / 0.45));
    over(p, radius, around);
    pixel = paint;
}
