#include "scene/cue.hpp"

#include "scene/sound.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

namespace diecast::scene {
namespace {

/// Times are in seconds. `rise` is how long a sound swells, and `decay` how long it takes to fall to a third.
struct Envelope {
    float start = 0;
    float rise = 0.002f;
    float decay = 0.1f;
    float level = 1;
};

class CueMix {
public:
    /// A sine that glides from one pitch to another.
    void tone(Envelope envelope, float from_hertz, float to_hertz) {
        float turns = 0;
        add(envelope, [&](float time) {
            turns += std::lerp(to_hertz, from_hertz, std::exp(-time / envelope.decay)) / samples_per_second;
            turns -= std::floor(turns);
            return std::sin(2 * std::numbers::pi_v<float> * turns);
        });
    }

    /// A struck bar, whose overtones die sooner than its note.
    void chime(Envelope envelope, float hertz) {
        for (const float ratio : {1.f, 2.f, 2.76f, 5.4f})
            tone({envelope.start, envelope.rise, envelope.decay / ratio, envelope.level / (ratio * ratio)},
                 hertz * ratio, hertz * ratio);
    }

    /// Noise whose brightness, from 0 to 1, glides from one value to another.
    void hiss(Envelope envelope, float from, float to) {
        float once = 0;
        float twice = 0;
        add(envelope, [&](float time) {
            const float brightness = std::lerp(to, from, std::exp(-time / envelope.decay));
            once += brightness * (between(-1, 1) - once);
            twice += brightness * (once - twice);
            return twice / std::sqrt(brightness);
        });
    }

    /// Snaps that grow fewer and fainter.
    void crackle(int count, float seconds, float level, float brightness) {
        for (int i = 0; i < count; ++i) {
            const float share = std::pow(between(0, 1), 2.f);
            hiss({share * seconds, 0.0002f, between(0.001f, 0.005f), level * (1 - 0.85f * share)}, brightness,
                 brightness);
        }
    }

    std::vector<float> finished() && {
        constexpr float loudest = 0.7f;
        constexpr float fade_out = 0.3f * samples_per_second;
        const float peak =
            std::abs(std::ranges::max(samples_, {}, [](float each) { return std::abs(each); }));
        for (std::size_t i = 0; i < samples_.size(); ++i)
            samples_[i] *= loudest / peak * std::min(1.f, static_cast<float>(samples_.size() - i) / fade_out);
        return std::move(samples_);
    }

private:
    float between(float least, float most) { return std::uniform_real_distribution{least, most}(noise_); }

    void add(Envelope envelope, auto wave) {
        const auto first = static_cast<std::size_t>(envelope.start * samples_per_second);
        const auto length =
            static_cast<std::size_t>((envelope.rise + 7 * envelope.decay) * samples_per_second);
        for (std::size_t i = 0; i < length && first + i < samples_.size(); ++i) {
            const float time = static_cast<float>(i) / samples_per_second;
            samples_[first + i] +=
                wave(time) * envelope.level *
                std::min(time / envelope.rise, std::exp((envelope.rise - time) / envelope.decay));
        }
    }

    std::vector<float> samples_ =
        std::vector<float>(static_cast<std::size_t>(effect_seconds * samples_per_second));
    // NOLINTNEXTLINE(bugprone-random-generator-seed): a cue is to sound the same each time it is made.
    std::minstd_rand noise_{1};
};

} // namespace

std::vector<float> synthesise(Effect effect, dice::Critical critical) {
    const bool is_good = critical == dice::Critical::success;
    CueMix mix;
    switch (effect) {
    case Effect::none: return {};
    case Effect::sparks:
        mix.hiss({.decay = 0.07f, .level = 0.35f}, 0.9f, 0.3f);
        mix.crackle(40, 0.9f, 0.3f, 0.95f);
        // A major arpeggio, rising from C6.
        for (float start = 0; const float hertz : {1046.5f, 1318.5f, 1568.f, 2093.f}) {
            mix.chime({start, 0.002f, 0.3f, 0.5f}, hertz);
            start += 0.065f;
        }
        break;
    case Effect::ring:
        mix.tone({.decay = 0.16f}, 150, 48);
        mix.hiss({.rise = 0.01f, .decay = 0.2f, .level = 0.5f}, 0.4f, 0.02f);
        // A fifth rings true, and a low tritone sour.
        for (const float hertz : is_good ? std::array{587.3f, 880.f} : std::array{185.f, 261.6f})
            mix.chime({0, 0.004f, 0.45f, 0.45f}, hertz);
        break;
    case Effect::rays:
        // A major chord swells. Each note is doubled a little sharp, as voices are.
        for (const float hertz : {261.6f, 392.f, 523.3f, 659.3f, 784.f, 1046.5f}) {
            for (const float detuning : {1.f, 1.006f})
                mix.chime({0, 0.25f, 0.5f, 0.3f}, hertz * detuning);
        }
        mix.hiss({.rise = 0.3f, .decay = 0.25f, .level = 0.08f}, 0.2f, 0.9f);
        break;
    case Effect::crack:
        mix.hiss({.rise = 0.0005f, .decay = 0.03f}, 0.9f, 0.2f);
        mix.tone({.decay = 0.11f, .level = 0.9f}, 170, 55);
        mix.crackle(36, 0.45f, 0.9f, 0.55f);
        mix.hiss({.rise = 0.03f, .decay = 0.3f, .level = 0.6f}, 0.03f, 0.008f);
        break;
    case Effect::smoke:
        mix.hiss({.rise = 0.03f, .decay = 0.3f}, 0.3f, 0.015f);
        // Two notes that sag.
        mix.tone({0.03f, 0.02f, 0.14f, 0.5f}, 330, 262);
        mix.tone({0.3f, 0.02f, 0.3f, 0.5f}, 262, 147);
        break;
    }
    return std::move(mix).finished();
}

} // namespace diecast::scene
