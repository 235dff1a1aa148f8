#pragma once

#include "ui/kit/kit.hpp"
#include "ui/state/state.hpp"

namespace diecast::ui {

/// What the formula in the box means, or what is wrong with it.
void draw_reading_panel(Kit& kit, State& state);

} // namespace diecast::ui
