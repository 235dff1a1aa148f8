// What the preferences make of the moment when dice land: the close-up and the effects.
#pragma once

#include "game/preferences.hpp"
#include "scene/scene.hpp"

namespace diecast::game {

/// A name that is no choice gives the default.
scene::Effects effects_of(const Preferences& preferences);

/// Gives a scene of the table its effects, and its close-up as far as the view has eased in.
scene::Scene with_moment(scene::Scene scene, const table::Table& table, table::Viewer viewer,
                         const Preferences& preferences);

/// While an effect is being tried, a d20 that shows it takes the place of the table's dice.
scene::Scene with_trial(scene::Scene scene, const table::Table& table, table::Viewer viewer);

} // namespace diecast::game
