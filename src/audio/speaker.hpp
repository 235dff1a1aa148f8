// Plays the impacts of dice, and the sounds of effects.
#pragma once

#include "physics/wave.hpp"
#include "scene/effects.hpp"
#include "scene/theme.hpp"

#include <memory>
#include <optional>
#include <span>

namespace diecast::audio {

/// Every sound is played this many seconds after its hit. Hits are noticed only once a frame, and the
/// delay leaves room to give them back their true spacing.
inline constexpr float delay = 0.035f;

/// With no sound device it is silent, and reports no error.
class Speaker {
public:
    /// For the system's device. There is one such speaker at a time, and its device is closed until `wake`.
    static Speaker open();
    /// No device: `render` gives what would be heard.
    static Speaker loopback();

    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    Speaker(Speaker&& other) noexcept;
    Speaker& operator=(Speaker&& other) noexcept;
    ~Speaker();

    /// From 0, which is silent, to 1.
    void set_volume(float volume);

    /// Has the device opened in the background, unless the volume is 0. Hits are dropped until it is open, so
    /// call this when a throw begins.
    void wake();

    /// `pan` is from -1 on the left to 1 on the right, and the hit was `age` seconds ago. `own` is the
    /// die's material, if it is not the theme's.
    void play(const physics::Impact& impact, float pan, float age, const scene::Theme& theme,
              std::optional<scene::Material> own = {});
    /// The mono samples of a critical or a fumble. They cut short the last of that kind.
    void play(dice::Critical critical, std::span<const float> cue);

    /// Closes the device, so that an idle table uses no processor time. Gives false, and does not, while a
    /// sound is playing.
    bool rest();

    /// For a loopback speaker: the next samples, left and right in turn.
    void render(std::span<float> samples);

private:
    struct State;
    explicit Speaker(std::unique_ptr<State> state);
    std::unique_ptr<State> state_;
};

} // namespace diecast::audio
