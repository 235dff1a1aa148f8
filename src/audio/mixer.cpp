#include "audio/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace diecast::audio {
namespace {

/// Room for several hits at once, and for an encoder's overshoot.
constexpr float headroom = 0.85f;
/// A die at the wall is not wholly in one ear. The pages pan by as much.
constexpr float stereo_width = 0.7f;
/// After a peak, the volume comes back over about a tenth of a second.
constexpr float peak_decay = 1 - 10.f / scene::samples_per_second;

} // namespace

void Mixer::Voice::add_to(std::span<float> stereo) {
    for (std::size_t i = 0; i + 1 < stereo.size() && is_playing(); i += 2, place += pitch) {
        if (place < 0)
            continue;
        const auto before = static_cast<std::size_t>(place);
        const float sample = std::lerp((*samples)[before], (*samples)[before + 1],
                                       static_cast<float>(place - static_cast<double>(before)));
        stereo[i] += left * sample;
        stereo[i + 1] += right * sample;
    }
}

void Mixer::start(std::size_t index, Voice voice, float gain, float pan) {
    const float angle = (1 + stereo_width * pan) * std::numbers::pi_v<float> / 4; // Equal power.
    voice.left = headroom * gain * std::cos(angle);
    voice.right = headroom * gain * std::sin(angle);
    const std::scoped_lock lock(mutex_);
    std::swap(voices_.at(index), voice);
}

void Mixer::play(const scene::ImpactSound& sound, float pan, float wait) {
    Samples& samples = timbres_[sound.timbre];
    if (!samples)
        samples = std::make_shared<const std::vector<float>>(scene::synthesise(sound.timbre));
    start(
        next_voice_++ % impact_voices,
        {.samples = samples, .place = -wait * sound.pitch * scene::samples_per_second, .pitch = sound.pitch},
        sound.gain, pan);
}

void Mixer::play(dice::Critical critical, std::span<const float> cue, float gain) {
    start(impact_voices + (critical == dice::Critical::success ? 0 : 1),
          {.samples = std::make_shared<const std::vector<float>>(cue.begin(), cue.end())}, gain, 0);
}

bool Mixer::is_playing() const {
    const std::scoped_lock lock(mutex_);
    return std::ranges::any_of(voices_, &Voice::is_playing);
}

void Mixer::stop() {
    const std::scoped_lock lock(mutex_);
    voices_ = {};
}

void Mixer::mix(std::span<float> samples) {
    std::ranges::fill(samples, 0.f);
    const std::scoped_lock lock(mutex_);
    for (Voice& voice : voices_)
        voice.add_to(samples);
    for (std::size_t i = 0; i + 1 < samples.size(); i += 2) {
        peak_ = std::max({1.f, peak_ * peak_decay, std::abs(samples[i]), std::abs(samples[i + 1])});
        samples[i] /= peak_;
        samples[i + 1] /= peak_;
    }
}

} // namespace diecast::audio
