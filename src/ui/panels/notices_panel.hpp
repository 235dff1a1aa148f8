#pragma once

#include "ui/kit/kit.hpp"
#include "ui/state/state.hpp"

namespace diecast::ui {

/// The earliest problem that the user has yet to dismiss.
void draw_notices_panel(Kit& kit, State& state);

} // namespace diecast::ui
