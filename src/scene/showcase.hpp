// Close-ups of a few dice, for the galleries and the editors' previews.
#pragma once

#include "scene/scene.hpp"

namespace diecast::scene {

struct Showcase {
    struct Die {
        dice::DieKind kind;
        std::int64_t face = 1; ///< On top, and upright, at an angle of 0.
        bool turns = true;

        bool operator==(const Die&) const = default;
    };

    std::vector<Die> dice; ///< In a row.
    Style style;
    std::map<std::string, SharedArtwork> pictures; ///< On the faces of pack dice, by digest.
    std::optional<Theme> table; ///< Shown whole, with its rim. Nothing: the dice fill the view, on slate.
    glm::ivec2 size{};
    float angle = 0; ///< How far the dice have turned, in radians.

    bool operator==(const Showcase&) const = default;
};

/// A numbered die that shows its highest face.
inline Showcase::Die highest_of(std::int64_t sides) {
    return {{.high = sides}, sides};
}

/// A showcase's dice turn about this line.
inline constexpr glm::vec3 showcase_axis{0.28f, 0.96f, 0};

Scene scene_of(const Showcase& showcase);

} // namespace diecast::scene
