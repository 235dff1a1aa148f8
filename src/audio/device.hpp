// The system's sound device, through SDL.
#pragma once

#include "audio/mixer.hpp"
#include "diecast/dice/result.hpp"

#include <string>

namespace diecast::audio {

/// Plays a mixer for as long as it lives. There is one at a time. Opening and closing may each take a while.
class Device {
public:
    explicit Device(Mixer& mixer);
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device();

    /// False if it could not be opened, or has been lost since.
    bool is_playing() const;
    /// The name of the system's sound service, or why it could not be opened.
    const Result<std::string>& driver() const { return driver_; }

private:
    std::uint32_t id_ = 0;
    Result<std::string> driver_ = Error{};
};

} // namespace diecast::audio
