// Pictures, words and symbols, drawn as pixels and parted into what is engraved and what is printed.
#pragma once

#include "diecast/dice/die_kind.hpp"
#include "engraving/fit.hpp"
#include "scene/image.hpp"

namespace diecast::engraving {

/// Both pictures are of one size, and cropped to what is in them.
struct Stamp {
    scene::Image ink;   ///< Only its alpha counts.
    scene::Image print; ///< Empty if there is no colour.
    float tallest = 0;  ///< The most that its longer side may be, in heights of a numeral.

    glm::vec2 size() const { return {ink.width, ink.height}; }
    float longer_side() const { return static_cast<float>(std::max(ink.width, ink.height)); }
    /// With its longer side as the unit.
    Silhouette silhouette() const;
};

/// Art in black, white or one grey is engraved, and any other keeps its colours: they may be all that tells
/// two faces apart. None if it cannot be drawn, or shows nothing.
std::optional<Stamp> picture_stamp(const scene::Artwork& artwork);

/// The words on one line, and on each greater number of lines that they can be broken into. Colour emoji are
/// printed. None if they show nothing.
std::vector<Stamp> word_stamps(std::string_view words, scene::Typeface typeface);

/// None unless there are one to four, and each has a built-in picture.
std::optional<Stamp> symbols_stamp(const dice::Tallies& symbols);

/// The same picture in another size.
scene::Image resized(const scene::Image& image, glm::ivec2 size);

} // namespace diecast::engraving
