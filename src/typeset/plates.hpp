// What the pictures of the card, the tags and the list have in common: their colours, plates and marks.
#pragma once

#include "scene/card_inks.hpp"
#include "typeset/layout.hpp"
#include "typeset/text_picture.hpp"

#include <glm/vec2.hpp>

namespace diecast::typeset {

using Inks = scene::CardInks;

inline Inks inks_of(const Look& look) {
    return scene::inks_of(look.style, look.high_contrast);
}

struct InkedLine {
    Layout layout;
    scene::Colour colour;
};

Layout one_line(const Context& context, std::string_view text, Font font);
/// Ends it in "…" if it is wider.
void limit_to(Layout& layout, double width, int lines = 1);

/// The plate is opaque so that the text can be read, and has an edge so that it shows on a video of its
/// colour.
void draw_plate(cairo_t* cairo, const Inks& inks, glm::dvec2 centre, glm::dvec2 size, double band);

/// Too pale for a chroma key to cut away.
scene::Colour verdict_colour(bool success);
/// For what is written on that.
inline constexpr scene::Colour verdict_ink = scene::rgb(scene::panel_hex);
/// A tick or a cross, in the colour that was last set.
void draw_mark(cairo_t* cairo, bool success, glm::dvec2 centre, double radius);

} // namespace diecast::typeset
