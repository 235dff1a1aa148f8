// The textures that put a die's numerals, pips, words and pictures on its solid's mesh.
#pragma once

#include "scene/glyph.hpp"
#include "scene/image.hpp"
#include "scene/piece.hpp"

namespace diecast::engraving {

/// Both pictures have the cells of scene/atlas.hpp.
struct Atlas {
    /// Alpha is the signed distance to the ink's edge, and colour is the direction in which that grows, in
    /// the solid's frame.
    scene::Image engraving;
    /// Premultiplied colour, to be laid over the face. It is empty unless a picture has colours.
    scene::Image print;
};

/// Equal keys mean equal atlases, whatever the dice are named.
std::string atlas_key(const scene::DieFaces& faces, const scene::Style& style);

/// Whether `Atlas::print` could have anything in it, which only engraving would tell for certain.
bool may_have_print(const scene::DieFaces& faces, const scene::Style& style);

Atlas engrave(const scene::DieFaces& faces, const scene::Style& style, scene::Glyphs& glyphs);

} // namespace diecast::engraving
