#pragma once

#include "ui/kit/kit.hpp"

namespace diecast::ui {

/// The list of shortcuts. Takes the rest of the page.
void draw_keys_panel(Kit& kit);

} // namespace diecast::ui
