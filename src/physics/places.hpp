// Shares out the free floor, for a throw that is not simulated.
#pragma once

#include "physics/plan.hpp"
#include "physics/random.hpp"

namespace diecast::physics {

/// A die can turn any way here and touch nothing, while its centre stays within `leeway` of this one.
struct Place {
    glm::vec2 centre{};
    float leeway = 0;
};

/// A place for each die: scattered if the tray has room to spare, and packed if not.
std::vector<Place> find_places(const WaveRequest& request, Random& random);

} // namespace diecast::physics
