#include "audio/speaker.hpp"

#include "audio/device.hpp"
#include "platform/system.hpp"

#include <algorithm>
#include <cmath>
#include <future>

namespace diecast::audio {
namespace {

constexpr float hardest_hit = 28; // Lengths a second: about a die's first landing.

/// Each die keeps its own pitch, and each hit strays a little from it.
float pitch_of(const physics::Impact& impact) {
    const auto scatter = [](float seed) { return seed * 0.618f - std::floor(seed * 0.618f); };
    return 0.86f + 0.22f * scatter(static_cast<float>(impact.die)) + 0.08f * scatter(impact.seconds * 997);
}

} // namespace

struct Speaker::State {
    std::future<std::unique_ptr<Device>> opening;
    std::unique_ptr<Device> device;
    float volume = 1;
};

Speaker Speaker::open() {
    platform::quieten_sound_drivers();
    return Speaker(std::make_unique<State>(State{.opening = std::async(std::launch::async, Device::open)}));
}

Speaker Speaker::loopback() {
    return Speaker(std::make_unique<State>(State{.device = Device::open_loopback()}));
}

Speaker::Speaker(std::unique_ptr<State> state) : state_(std::move(state)) {}
Speaker::Speaker(Speaker&&) noexcept = default;
Speaker& Speaker::operator=(Speaker&&) noexcept = default;
Speaker::~Speaker() = default;

void Speaker::set_volume(float volume) {
    state_->volume = std::clamp(volume, 0.f, 1.f);
}

void Speaker::play(const physics::Impact& impact, float pan, float age, const scene::Theme& theme) {
    State& state = *state_;
    if (state.opening.valid() && state.opening.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
        state.device = state.opening.get();
    if (!state.device || state.volume == 0)
        return;
    const float strength = std::min(impact.speed / hardest_hit, 1.f);
    state.device->play({
        .timbre = {theme.material, theme.surface, impact.struck, strength > 0.4f},
        // The square makes equal steps of the slider sound about equal.
        .gain = 0.8f * strength * state.volume * state.volume,
        .pitch = pitch_of(impact),
        .pan = pan,
        .wait = std::max(delay - age, 0.f),
    });
}

void Speaker::rest() {
    if (state_->device)
        state_->device->pause();
}

void Speaker::render(std::span<float> samples) {
    std::ranges::fill(samples, 0.f);
    if (state_->device)
        state_->device->render(samples);
}

} // namespace diecast::audio
