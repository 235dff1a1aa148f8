#include "audio/device.hpp"

#include "audio/speaker.hpp"

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>

#include <cmath>

namespace diecast::audio {
namespace {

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

} // namespace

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
    pause();
}

Device::~Device() {
    alDeleteSources(static_cast<ALsizei>(voices_.size()), voices_.data());
    for (const auto& [timbre, buffer] : buffers_)
        alDeleteBuffers(1, &buffer);
    alcMakeContextCurrent(nullptr);
    alcDestroyContext(context_);
    alcCloseDevice(device_);
}

void Device::play(const Note& note) {
    if (std::exchange(paused_, false))
        alcDeviceResumeSOFT(device_);
    const ALuint voice = voices_.at(next_voice_++ % voices_.size());
    const float angle = 0.45f * note.pan; // Stereo speakers stand about half a radian to each side.
    alSourceStop(voice);
    alSourcei(voice, AL_BUFFER, static_cast<ALint>(buffer_for(note.timbre)));
    alSourcef(voice, AL_GAIN, note.gain);
    alSourcef(voice, AL_PITCH, note.pitch);
    alSource3f(voice, AL_POSITION, std::sin(angle), 0, -std::cos(angle));
    alSourcef(voice, AL_SEC_OFFSET, lead_in - note.wait * note.pitch);
    alSourcePlay(voice);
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

} // namespace diecast::audio
