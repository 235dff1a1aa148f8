#include "scene/finish.hpp"

namespace diecast::scene {

Instance instance_of(const DieInFrame& die, const Theme& theme) {
    const Colour body = die.piece.colour.value_or(theme.colour);
    const glm::quat turn = die.pose.orientation;
    return {
        .place = {die.pose.position, die.scale},
        .turn = {turn.x, turn.y, turn.z, turn.w},
        .body = {to_linear(body), die.piece.marks.dimmed() ? die.marked : 0},
        .ink = {to_linear(ink_for(body, theme.ink)), die.landed},
        .glow = {to_linear(glow_of(die.piece.critical)) * die.marked, static_cast<float>(die.piece.number)},
    };
}

Colour glow_of(dice::Critical critical) {
    switch (critical) {
    case dice::Critical::success: return rgb(0x3dff7a);
    case dice::Critical::failure: return rgb(0xff2418);
    case dice::Critical::none: break;
    }
    return Colour{0};
}

glm::vec3 floor_light(const Theme& theme, bool transparent) {
    return transparent || theme.surface_image ? glm::vec3(0.1f) : to_linear(theme.surface_colour);
}

float read_height(const solids::Solid& solid) {
    // The middle of a d4's face is a ninth of its radius up, and the numeral at its tip is above that.
    return solid.sides.front().face ? solid.rest_height - 0.01f : solid.radius / 9 + 0.07f;
}

} // namespace diecast::scene
