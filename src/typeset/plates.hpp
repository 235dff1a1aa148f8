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
/// Sets a size that was worked out to fit, in whole pixels, since Pango keeps a font for every size it has
/// seen.
void refit(Layout& layout, Font font);
/// Ends it in "…" if it is wider.
void limit_to(Layout& layout, double width, int lines = 1);

/// The plate is opaque so that the text can be read, and has an edge so that it shows on a video of its
/// colour.
void draw_plate(cairo_t* cairo, const Inks& inks, glm::dvec2 centre, glm::dvec2 size, double band);

/// For what is written on a verdict's ground.
inline constexpr scene::Colour verdict_ink = scene::rgb(scene::panel_hex);
/// A verdict's ground. Its ends tell the tone without colour: pointed for a critical, round for a success,
/// one round and one square if mixed, square for a failure and notched for a fumble.
void draw_tone_ground(cairo_t* cairo, dice::Tone tone, glm::dvec2 centre, glm::dvec2 size);
/// A star, a tick, two waves, a cross or an exclamation mark, in `verdict_ink`.
void draw_tone_mark(cairo_t* cairo, dice::Tone tone, glm::dvec2 centre, double radius);

} // namespace diecast::typeset
