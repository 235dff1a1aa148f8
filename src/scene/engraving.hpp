#pragma once

#include "scene/design.hpp"
#include "scene/glyph.hpp"
#include "scene/image.hpp"

namespace diecast::scene {

/// The distance, either way from a numeral's edge, that an engraving's alpha spans. shaders/die.frag agrees.
inline constexpr float engraving_range = 0.07f;

/// A design's labels as a texture for its solid's mesh. Alpha is the signed distance to the nearest numeral's
/// edge, and colour is the direction in which that grows, in the solid's frame.
Image engrave(const Design& design, Glyphs& glyphs);

} // namespace diecast::scene
