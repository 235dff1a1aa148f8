#include "solids/solid.hpp"

#include <algorithm>

namespace diecast::solids {

std::size_t side_up(const Solid& solid, glm::quat orientation) {
    const glm::vec3 up = glm::conjugate(orientation) * glm::vec3(0, 0, 1);
    const auto best =
        std::ranges::max_element(solid.sides, {}, [&](const Side& side) { return glm::dot(side.up, up); });
    return static_cast<std::size_t>(best - solid.sides.begin());
}

} // namespace diecast::solids
