// The colours of the card, the tags and the list, which the window and the overlay page share.
#pragma once

#include "diecast/dice/outcome.hpp"
#include "scene/theme.hpp"

namespace diecast::scene {

struct CardInks {
    Colour total = rgb(0xfff8ec);
    Colour text = rgb(0xf1e9dc);
    Colour dim = rgb(0xb9ae9f);
    Colour accent = rgb(0xe2bb6b);
    Colour warning = rgb(0xffb066);
    Colour good = rgb(0x6ff09a);
    Colour bad = rgb(0xff7a70);
    Colour plate = rgb(panel_hex);
    Colour edge = rgb(0x8a7148);

    /// Green for a critical, and red for a fumble.
    Colour for_critical(dice::Critical critical, Colour otherwise) const;
};

/// The ground of a verdict, which has dark words whatever the card's colours. It is too pale for a chroma key
/// to cut away.
Colour tone_colour(dice::Tone tone);

/// Each ink is lightened or darkened as far as it needs for 4.5:1 contrast with the plate. High contrast
/// overrules the style.
CardInks inks_of(const CardStyle& style, bool high_contrast = false);

} // namespace diecast::scene
