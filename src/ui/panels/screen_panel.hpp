#pragma once

#include "ui/kit/kit.hpp"
#include "ui/state/state.hpp"

namespace diecast::ui {

/// Rows of the settings page, under their own headings: full screen, the audience window and speech.
void draw_screen_panel(Kit& kit, State& state);

} // namespace diecast::ui
