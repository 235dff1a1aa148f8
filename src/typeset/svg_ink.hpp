// The colours and gradients with which an SVG's shapes are filled and stroked.
#pragma once

#include "typeset/svg_canvas.hpp"

namespace diecast::typeset::svg {

/// Sets Cairo's source for a shape whose bounds are `box`. `coat` is "fill" or "stroke". Gives false if there
/// is nothing to paint with.
bool set_ink(Canvas& canvas, const std::string& coat, std::string_view usual, const Scope& scope,
             const Box& box);

} // namespace diecast::typeset::svg
