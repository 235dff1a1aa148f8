// Changes to a whole frame once it is laid out, which no panel need know of.
#pragma once

#include <imgui.h>

namespace diecast::ui {

/// Puts a starker colour in place of each of the palette's. Others, such as a swatch's, are left alone.
void raise_contrast(ImDrawData& frame);

void fade(ImDrawData& frame, float opacity);

} // namespace diecast::ui
