// What the dice and the table are made of.
#pragma once

#include "scene/image.hpp"
#include "scene/style.hpp"

#include <glm/vec4.hpp>

#include <array>
#include <memory>

namespace diecast::scene {

enum class Surface : std::uint8_t { felt, leather, wood, slate };
inline constexpr std::array<std::string_view, 4> surface_names{"felt", "leather", "wood", "slate"};

/// The colour that a surface has unless a theme or the user chooses another.
constexpr Colour usual_colour(Surface surface) {
    constexpr std::array colours{rgb(0x1b5e43), rgb(0x54301f), rgb(0xb98d5c), rgb(0x363c45)};
    return colours.at(static_cast<std::size_t>(surface));
}

/// What the tray's rim is made of.
enum class Rim : std::uint8_t { wood, leather, metal, lacquer };
inline constexpr std::array<std::string_view, 4> rim_names{"wood", "leather", "metal", "lacquer"};

/// The colour that a rim has unless a theme or the user chooses another.
constexpr Colour usual_colour(Rim rim) {
    constexpr std::array colours{rgb(0x67432b), rgb(0x3a2019), rgb(0xb9bcc4), rgb(0x16161b)};
    return colours.at(static_cast<std::size_t>(rim));
}

/// All but the pips, which come last.
inline constexpr std::size_t lettered_typefaces = typeface_names.size() - 1;

/// The look of the card, the tags and the list. A colour that is left out is the usual one.
struct CardStyle {
    std::optional<Colour> plate;
    std::optional<Colour> text;
    std::optional<Colour> accent;
    Typeface typeface = Typeface::sans;
    SharedArtwork logo;

    bool operator==(const CardStyle&) const = default;
};

struct Theme {
    std::string name;
    Style dice; ///< For dice that nothing else gives a style. The user's accent colour replaces its colour.
    Surface surface = Surface::felt;
    Colour surface_colour = usual_colour(Surface::felt);
    std::shared_ptr<const Image> surface_image; ///< Covers the floor in place of `surface`.
    std::filesystem::path surface_file;         ///< Where that is read from, once the theme is used.
    Rim rim = Rim::wood;
    std::optional<Colour> rim_colour; ///< Nothing: the material's own.
    CardStyle card;

    /// As shaders/tray.frag takes it.
    glm::vec4 rim_look() const {
        return {to_linear(rim_colour.value_or(usual_colour(rim))), static_cast<float>(rim)};
    }

    bool operator==(const Theme&) const = default;
};

} // namespace diecast::scene
