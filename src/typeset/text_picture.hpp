// Text drawn into a picture with a transparent background: labels, the result card, tags and the list.
#pragma once

#include "scene/card.hpp"
#include "scene/theme.hpp"

#include <compare>
#include <span>

namespace diecast::typeset {

/// Some of a user's text, in any script.
struct Label {
    std::string text;
    int pixels_to_the_em = 14;
    bool strong = false;
    int most_width = 4096;
    int most_lines = 1;

    auto operator<=>(const Label&) const = default;
};

/// Draws it in white. The picture is as large as the text.
scene::Image draw_label(const Label& label);

struct Look {
    bool is_overlay = false; ///< The picture may lie over anything.
    bool high_contrast = false;
    scene::CardStyle style;

    /// Otherwise the card lies on the dark table, which the usual inks suit.
    bool needs_plates() const { return is_overlay || style.plate; }

    bool operator==(const Look&) const = default;
};

/// The card reads along the bottom of the picture, or after each quarter turn along the next side,
/// anticlockwise.
scene::Image draw_card(const scene::Card& card, int width, int height, int quarter_turns = 0,
                       const Look& look = {});

/// A tag on its plate. The picture is no wider than its text needs.
scene::Image draw_tag(const scene::Summary& summary, int most_width, int height, const Look& look);

/// The list of recent rolls, each on a plate. Its rows get lower, and in a wide picture take several columns,
/// so that all fit.
scene::Image draw_list(std::span<const scene::ListSection> list, int width, int height, const Look& look);

} // namespace diecast::typeset
