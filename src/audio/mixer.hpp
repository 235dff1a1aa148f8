// Adds sounds together in stereo, for the speaker and for clips alike.
#pragma once

#include "scene/effects.hpp"
#include "scene/sound.hpp"

#include <array>
#include <map>
#include <memory>
#include <mutex>
#include <span>

namespace diecast::audio {

/// One thread may start sounds while another mixes them.
class Mixer {
public:
    /// `pan` is from -1 on the left to 1 on the right. The sound begins `wait` seconds into the next mix.
    void play(const scene::ImpactSound& sound, float pan, float wait);
    /// The mono samples of a critical or a fumble. They cut short the last of that kind.
    void play(dice::Critical critical, std::span<const float> cue, float gain);

    bool is_playing() const;
    void stop();

    /// Fills `samples` with the next ones, left and right in turn, from -1 to 1.
    void mix(std::span<float> samples);

private:
    using Samples = std::shared_ptr<const std::vector<float>>;

    struct Voice {
        Samples samples;
        double place = 0; ///< Among the samples. It is negative until the sound begins.
        double pitch = 1;
        float left = 0;
        float right = 0;

        bool is_playing() const { return samples && place + 1 < static_cast<double>(samples->size()); }
        void add_to(std::span<float> stereo);
    };

    void start(std::size_t index, Voice voice, float gain, float pan);

    static constexpr std::size_t impact_voices = 48; ///< Used in turn, so a new sound replaces the oldest.

    std::map<scene::Timbre, Samples> timbres_;
    std::size_t next_voice_ = 0;

    mutable std::mutex mutex_;                    ///< Guards the two below.
    std::array<Voice, impact_voices + 2> voices_; ///< The last two are for a critical and a fumble.
    float peak_ = 1;                              ///< What the sum is divided by, so that it does not clip.
};

} // namespace diecast::audio
