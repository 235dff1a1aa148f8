// Where dice come into the tray.
#pragma once

#include "physics/plan.hpp"
#include "physics/random.hpp"

namespace diecast::physics {

/// The wall that a wave comes over: the one behind the middle of the tray, looking along `direction`.
struct Entry {
    glm::vec2 direction{}; ///< Of travel; a unit vector.
    glm::vec2 inward{};    ///< The wall's normal.
    glm::vec2 along{};     ///< The wall's own direction.
    float half_length = 0; ///< Of the wall.
    float half_across = 0; ///< From the wall to the middle of the tray.
    float rim_height = 0;
    float height = 0; ///< Above which a die's centre clears the rim, and any die that lies behind it.

    /// How far inside the wall a point is.
    float depth_of(glm::vec2 point) const { return glm::dot(point, inward) + half_across; }

    /// The place just outside the wall from which a die heads for `target`, moved `aside` along the wall.
    glm::vec2 start_for(glm::vec2 target, float radius, float aside) const;
};

/// A direction that is missing, zero or not finite is chosen by `random`, which favours the tray's length.
Entry choose_entry(const WaveRequest& request, Random& random);

/// The earliest step at which the die at `index`, in a handful of `count`, leaves the hand.
int release_step(std::size_t index, std::size_t count);

} // namespace diecast::physics
