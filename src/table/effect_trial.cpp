#include "table/effect_trial.hpp"

#include "scene/rows.hpp"

#include <algorithm>

namespace diecast::table {

bool EffectTrial::advance(double now) {
    since = since.value_or(now);
    age = static_cast<float>(now - *since);
    return age < scene::effect_seconds + 1;
}

scene::Scene EffectTrial::shown_in(scene::Scene scene, Viewer viewer) const {
    const std::int64_t face = critical == dice::Critical::success ? 20 : 1;
    dice::Outcome outcome;
    outcome.groups.push_back({.kind = {.high = 20}, .dice = {{.face = face, .value = face, .kept = true}}});
    scene.frame = scene::with_style(
        scene::row_frame(scene::pieces_of(outcome, 1), physics::tray_for(1, scene::tray_aspect(scene.view))),
        scene.theme.dice);
    for (scene::DieInFrame& die : scene.frame.dice) {
        die.piece.critical = critical;
        if (!viewer.still)
            die.effect_age = std::min(age, scene::effect_seconds);
    }
    scene.view.crop = {};
    scene.tags.clear();
    scene.card.reset();
    return scene;
}

} // namespace diecast::table
