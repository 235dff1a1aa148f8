#include "game/moment.hpp"

#include "scene/rows.hpp"

#include <algorithm>

namespace diecast::game {
namespace {

scene::Effect effect_named(std::string_view name, std::span<const scene::Effect> choices) {
    const auto found = std::ranges::find(choices, name, scene::name_of);
    return found == choices.end() ? choices.front() : *found;
}

} // namespace

scene::Effects effects_of(const Preferences& preferences) {
    return {effect_named(preferences.critical_effect, scene::critical_effects),
            effect_named(preferences.fumble_effect, scene::fumble_effects)};
}

scene::Scene with_moment(scene::Scene scene, const table::Table& table, table::Viewer viewer,
                         const Preferences& preferences) {
    scene.effects = effects_of(preferences);
    if (const auto [close_up, progress] = table.close_up(viewer); close_up)
        return scene::with_close_up(std::move(scene), *close_up, progress);
    return scene;
}

scene::Scene with_trial(scene::Scene scene, const table::Table& table, table::Viewer viewer) {
    const std::optional<table::Trial>& trial = table.trial();
    if (!trial)
        return scene;
    const std::int64_t face = trial->critical == dice::Critical::success ? 20 : 1;
    dice::Outcome outcome;
    outcome.groups.push_back({.kind = {.high = 20}, .dice = {{.face = face, .value = face, .kept = true}}});
    scene.frame = scene::with_style(
        scene::row_frame(scene::pieces_of(outcome, 1), physics::tray_for(1, scene::tray_aspect(scene.view))),
        scene.theme.dice);
    for (scene::DieInFrame& die : scene.frame.dice) {
        die.piece.critical = trial->critical;
        if (!viewer.still)
            die.effect_age = std::min(trial->age, scene::effect_seconds);
    }
    scene.view.crop = {};
    scene.tags.clear();
    scene.card.reset();
    return scene;
}

} // namespace diecast::game
