// An effect that is being tried in the settings, with no roll.
#pragma once

#include "scene/scene.hpp"
#include "table/series.hpp"

namespace diecast::table {

struct EffectTrial {
    dice::Critical critical{};
    int number = 0;              ///< Each trial has the next.
    std::optional<double> since; ///< Nothing until the first `advance`.
    float age = 0;               ///< In seconds.

    /// False once it is over.
    bool advance(double now);
    /// A d20 that shows the effect takes the place of the scene's dice.
    scene::Scene shown_in(scene::Scene scene, Viewer viewer) const;
};

} // namespace diecast::table
