#include "physics/plan.hpp"
#include "physics/tuning.hpp"

#include <algorithm>
#include <cmath>

namespace diecast::physics {
namespace {

/// Lengths taken off each dimension, since the strip along the walls holds fewer dice.
constexpr float border = 1;

float clamp_or(float value, float low, float high, float if_not_a_number) {
    return std::isnan(value) ? if_not_a_number : std::clamp(value, low, high);
}

/// The depth d at which (aspect d - border)(d - border) is the room that `dice` need.
float depth_to_hold(float dice, float aspect) {
    const float room = dice * tuning::least_area_per_die;
    const float half_sum = border * (aspect + 1) / 2;
    return (half_sum + std::sqrt(half_sum * half_sum + aspect * (room - border * border))) / aspect;
}

} // namespace

Tray tray_for(std::size_t dice, float aspect, float die_size) {
    aspect = clamp_or(aspect, 0.4f, 4.5f, 16.f / 9);
    die_size = clamp_or(die_size, 0.6f, 1.6f, 1);
    const auto count = static_cast<float>(dice);
    const float for_a_few =
        std::lerp(tuning::least_tray_area, tuning::usual_tray_area, std::clamp((count - 1) / 7, 0.f, 1.f));
    const float area = std::max(for_a_few, count * tuning::area_per_die);
    const float with_later_waves = count * 1.15f + 2.5f;
    const float depth =
        std::max({std::sqrt(area / aspect) / die_size, depth_to_hold(with_later_waves, aspect),
                  tuning::least_tray_side / std::min(aspect, 1.f)});
    return {.half_width = depth * aspect / 2, .half_depth = depth / 2};
}

std::size_t capacity(Tray tray) {
    const float width = std::max(0.f, 2 * tray.half_width - border);
    const float depth = std::max(0.f, 2 * tray.half_depth - border);
    return static_cast<std::size_t>(width * depth / tuning::least_area_per_die);
}

} // namespace diecast::physics
