// Each shape is given by its corners, at any size, with its axis of symmetry along Z.
#include "solids/catalogue.hpp"

#include <glm/vec3.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

namespace diecast::solids {
namespace {

using Points = std::vector<glm::vec3>;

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

/// The d4: a square prism with pointed ends. A tetrahedron has no face on top, and from above its numerals
/// are seen nearly edge on. The points are so long that it cannot rest on their faces.
Points crystal() {
    constexpr float shoulder = 1.15f;
    constexpr float tip = 2.6f;
    Points points{{0, 0, tip}, {0, 0, -tip}};
    for (const glm::vec3 corner : orbit({{1, 1, 1}}))
        points.emplace_back(corner.x, corner.y, shoulder * corner.z);
    return points;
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

/// Kites around two poles. It lies with a face up when half of `faces` is odd.
Points trapezohedron(int faces, float pole_height) {
    // The one zigzag of the equator at which each kite is flat.
    const float cosine = std::cos(2 * pi / static_cast<float>(faces));
    const float zigzag = pole_height * (1 - cosine) / (1 + cosine);
    Points points{{0, 0, pole_height}, {0, 0, -pole_height}};
    for (int i = 0; i < faces; ++i)
        points.push_back(on_circle(i, faces, i % 2 == 0 ? zigzag : -zigzag));
    return points;
}

/// Triangles around two poles. It lies with a face up when half of `faces` is even.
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

/// Radii follow a shop-bought set, and grow where more faces need room for their numerals.
std::vector<Solid> make_fair_solids() {
    return {
        make_solid("d2", coin(0.28f), 0.88f, Heading::far_corner),
        make_solid("d4", crystal(), 1.25f, Heading::lengthwise),
        make_solid("d6", cube(), 1.05f, Heading::edge),
        make_solid("d8", octahedron(), 1.05f, Heading::far_corner),
        make_solid("d10", trapezohedron(10, 1.0f), 0.97f, Heading::far_corner),
        make_solid("d12", dodecahedron(), 0.95f, Heading::far_corner),
        make_solid("d14", trapezohedron(14, 1.05f), 1.08f, Heading::far_corner),
        make_solid("d16", bipyramid(16, 1.05f), 1.15f, Heading::far_corner),
        make_solid("d18", trapezohedron(18, 1.05f), 1.15f, Heading::far_corner),
        make_solid("d20", icosahedron(), 1.0f, Heading::far_corner),
        make_solid("d22", trapezohedron(22, 1.05f), 1.2f, Heading::sideways),
        make_solid("d24", deltoidal_icositetrahedron(), 1.08f, Heading::far_corner),
        make_solid("d26", trapezohedron(26, 1.05f), 1.2f, Heading::sideways),
        make_solid("d28", bipyramid(28, 1.05f), 1.2f, Heading::sideways),
        make_solid("d30", rhombic_triacontahedron(), 1.18f, Heading::near_corner),
    };
}

} // namespace

std::span<const Solid> fair_solids() {
    static const std::vector<Solid> solids = make_fair_solids();
    return solids;
}

const Solid* solid_for(std::int64_t values) {
    if (values < 1 || values > 30)
        return nullptr;
    const auto sides = static_cast<std::size_t>(values % 2 == 0 ? values : 2 * values);
    return sides <= 30 ? &fair_solids()[sides / 2 - 1] : nullptr;
}

const Solid& disc() {
    static const Solid solid = make_solid("disc", coin(0.28f), 1.0f, Heading::far_corner);
    return solid;
}

} // namespace diecast::solids
