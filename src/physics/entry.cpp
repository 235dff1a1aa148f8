#include "physics/entry.hpp"

#include "physics/tuning.hpp"

#include <algorithm>

namespace diecast::physics {
namespace {

glm::vec2 choose_direction(const WaveRequest& request, Random& random) {
    const float length = request.direction ? std::hypot(request.direction->x, request.direction->y) : 0;
    if (std::isnormal(length))
        return *request.direction / length;
    const float forward = random.chance(0.5f) ? 1 : -1;
    const float sideways = random.within(0.8f);
    const glm::vec2 half(request.tray.half_width, request.tray.half_depth);
    return glm::normalize(half *
                          (half.x >= half.y ? glm::vec2(forward, sideways) : glm::vec2(sideways, forward)));
}

} // namespace

glm::vec2 Entry::start_for(glm::vec2 target, float radius, float aside) const {
    const float outside = radius + 0.1f;
    const glm::vec2 behind = target - direction * (depth_of(target) + outside) / glm::dot(direction, inward);
    const float room = std::max(0.f, half_length - radius - 0.2f);
    const float place = std::clamp(glm::dot(behind, along), -room, room) + aside;
    // What would overshoot a corner is folded back, so that dice do not queue for the same place.
    const float folded = std::clamp(2 * std::clamp(place, -room, room) - place, -room, room);
    return along * folded - inward * (half_across + outside);
}

Entry choose_entry(const WaveRequest& request, Random& random) {
    const Tray tray = request.tray;
    const glm::vec2 direction = choose_direction(request, random);
    const bool crosses_width =
        std::abs(direction.x) * tray.half_depth >= std::abs(direction.y) * tray.half_width;
    const glm::vec2 inward = crosses_width ? glm::vec2(std::copysign(1.f, direction.x), 0)
                                           : glm::vec2(0, std::copysign(1.f, direction.y));
    const float rim_height = tuning::rim_height * std::min(tray.half_width, tray.half_depth);
    return {.direction = direction,
            .inward = inward,
            .along = {-inward.y, inward.x},
            .half_length = crosses_width ? tray.half_depth : tray.half_width,
            .half_across = crosses_width ? tray.half_width : tray.half_depth,
            .rim_height = rim_height,
            .height = std::max(tuning::entry_height, rim_height + tuning::height_over_rim)};
}

int release_step(std::size_t index, std::size_t count) {
    const float gap = std::min(tuning::release_gap, tuning::longest_pour / static_cast<float>(count));
    return static_cast<int>(static_cast<float>(index) * gap * steps_per_second);
}

} // namespace diecast::physics
