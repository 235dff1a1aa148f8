// Our own drawings. Good symbols are open or point up, and bad ones are heavy or point down.
// None may become another when its die is turned, which is why failure is not a cross: that would be a plus.
#include "scene/outline.hpp"

#include <cmath>
#include <numbers>

namespace diecast::scene {
namespace {

constexpr float pi = std::numbers::pi_v<float>;

/// `turns` is measured clockwise from the top.
glm::vec2 polar(float radius, float turns) {
    return radius * glm::vec2(std::sin(2 * pi * turns), std::cos(2 * pi * turns));
}

Contour star(int points, float outer, float inner, float turns = 0) {
    Contour contour;
    for (int i = 0; i < 2 * points; ++i)
        contour.push_back(polar(i % 2 == 0 ? outer : inner,
                                turns + static_cast<float>(i) / static_cast<float>(2 * points)));
    return contour;
}

Contour circle(float radius) {
    return star(24, radius, radius);
}

Contour bar(float half_width, float half_height) {
    return {{-half_width, -half_height},
            {half_width, -half_height},
            {half_width, half_height},
            {-half_width, half_height}};
}

Contour spokes(int arms, float reach, float half_stroke, float turns) {
    const float armpit = half_stroke / std::tan(pi / static_cast<float>(arms));
    Contour contour;
    for (int arm = 0; arm < arms; ++arm) {
        const glm::vec2 out = polar(1, turns + static_cast<float>(arm) / static_cast<float>(arms));
        const glm::vec2 side = glm::vec2(out.y, -out.x) * half_stroke;
        contour.insert(contour.end(), {out * reach - side, out * reach + side, out * armpit + side});
    }
    return contour;
}

Contour arrowhead() {
    return {{0, 0.52f}, {0.5f, -0.48f}, {0, -0.27f}, {-0.5f, -0.48f}};
}

Contour circling_arrow() {
    constexpr int steps = 16;
    constexpr float from = 0.24f;
    constexpr float to = 0.97f;
    const auto along = [&](int step) { return from + (to - from) * static_cast<float>(step) / steps; };
    Contour contour;
    for (int step = 0; step <= steps; ++step)
        contour.push_back(polar(0.48f, along(step)));
    contour.insert(contour.end(), {polar(0.64f, to), polar(0.48f, to + 0.16f), polar(0.1f, to)});
    for (int step = steps; step >= 0; --step)
        contour.push_back(polar(0.28f, along(step)));
    return contour;
}

} // namespace

Outline symbol_outline(char symbol) {
    switch (symbol) {
    case '-': return {bar(0.46f, 0.105f)};
    case '+': return {spokes(4, 0.46f, 0.105f, 0)};
    case 'S': return {star(5, 0.57f, 0.25f)};
    case 'F': return {spokes(3, 0.56f, 0.13f, 0.5f)};
    case 'A': return {arrowhead()};
    case 'T': return {star(3, 0.62f, 0.31f, 0.5f), star(3, 0.24f, 0.12f, 0.5f)};
    case 'X': return {circle(0.62f), circle(0.52f), star(5, 0.45f, 0.2f)};
    case 'Y': return {circle(0.62f), circle(0.52f), spokes(3, 0.39f, 0.095f, 0.5f)};
    case 'L': return {circle(0.48f), circle(0.33f)};
    case 'D': return {circle(0.48f)};
    case underline: return {bar(0.34f, 0.055f)};
    case cross_mark: return {spokes(4, 0.52f, 0.115f, 0.125f)};
    case again_mark: return {circling_arrow()};
    case burst_mark: return {star(8, 0.64f, 0.3f)};
    case tick_mark:
        return {{{-0.52f, -0.02f},
                 {-0.35f, 0.15f},
                 {-0.14f, -0.07f},
                 {0.36f, 0.43f},
                 {0.53f, 0.26f},
                 {-0.14f, -0.41f}}};
    default: return {};
    }
}

} // namespace diecast::scene
