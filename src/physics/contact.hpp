// Where a die touches something, or will within a step. Looking ahead is what stops a fast die from
// sinking into another: the solver is told of the gap before it closes.
#pragma once

#include "physics/body.hpp"

#include <array>

namespace diecast::physics {

struct ContactPoint {
    btVector3 position; ///< On the die.
    float gap = 0;      ///< Negative where the two overlap.
    float closing = 0;  ///< Lengths a second.

    float gap_after_step() const { return gap - closing * step_seconds; }
};

/// Whether the point meets the other surface within this step, fast enough to bounce.
bool is_hit(const ContactPoint& point);

struct Contact {
    btVector3 normal; ///< Toward the die.
    std::array<ContactPoint, 4> points;
    std::size_t count = 0; ///< Zero if nothing is near.

    std::span<const ContactPoint> used() const { return std::span(points).first(count); }
};

/// All points p for which dot(normal, p) >= offset are free.
struct Plane {
    btVector3 normal;
    float offset = 0;
};

/// Tests every corner, so that a die which lands flat is held at once by its whole face.
Contact contact_with(const Body& die, const Plane& plane);

Contact contact_with(const Body& die, const Body& other);

} // namespace diecast::physics
