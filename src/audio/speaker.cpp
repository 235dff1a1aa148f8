#include "audio/speaker.hpp"

#include "platform/system.hpp"
#include "scene/sound.hpp"

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <future>
#include <map>
#include <span>

namespace diecast::audio {
namespace {

struct Playback {
    scene::Timbre timbre;
    float gain = 0;
    float pitch = 1;
    float pan = 0;
    float wait = 0; ///< Seconds before it is heard: at most `delay`.
};

/// An open OpenAL device, with its voices and a buffer for each timbre that it has played.
class Device {
public:
    /// Null if there is none.
    static std::unique_ptr<Device> open();
    static std::unique_ptr<Device> open_loopback();

    Device(ALCdevice* device, ALCcontext* context);
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device();

    void play(const Playback& playback);
    void play(dice::Critical critical, std::span<const float> cue, float gain);
    bool plays_cue() const;
    void pause();
    void render(std::span<float> samples);

private:
    ALuint buffer_for(const scene::Timbre& timbre);

    ALCdevice* device_;
    ALCcontext* context_;
    std::array<ALuint, 48> voices_{}; ///< Used in turn, so a new sound replaces the oldest.
    std::size_t next_voice_ = 0;
    std::map<scene::Timbre, ALuint> buffers_;
    std::array<ALuint, 2> cue_voices_{}; ///< For a critical and a fumble, as are their buffers.
    std::array<ALuint, 2> cue_buffers_{};
    bool paused_ = false;
};

/// Seconds of silence before each sound. Starting part of the way into it sets when the sound is heard.
constexpr float lead_in = 2 * delay;

std::unique_ptr<Device> with_context(ALCdevice* device, const ALCint* attributes) {
    if (!device)
        return nullptr;
    ALCcontext* context = alcCreateContext(device, attributes);
    if (!context) {
        alcCloseDevice(device);
        return nullptr;
    }
    return std::make_unique<Device>(device, context);
}

std::unique_ptr<Device> Device::open() {
    return with_context(alcOpenDevice(nullptr), nullptr);
}

std::unique_ptr<Device> Device::open_loopback() {
    constexpr std::array<ALCint, 7> format{ALC_FORMAT_CHANNELS_SOFT,
                                           ALC_STEREO_SOFT,
                                           ALC_FORMAT_TYPE_SOFT,
                                           ALC_FLOAT_SOFT,
                                           ALC_FREQUENCY,
                                           scene::samples_per_second,
                                           0};
    return with_context(alcLoopbackOpenDeviceSOFT(nullptr), format.data());
}

Device::Device(ALCdevice* device, ALCcontext* context) : device_(device), context_(context) {
    alcMakeContextCurrent(context_);
    alGenSources(static_cast<ALsizei>(voices_.size()), voices_.data());
    alGenSources(static_cast<ALsizei>(cue_voices_.size()), cue_voices_.data());
    alGenBuffers(static_cast<ALsizei>(cue_buffers_.size()), cue_buffers_.data());
    pause();
}

Device::~Device() {
    alDeleteSources(static_cast<ALsizei>(voices_.size()), voices_.data());
    alDeleteSources(static_cast<ALsizei>(cue_voices_.size()), cue_voices_.data());
    alDeleteBuffers(static_cast<ALsizei>(cue_buffers_.size()), cue_buffers_.data());
    for (const auto& [timbre, buffer] : buffers_)
        alDeleteBuffers(1, &buffer);
    alcMakeContextCurrent(nullptr);
    alcDestroyContext(context_);
    alcCloseDevice(device_);
}

void Device::play(const Playback& playback) {
    if (std::exchange(paused_, false))
        alcDeviceResumeSOFT(device_);
    const ALuint voice = voices_.at(next_voice_++ % voices_.size());
    const float angle = 0.45f * playback.pan; // Stereo speakers stand about half a radian to each side.
    alSourceStop(voice);
    alSourcei(voice, AL_BUFFER, static_cast<ALint>(buffer_for(playback.timbre)));
    alSourcef(voice, AL_GAIN, playback.gain);
    alSourcef(voice, AL_PITCH, playback.pitch);
    alSource3f(voice, AL_POSITION, std::sin(angle), 0, -std::cos(angle));
    alSourcef(voice, AL_SEC_OFFSET, lead_in - playback.wait * playback.pitch);
    alSourcePlay(voice);
}

void Device::play(dice::Critical critical, std::span<const float> cue, float gain) {
    if (std::exchange(paused_, false))
        alcDeviceResumeSOFT(device_);
    const std::size_t kind = critical == dice::Critical::success ? 0 : 1;
    const ALuint voice = cue_voices_.at(kind);
    alSourceStop(voice);
    alSourcei(voice, AL_BUFFER, 0); // A buffer cannot be filled while a voice has it.
    alBufferData(cue_buffers_.at(kind), AL_FORMAT_MONO_FLOAT32, cue.data(),
                 static_cast<ALsizei>(cue.size_bytes()), scene::samples_per_second);
    alSourcei(voice, AL_BUFFER, static_cast<ALint>(cue_buffers_.at(kind)));
    alSourcef(voice, AL_GAIN, gain);
    alSourcePlay(voice);
}

bool Device::plays_cue() const {
    return std::ranges::any_of(cue_voices_, [](ALuint voice) {
        ALint state = AL_STOPPED;
        alGetSourcei(voice, AL_SOURCE_STATE, &state);
        return state == AL_PLAYING;
    });
}

void Device::pause() {
    if (std::exchange(paused_, true))
        return;
    alSourceStopv(static_cast<ALsizei>(voices_.size()), voices_.data());
    alcDevicePauseSOFT(device_);
}

void Device::render(std::span<float> samples) {
    alcRenderSamplesSOFT(device_, samples.data(), static_cast<ALCsizei>(samples.size() / 2));
}

ALuint Device::buffer_for(const scene::Timbre& timbre) {
    const auto [entry, is_new] = buffers_.try_emplace(timbre);
    if (is_new) {
        std::vector<float> samples = scene::synthesise(timbre);
        samples.insert(samples.begin(), static_cast<std::size_t>(lead_in * scene::samples_per_second), 0);
        alGenBuffers(1, &entry->second);
        alBufferData(entry->second, AL_FORMAT_MONO_FLOAT32, samples.data(),
                     static_cast<ALsizei>(std::span(samples).size_bytes()), scene::samples_per_second);
    }
    return entry->second;
}

} // namespace

struct Speaker::State {
    std::future<std::unique_ptr<Device>> opening;
    std::unique_ptr<Device> device;
    float volume = 1;

