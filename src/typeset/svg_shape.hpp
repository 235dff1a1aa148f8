// Fills and strokes one of an SVG's shapes.
#pragma once

#include "typeset/svg_canvas.hpp"

namespace diecast::typeset::svg {

/// Gives the box of the shape, in its own coordinates.
Box paint_shape(Canvas& canvas, const Scope& scope);

} // namespace diecast::typeset::svg
