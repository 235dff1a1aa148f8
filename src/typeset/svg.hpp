// Draws an SVG with SDL_image. Its reader skips what it does not know without a word, and trusts its input.
// So it never sees the user's file, but only plain shapes that are written afresh from it.
#pragma once

#include "scene/image.hpp"

#include <string_view>

namespace diecast::typeset {

/// The longer side is `side` pixels. What would be drawn wrongly, or slowly, is an error that names the cause
/// and the way out.
Result<scene::Image> draw_svg(std::string_view bytes, int side);

} // namespace diecast::typeset
