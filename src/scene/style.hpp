// What one die looks like. docs/styles.md describes each field.
#pragma once

#include "scene/artwork.hpp"
#include "scene/colour.hpp"

#include <array>
#include <cstdint>

namespace diecast::scene {

enum class Material : std::uint8_t {
    resin,
    marble,
    metal,
    wood,
    glass,
    plain,
    glitter,
    nebula,
    gemstone,
    pearl,
    frosted,
    bone,
    enamel
};
inline constexpr std::array<std::string_view, 13> material_names{
    "resin",  "marble",   "metal", "wood",    "glass", "plain", "glitter",
    "nebula", "gemstone", "pearl", "frosted", "bone",  "enamel"};

/// Where the second colour lies.
enum class Pattern : std::uint8_t { none, swirl, gradient, split, stripes, speckles, veins, edges };
inline constexpr std::array<std::string_view, 8> pattern_names{"none",    "swirl",    "gradient", "split",
                                                               "stripes", "speckles", "veins",    "edges"};

/// With `pips`, a face that pips do not suit has the numerals of `sans`.
enum class Typeface : std::uint8_t { sans, serif, blackletter, technical, brush, pips };
inline constexpr std::array<std::string_view, 6> typeface_names{"sans",      "serif", "blackletter",
                                                                "technical", "brush", "pips"};

enum class Edges : std::uint8_t { rounded, sharp };
inline constexpr std::array<std::string_view, 2> edges_names{"rounded", "sharp"};

struct Style {
    std::string name;
    Material material = Material::resin;
    Colour colour = rgb(0x9c1428);
    Colour second_colour = rgb(0xf3f1ec); ///< Of the pattern, and of a material's flakes, clouds or metal.
    Pattern pattern = Pattern::none;
    Colour ink = rgb(0xffffff); ///< Used wherever it has enough contrast.
    bool glowing_ink = false;
    float roughness = 0.1f;
    Typeface typeface = Typeface::sans;
    Edges edges = Edges::rounded;
    SharedArtwork logo; ///< Takes the place of the highest numeral.

    bool operator==(const Style&) const = default;
};

/// A built-in font.
struct FontFile {
    std::string_view family; ///< As Fontconfig knows it.
    std::string_view asset;  ///< Its name among the built-in files.
};

constexpr FontFile font_of(Typeface typeface) {
    switch (typeface) {
    case Typeface::serif: return {"Caladea", "typefaces/Caladea-Bold.ttf"};
    case Typeface::blackletter: return {"Blankenburg_UNZ1A", "typefaces/Blankenburg_UNZ1A.ttf"};
    case Typeface::technical: return {"Play", "typefaces/Play-Bold.otf"};
    case Typeface::brush: return {"Kaushan Script", "typefaces/KaushanScript-Regular.otf"};
    case Typeface::sans:
    case Typeface::pips: break;
    }
    return {"Inter", "inter/Inter-Bold.otf"};
}

} // namespace diecast::scene
