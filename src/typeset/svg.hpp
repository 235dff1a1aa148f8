// Draws an SVG's shapes with Cairo.
#pragma once

#include "scene/image.hpp"

#include <string_view>

namespace diecast::typeset {

/// The longer side is `side` pixels. What would be drawn wrongly, or slowly, is an error that names the cause
/// and the way out.
Result<scene::Image> draw_svg(std::string_view bytes, int side);

} // namespace diecast::typeset
