// The close-up of landed dice. The table says what there is to see, and each view crops its picture to suit
// its own size. assets/web/close_up.js does the same for the pages.
#pragma once

#include "scene/scene.hpp"

#include <span>

namespace diecast::scene {

/// A roll that rests on the table.
struct RestingRoll {
    std::int64_t id = 0;
    std::span<const DieInFrame> dice;
    std::optional<glm::vec2> tag;
    bool is_recent = true; ///< It has not had its reading time.
};

/// Its rectangles are in the box that holds the tray: from -0.5 to 0.5 both ways, with Y downward.
struct CloseUp {
    struct Slide {
        std::int64_t roll = 0;
        std::size_t piece = 0;
        glm::vec2 by{};

        bool operator==(const Slide&) const = default;
    };
    struct TagPlace {
        std::int64_t roll = 0;
        glm::vec2 place{};

        bool operator==(const TagPlace&) const = default;
    };

    float aspect = 1; ///< Of the box.
    float unit = 0;   ///< One length of the floor, in heights of the box.
    Rect all;         ///< Every die and tag.

    // The tight shot, for a small view in which that is not close enough.
    Rect tight;
    std::vector<std::int64_t> left_out; ///< Rolls that have been read.
    /// Up to three dice close ranks, since they may have landed a tray apart. Their tags go with them.
    std::vector<Slide> slides;
    std::vector<TagPlace> tags;

    bool operator==(const CloseUp&) const = default;
};

/// Nothing if there are no dice.
std::optional<CloseUp> close_up_of(std::span<const RestingRoll> rolls, physics::Tray tray);

/// Seconds for which the view eases in, and out.
inline constexpr float ease_in_seconds = 0.7f;
inline constexpr float ease_out_seconds = 0.3f;

/// `progress` runs evenly from 0, for the whole tray, to 1. A view whose dice are large is left as it is.
Scene with_close_up(Scene scene, const CloseUp& close_up, float progress);

} // namespace diecast::scene
