#pragma once

#include "ui/kit/kit.hpp"
#include "ui/state/state.hpp"

namespace diecast::ui {

/// Rows of the settings page, under their own headings: full screen, the audience window and speech.
void draw_screen_panel(Kit& kit, State& state);

/// One row. `number` is from 1, and `unchosen` says what 0 means.
void choose_monitor(Kit& kit, const char* id, int& number, const char* unchosen = "Wherever it is");

} // namespace diecast::ui
