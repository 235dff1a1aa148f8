#pragma once

#include "ui/kit/kit.hpp"
#include "ui/state/state.hpp"

namespace diecast::ui {

/// The table itself, under the pointer: a click skips, and a drag throws. Draw it after all that lies on it.
void draw_table_panel(Kit& kit, State& state, const scene::Rect& area);

} // namespace diecast::ui
