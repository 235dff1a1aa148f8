#include "physics/align.hpp"

#include <cassert>
#include <optional>

namespace diecast::physics {

glm::quat turn_to_show(const solids::Solid& solid, glm::quat rest, std::span<const std::size_t> wanted) {
    const glm::vec3 landed = solid.sides[solids::side_up(solid, rest)].up;
    std::optional<glm::quat> best;
    float best_uprightness = -2;
    for (const std::size_t index : wanted) {
        const solids::Side& side = solid.sides.at(index);
        for (const glm::quat turn : solid.symmetries) {
            if (glm::dot(turn * side.up, landed) < 0.999f)
                continue;
            const float uprightness = (rest * turn * side.numeral_up).y;
            if (uprightness > best_uprightness) {
                best = turn;
                best_uprightness = uprightness;
            }
        }
    }
    assert(best && "a fair solid can put any side on top");
    return *best;
}

} // namespace diecast::physics
