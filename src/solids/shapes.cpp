#include "solids/shapes.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace diecast::solids {
namespace {

constexpr float phi = std::numbers::phi_v<float>;
constexpr float pi = std::numbers::pi_v<float>;

/// Every distinct point made from `seeds` by changing signs and cycling coordinates.
Points orbit(const Points& seeds) {
    Points points;
    for (glm::vec3 seed : seeds) {
        for (int cycle = 0; cycle < 3; ++cycle, seed = {seed.y, seed.z, seed.x}) {
            for (unsigned signs = 0; signs < 8; ++signs) {
                const auto sign = [&](unsigned bit) { return (signs & bit) != 0 ? -1.f : 1.f; };
                const glm::vec3 point = seed * glm::vec3(sign(1), sign(2), sign(4));
                if (std::ranges::find(points, point) == points.end())
                    points.push_back(point);
            }
        }
    }
    return points;
}

glm::vec3 on_circle(int step, int steps, float height) {
    const float angle = 2 * pi * static_cast<float>(step) / static_cast<float>(steps);
    return {std::cos(angle), std::sin(angle), height};
}

} // namespace

Points tetrahedron() {
    return {{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}};
}

Points cube() {
    return orbit({{1, 1, 1}});
}

Points octahedron() {
    return orbit({{1, 0, 0}});
}

Points dodecahedron() {
    return orbit({{1, 1, 1}, {0, 1 / phi, phi}});
}

Points icosahedron() {
    return orbit({{0, 1, phi}});
}

Points deltoidal_icositetrahedron() {
    constexpr float root2 = std::numbers::sqrt2_v<float>;
    return orbit({{1, 0, 0}, {0, 1 / root2, 1 / root2}, glm::vec3((2 * root2 + 1) / 7)});
}

Points rhombic_triacontahedron() {
    return orbit({{1, 1, 1}, {0, 1 / phi, phi}, {0, phi, 1}});
}

Points trapezohedron(int faces, float pole_height) {
    // The one zigzag of the equator at which each kite is flat.
    const float cosine = std::cos(2 * pi / static_cast<float>(faces));
    const float zigzag = pole_height * (1 - cosine) / (1 + cosine);
    Points points{{0, 0, pole_height}, {0, 0, -pole_height}};
    for (int i = 0; i < faces; ++i)
        points.push_back(on_circle(i, faces, i % 2 == 0 ? zigzag : -zigzag));
    return points;
}

Points bipyramid(int faces, float pole_height) {
    Points points{{0, 0, pole_height}, {0, 0, -pole_height}};
    for (int i = 0; i < faces / 2; ++i)
        points.push_back(on_circle(i, faces / 2, 0));
    return points;
}

Points coin(float thickness) {
    constexpr int corners = 24;
    Points points;
    for (int i = 0; i < corners; ++i) {
        points.push_back(on_circle(i, corners, thickness / 2));
        points.push_back(on_circle(i, corners, -thickness / 2));
    }
    return points;
}

} // namespace diecast::solids
