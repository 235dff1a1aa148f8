#pragma once

#include "scene/colour.hpp"

#include <array>

namespace diecast::ui {

struct KeyColour {
    const char* name;
    scene::Colour colour;
};

/// Those that OBS's Chroma Key filter offers by name. The first serves where none was chosen.
inline constexpr auto key_colours = std::to_array<KeyColour>(
    {{"Green", scene::rgb(0x00ff00)}, {"Blue", scene::rgb(0x0099ff)}, {"Magenta", scene::rgb(0xff00ff)}});

} // namespace diecast::ui
