#include "scene/sound.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <random>

namespace diecast::scene {
namespace {

/// Something that rings when it is struck.
struct Resonator {
    float hertz = 0;    ///< Its lowest tone.
    float decay = 0;    ///< Seconds for that tone to fall to a third.
    float hardness = 0; ///< From 0 to 1: how much of a die's own ring a hit on it brings out.
};

/// In the order of Material, and of Surface.
constexpr std::array<Resonator, material_names.size()> materials{{
    {2500, 0.007f, 1},     // resin
    {3300, 0.009f, 1},     // marble
    {3900, 0.035f, 1},     // metal
    {1450, 0.008f, 0.9f},  // wood
    {4600, 0.022f, 1},     // glass
    {2300, 0.006f, 1},     // plain
    {2650, 0.006f, 1},     // glitter: resin, damped by its flakes
    {2400, 0.008f, 1},     // nebula
    {5200, 0.014f, 1},     // gemstone
    {2950, 0.010f, 0.95f}, // pearl
    {4200, 0.013f, 0.9f},  // frosted
    {1900, 0.005f, 0.95f}, // bone
    {3500, 0.020f, 1},     // enamel: metal, damped by its coat
}};
constexpr std::array<Resonator, 4> floors{
    {{185, 0.016f, 0.13f}, {230, 0.014f, 0.22f}, {340, 0.018f, 0.7f}, {720, 0.006f, 0.95f}}};
constexpr Resonator rim{470, 0.016f, 0.65f};

/// The tones of a block do not form a harmonic series, and the higher die sooner.
void add_ring(std::vector<float>& samples, const Resonator& body, float level, float brightness) {
    constexpr std::array ratios{1.f, 1.37f, 1.93f, 2.61f, 3.42f};
    for (const float ratio : ratios) {
        for (std::size_t i = 0; i < samples.size(); ++i) {
            const float time = static_cast<float>(i) / samples_per_second;
            samples[i] += level * std::exp(-time * ratio / body.decay) *
                          std::sin(2 * std::numbers::pi_v<float> * body.hertz * ratio * time);
        }
        level *= brightness;
    }
}

/// The scuff of the contact itself: noise, dulled by a soft surface.
void add_scuff(std::vector<float>& samples, float hardness) {
    // NOLINTNEXTLINE(bugprone-random-generator-seed): a timbre is to sound the same each time it is made.
    std::minstd_rand noise(1);
    std::uniform_real_distribution<float> white(-1, 1);
    float smoothed = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        smoothed += 0.8f * hardness * (white(noise) - smoothed);
        samples[i] += 0.9f * smoothed *
                      std::exp(-static_cast<float>(i) / samples_per_second / (0.006f - 0.004f * hardness));
    }
}

Resonator struck_resonator(const Timbre& timbre, const Resonator& die) {
    switch (timbre.struck) {
    case physics::Struck::floor: return floors.at(static_cast<std::size_t>(timbre.floor));
    case physics::Struck::wall: return rim;
    case physics::Struck::die: break;
    }
    return {die.hertz * 1.17f, die.decay, die.hardness}; // Detuned, so that two are heard.
}

constexpr float hardest_hit = 28; // Lengths a second: about a die's first landing.

/// Each die keeps its own pitch, and each hit strays a little from it.
float pitch_of(const physics::Impact& impact) {
    const auto scatter = [](float seed) { return seed * 0.618f - std::floor(seed * 0.618f); };
    return 0.86f + 0.22f * scatter(static_cast<float>(impact.die)) + 0.08f * scatter(impact.seconds * 997);
}

} // namespace

ImpactSound sound_of(const physics::Impact& impact, const Theme& theme, std::optional<Material> own) {
    const float strength = std::min(impact.speed / hardest_hit, 1.f);
    return {{own.value_or(theme.dice.material), theme.surface, impact.struck, strength > 0.4f},
            0.8f * strength,
            pitch_of(impact)};
}

std::optional<Material> own_material(const Piece& piece) {
    return piece.style ? std::optional{piece.style->material} : std::nullopt;
}

float pan_of(const physics::Impact& impact, physics::Tray tray) {
    return std::clamp(impact.position.x / tray.half_width, -1.f, 1.f);
}

std::vector<dice::Critical> criticals_in(std::span<const Piece> pieces) {
    std::vector<dice::Critical> found;
    for (const dice::Critical kind : {dice::Critical::success, dice::Critical::failure}) {
        if (std::ranges::count(pieces, kind, &Piece::critical) > 0)
            found.push_back(kind);
    }
    return found;
}

std::vector<float> synthesise(const Timbre& timbre) {
    const Resonator& die = materials.at(static_cast<std::size_t>(timbre.die));
    const Resonator other = struck_resonator(timbre, die);
    const float brightness = timbre.hard ? 0.72f : 0.5f;

    std::vector<float> samples(
        static_cast<std::size_t>(6 * std::max(die.decay, other.decay) * samples_per_second));
    add_ring(samples, other, 0.6f, brightness);
    add_ring(samples, die, 0.6f * other.hardness, brightness);
    add_scuff(samples, other.hardness);

    const float peak = std::abs(std::ranges::max(samples, {}, [](float sample) { return std::abs(sample); }));
    for (float& sample : samples)
        sample /= peak;
    return samples;
}

} // namespace diecast::scene
