#include "audio/speaker.hpp"

#include "audio/device.hpp"
#include "platform/system.hpp"

#include <algorithm>
#include <condition_variable>
#include <functional>
#include <thread>
#include <utility>

namespace diecast::audio {

/// SDL goes on feeding silence to a paused device, so an idle device is closed. Opening it afresh for
/// each throw also finds one that was missing or lost before.
struct Speaker::State {
    Mixer mixer;
    float volume = 1;

    std::mutex mutex; ///< Guards the three below.
    bool is_wanted = false;
    bool is_opening = false;
    const Device* device = nullptr;

    std::condition_variable_any request_changed;
    std::jthread device_thread; ///< A loopback speaker has none.

    /// The square makes equal steps of the slider sound about equal.
    float gain() const { return volume * volume; }

    void run_device(const std::stop_token& stop) {
        std::unique_lock lock(mutex);
        while (request_changed.wait(lock, stop, [&] { return is_opening; }) && !stop.stop_requested()) {
            lock.unlock();
            {
                const Device opened(mixer);
                lock.lock();
                is_opening = false;
                device = &opened;
                request_changed.wait(lock, stop, [&] { return !is_wanted || is_opening; });
                device = nullptr;
                lock.unlock();
            }
            lock.lock();
        }
    }

    /// The caller holds the mutex.
    bool is_heard() const { return !device_thread.joinable() || (device != nullptr && device->is_playing()); }
};

Speaker Speaker::open() {
    platform::silence_sound_drivers();
    auto state = std::make_unique<State>();
    state->device_thread = std::jthread(std::bind_front(&State::run_device, state.get()));
    return Speaker(std::move(state));
}

Speaker Speaker::loopback() {
    return Speaker(std::make_unique<State>());
}

Speaker::Speaker(std::unique_ptr<State> state) : state_(std::move(state)) {}
Speaker::Speaker(Speaker&&) noexcept = default;
Speaker& Speaker::operator=(Speaker&&) noexcept = default;
Speaker::~Speaker() = default;

void Speaker::set_volume(float volume) {
    state_->volume = std::clamp(volume, 0.f, 1.f);
}

void Speaker::wake() {
    const std::scoped_lock lock(state_->mutex);
    if (state_->volume > 0 && !std::exchange(state_->is_wanted, true)) {
        state_->is_opening = state_->device_thread.joinable();
        state_->request_changed.notify_one();
    }
}

void Speaker::play(const physics::Impact& impact, float pan, float age, const scene::Theme& theme,
                   std::optional<scene::Material> own) {
    wake();
    // Hits that waited for the device would all be heard at once.
    if (const std::scoped_lock lock(state_->mutex); state_->volume == 0 || !state_->is_heard())
        return;
    scene::ImpactSound sound = scene::sound_of(impact, theme, own);
    sound.gain *= state_->gain();
    state_->mixer.play(sound, pan, std::max(delay - age, 0.f));
}

void Speaker::play(dice::Critical critical, std::span<const float> cue) {
    if (cue.empty() || state_->volume == 0)
        return;
    wake();
    state_->mixer.play(critical, cue, state_->gain());
}

bool Speaker::rest() {
    const std::scoped_lock lock(state_->mutex);
    if (state_->mixer.is_playing() && (state_->is_opening || state_->is_heard()))
        return false;
    if (std::exchange(state_->is_wanted, false)) {
        state_->mixer.stop();
        state_->request_changed.notify_one();
    }
    return true;
}

void Speaker::render(std::span<float> samples) {
    state_->mixer.mix(samples);
}

} // namespace diecast::audio
