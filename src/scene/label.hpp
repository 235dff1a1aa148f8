#pragma once

#include "scene/image.hpp"

#include <compare>

namespace diecast::scene {

/// Some of a user's text, in any script.
struct Label {
    std::string text;
    int pixels_to_the_em = 14;
    bool strong = false;
    int most_width = 4096;
    int most_lines = 1;

    auto operator<=>(const Label&) const = default;
};

/// In white, shaped, from the system's fonts. The picture is as large as the text.
Image draw_label(const Label& label);

} // namespace diecast::scene
