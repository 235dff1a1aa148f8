#include "audio/device.hpp"

#include <SDL.h>

namespace diecast::audio {

Device::Device(Mixer& mixer) {
    SDL_SetHintWithPriority(SDL_HINT_NO_SIGNAL_HANDLERS, "1", SDL_HINT_OVERRIDE);
    // SDL would otherwise keep Windows's timers at 1 ms, which costs power while the table is idle.
    SDL_SetHint(SDL_HINT_TIMER_RESOLUTION, "0");
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Diecast");
    SDL_AudioSpec format{};
    format.freq = scene::samples_per_second;
    format.format = AUDIO_F32SYS;
    format.channels = 2;
    format.samples = 512;
    format.userdata = &mixer;
    format.callback = [](void* source, Uint8* bytes, int size) {
        static_cast<Mixer*>(source)->mix(
            {reinterpret_cast<float*>(bytes), static_cast<std::size_t>(size) / sizeof(float)});
    };
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        id_ = SDL_OpenAudioDevice(nullptr, /*iscapture=*/0, &format, nullptr, /*allowed_changes=*/0);
    if (id_ == 0) {
        driver_ = Error{SDL_GetError()};
        return;
    }
    driver_ = std::string(SDL_GetCurrentAudioDriver());
    SDL_PauseAudioDevice(id_, 0);
}

Device::~Device() {
    SDL_CloseAudioDevice(id_);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    // SDL frees a thread's error message by itself only on the threads that it started.
    SDL_TLSCleanup();
}

bool Device::is_playing() const {
    return SDL_GetAudioDeviceStatus(id_) == SDL_AUDIO_PLAYING;
}

} // namespace diecast::audio
