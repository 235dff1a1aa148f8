// How each die leaves the hand.
#pragma once

#include "physics/entry.hpp"

namespace diecast::physics {

inline bool is_coin(const solids::Solid& solid) {
    return solid.sides.size() == 2;
}

struct Launch {
    int step = 0;
    Pose pose;
    glm::vec3 velocity{};
    glm::vec3 spin{}; ///< Radians a second, about the tray's axes.
};

/// One launch for each die, aimed so that the dice end spread over the free floor. The first is at step 0,
/// and no two dice meet before they are inside the wall.
std::vector<Launch> aim(const WaveRequest& request, const Entry& entry, Random& random);

} // namespace diecast::physics
