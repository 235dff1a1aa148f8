// Widgets that choose a value.
#pragma once

#include "scene/colour.hpp"
#include "ui/kit/kit.hpp"

#include <span>

namespace diecast::ui {

/// A switch with its label. Gives the value that it now has.
bool toggle(Kit& kit, const Box& box, const char* id, std::string_view label, bool on);

struct Scale {
    float least = 0;
    float most = 1;
    float step = 0.05f;
};

/// Takes a row of the page, and gives the value that it now has. `shown` is the value in words.
float slider(Kit& kit, const char* id, std::string_view label, std::string_view shown, float value,
             const Scale& scale);

// These give the place of the option that was picked in this frame, if one was.

/// A button that opens a list.
std::optional<std::size_t> dropdown(Kit& kit, const Box& box, const char* id,
                                    std::span<const std::string> options, std::size_t chosen);

/// Buttons side by side, in as many rows of the page as they need.
std::optional<std::size_t> chips(Kit& kit, const char* id, std::span<const std::string> options,
                                 std::optional<std::size_t> chosen, std::size_t columns);

/// A round patch of colour. Gives true when it is pressed.
bool swatch(Kit& kit, const Box& box, const char* id, std::string_view name, scene::Colour colour,
            bool chosen);

} // namespace diecast::ui
