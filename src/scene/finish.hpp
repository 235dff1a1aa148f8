// The colours of one die, as shaders/die.vert takes them.
#pragma once

#include "scene/frame.hpp"
#include "scene/theme.hpp"

#include <glm/vec4.hpp>

namespace diecast::scene {

/// Colours are linear.
struct Instance {
    glm::vec4 place{}; ///< Position and scale.
    glm::vec4 turn{};  ///< A quaternion, with w last.
    glm::vec4 body{};  ///< Colour, and how far it has dimmed.
    glm::vec4 ink{};   ///< Colour, and how far it has landed.
    glm::vec4 glow{};  ///< Colour, and a number that makes its grain its own.
};

Instance instance_of(const DieInFrame& die, const Theme& theme);

Colour glow_of(dice::Critical critical);

/// The light that the floor throws back up, in linear colour. It is neutral where the floor is not known.
glm::vec3 floor_light(const Theme& theme, bool transparent);

/// Numerals above this height, over a resting die's centre, are the ones that are read.
float read_height(const solids::Solid& solid);

} // namespace diecast::scene
