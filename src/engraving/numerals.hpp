// Numerals and pips. They are drawn from outlines, and so are the same on every machine.
#pragma once

#include "engraving/distance_field.hpp"
#include "engraving/fit.hpp"

namespace diecast::engraving {

/// Digits, a sign, or both.
bool is_numeral(std::string_view text);

/// Sets numerals in one typeface. One unit of a silhouette is the height of a digit.
class Numerals {
public:
    Numerals(scene::Glyphs& glyphs, scene::Typeface typeface) : glyphs_(&glyphs), typeface_(typeface) {}

    /// With any underline. It is as wide for all numerals of one length, so that a die's numerals match.
    glm::vec2 half_size(std::string_view numeral) const;
    void engrave(DistanceField& field, std::string_view numeral, Placement place) const;

private:
    const scene::Glyph& glyph(char character) const { return glyphs_->of(character, typeface_); }

    scene::Glyphs* glyphs_;
    scene::Typeface typeface_;
};

/// Whether it is 1 to 6.
bool has_pips(std::string_view text);
/// The place is that of a square whose side is 1.
void engrave_pips(DistanceField& field, std::string_view numeral, Placement place);

} // namespace diecast::engraving
