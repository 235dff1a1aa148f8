#include "audio/cues.hpp"

#include "audio/sound_file.hpp"
#include "scene/cue.hpp"

namespace diecast::audio {

Cues::Cues(CueChoices choices) : choices_(std::move(choices)) {
    load(dice::Critical::success, choices_.critical_sound);
    load(dice::Critical::failure, choices_.fumble_sound);
}

void Cues::load(dice::Critical critical, const std::string& choice) {
    std::vector<float>& samples = samples_.at(static_cast<std::size_t>(critical));
    if (choice == no_sound)
        return;
    if (!choice.empty()) {
        Result<std::vector<float>> own = read_sound(choice);
        if (own) {
            samples = *std::move(own);
            return;
        }
        problems_.push_back(own.error().message);
    }
    samples = scene::synthesise(choices_.effects.of(critical), critical);
}

} // namespace diecast::audio