    bool is_audible() {
        if (opening.valid() && opening.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
            device = opening.get();
        return device && volume > 0;
    }
    /// The square makes equal steps of the slider sound about equal.
    float gain() const { return volume * volume; }
};

Speaker Speaker::open() {
    platform::silence_sound_drivers();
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

void Speaker::play(const physics::Impact& impact, float pan, float age, const scene::Theme& theme,
                   std::optional<scene::Material> own) {
    if (!state_->is_audible())
        return;
    const scene::ImpactSound strike = scene::sound_of(impact, theme, own);
    state_->device->play({
        .timbre = strike.timbre,
        .gain = strike.gain * state_->gain(),
        .pitch = strike.pitch,
        .pan = pan,
        .wait = std::max(delay - age, 0.f),
    });
}

void Speaker::play(dice::Critical critical, std::span<const float> cue) {
    if (!cue.empty() && state_->is_audible())
        state_->device->play(critical, cue, state_->gain());
}

bool Speaker::rest() {
    if (!state_->device)
        return true;
    if (state_->device->plays_cue())
        return false;
    state_->device->pause();
    return true;
}

void Speaker::render(std::span<float> samples) {
    std::ranges::fill(samples, 0.f);
    if (state_->device)
        state_->device->render(samples);
}

} // namespace diecast::audio
