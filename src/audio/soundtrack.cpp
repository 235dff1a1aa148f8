#include "audio/soundtrack.hpp"

#include "audio/cues.hpp"
#include "audio/speaker.hpp"
#include "scene/sound.hpp"

#include <algorithm>

namespace diecast::audio {

std::vector<float> soundtrack(const scene::Throw& thrown, const scene::Scene& scene, float seconds) {
    const auto place_of = [&](float time) {
        return 2 * static_cast<std::size_t>(std::clamp(time, 0.f, seconds) * scene::samples_per_second);
    };
    std::vector<float> samples(place_of(seconds));
    Speaker speaker = Speaker::loopback();
    speaker.set_volume(0.85f); // An encoder overshoots, and would clip a hard hit at full volume.
    std::size_t done = 0;
    const auto record_until = [&](float time) {
        const std::size_t end = std::max(done, place_of(time));
        speaker.render(std::span(samples).subspan(done, end - done));
        done = end;
    };

    for (const physics::Impact& impact : thrown.impacts) {
        record_until(impact.seconds - delay); // The speaker waits that long.
        speaker.play(impact, scene::pan_of(impact, thrown.tray), 0, scene.theme,
                     scene::own_material(thrown.pieces.at(impact.die)));
    }
    record_until(thrown.seconds);
    const Cues cues{{scene.effects}};
    for (const dice::Critical critical : scene::criticals_in(thrown.pieces))
        speaker.play(critical, cues.of(critical));
    record_until(seconds);
    return samples;
}

} // namespace diecast::audio
