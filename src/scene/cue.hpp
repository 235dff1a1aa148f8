// The sound of an effect.
#pragma once

#include "scene/effects.hpp"

#include <vector>

namespace diecast::scene {

/// Mono samples, at `samples_per_second`, which begin as the effect does. None for `Effect::none`.
std::vector<float> synthesise(Effect effect, dice::Critical critical);

} // namespace diecast::scene
