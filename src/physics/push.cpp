#include "physics/push.hpp"

#include "physics/tuning.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace diecast::physics {
namespace {

/// The distance to the nearest wall or die.
float room_at(glm::vec2 place, std::span<const Landed> others, Tray tray) {
    float room = std::min(tray.half_width - std::abs(place.x), tray.half_depth - std::abs(place.y));
    for (const Landed& other : others)
        room = std::min(room, glm::distance(place, glm::vec2(other.pose.position)) - other.solid->radius);
    return room;
}

/// The move that best trades room at its end against its length.
glm::vec2 way_out(const Landed& die, std::span<const Landed> others, Tray tray, int earlier) {
    constexpr int ways = 20;
    glm::vec2 best{};
    float best_merit = std::numeric_limits<float>::lowest();
    for (int ring = 0; ring < 3; ++ring) {
        const float distance = tuning::push_distance * static_cast<float>(1 + ring + std::min(earlier, 2));
        for (int way = 0; way < ways; ++way) {
            const float angle = glm::two_pi<float>() * static_cast<float>(way) / ways;
            const glm::vec2 move = distance * glm::vec2(std::cos(angle), std::sin(angle));
            const float spare =
                room_at(glm::vec2(die.pose.position) + move, others, tray) - die.solid->radius;
            const float merit = std::min(spare, spare / 8) - distance / 6;
            if (merit > best_merit) {
                best = move;
                best_merit = merit;
            }
        }
    }
    return best;
}

} // namespace

Push push_clear(const Landed& die, std::span<const Landed> others, Tray tray, int earlier) {
    const glm::vec2 move = way_out(die, others, tray, earlier);
    const float lift = tuning::push_lift * std::sqrt(glm::length(move));
    const glm::vec2 velocity = move / (2 * lift / tuning::gravity + 0.03f);
    return {.velocity = {velocity, lift}, .spin = glm::vec3(-velocity.y, velocity.x, 0) / die.solid->radius};
}

} // namespace diecast::physics
