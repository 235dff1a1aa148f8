#pragma once

#include "ui/reader/galley.hpp"

namespace diecast::ui {

/// Draws a galley, whose chips and links answer the mouse and the keyboard. Gives the one that was pressed.
std::optional<Hotspot> show(Kit& kit, const Galley& galley, ImVec2 corner, const Source& source);

} // namespace diecast::ui
