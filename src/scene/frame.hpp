// The dice at one instant.
#pragma once

#include "physics/wave.hpp"
#include "scene/effects.hpp"
#include "scene/piece.hpp"
#include "scene/theme.hpp"

namespace diecast::scene {

struct DieInFrame {
    Piece piece; ///< It says which die of the roll this is, and has only the marks that may be seen yet.
    physics::Pose pose;
    float scale = 1;
    float landed = 0;      ///< From 0 in flight to 1 at rest: the side that is read stands out.
    float marked = 0;      ///< From 0 to 1, as its marks, dimming and glow fade in.
    std::int64_t roll = 0; ///< The id of the roll that it belongs to.
    Style style;           ///< A piece with a colour of its own keeps that.
    float effect_age =
        effect_seconds; ///< Seconds into the effect of a critical die. At the last it is still.

    bool operator==(const DieInFrame&) const = default;
};

struct Frame {
    physics::Tray tray;
    std::vector<DieInFrame> dice;

    bool operator==(const Frame&) const = default;
};

/// The frame with each die in its piece's own style, or else in `usual`.
inline Frame with_style(Frame frame, const Style& usual) {
    for (DieInFrame& die : frame.dice)
        die.style = die.piece.style ? *die.piece.style : usual;
    return frame;
}

} // namespace diecast::scene
