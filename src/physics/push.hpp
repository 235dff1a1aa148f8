#pragma once

#include "physics/plan.hpp"

#include <span>

namespace diecast::physics {

struct Push {
    glm::vec3 velocity{};
    glm::vec3 spin{};
};

/// Topples a die that has stopped badly toward the nearest free floor. It is sent farther for each of the
/// `earlier` pushes that failed to free it.
Push push_clear(const Landed& die, std::span<const Landed> others, Tray tray, int earlier);

} // namespace diecast::physics
