// An open OpenAL device, with its voices and the sounds that it has been given.
#pragma once

#include "scene/sound.hpp"

#include <AL/al.h>
#include <AL/alc.h>

#include <array>
#include <map>
#include <span>

namespace diecast::audio {

struct Note {
    scene::Timbre timbre;
    float gain = 0;
    float pitch = 1;
    float pan = 0;
    float wait = 0; ///< Seconds before it is heard: at most `delay`.
};

class Device {
public:
    /// Null if there is none.
    static std::unique_ptr<Device> open();
    static std::unique_ptr<Device> open_loopback();

    Device(ALCdevice* device, ALCcontext* context);
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device();

    void play(const Note& note);
    void pause();
    void render(std::span<float> samples);

private:
    ALuint buffer_for(const scene::Timbre& timbre);

    ALCdevice* device_;
    ALCcontext* context_;
    std::array<ALuint, 48> voices_{}; ///< Used in turn, so a new sound replaces the oldest.
    std::size_t next_voice_ = 0;
    std::map<scene::Timbre, ALuint> buffers_;
    bool paused_ = false;
};

} // namespace diecast::audio
