#pragma once

#include "ui/kit/kit.hpp"
#include "ui/state/state.hpp"

namespace diecast::ui {

/// Makes a button of the card, which the renderer draws: it rolls again, and shows every die.
void draw_result_panel(Kit& kit, State& state, const scene::View& view);

} // namespace diecast::ui
