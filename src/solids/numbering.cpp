#include "solids/numbering.hpp"

#include "solids/hull.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace diecast::solids {
namespace {

glm::vec3 numeral_up(const Solid& solid, const Face& face, Heading heading) {
    const glm::vec3 centre = centre_of(face, solid.vertices);
    const auto toward = [&](std::size_t corner) { return solid.vertices[corner] - centre; };
    const auto reach = [&](std::size_t corner) { return glm::length(toward(corner)); };
    const glm::vec3 farthest = toward(std::ranges::max(face.corners, {}, reach));
    switch (heading) {
    case Heading::far_corner: return farthest;
    case Heading::near_corner: return toward(std::ranges::min(face.corners, {}, reach));
    case Heading::edge: return toward(face.corners[0]) + toward(face.corners[1]);
    case Heading::sideways: return glm::cross(face.normal, farthest);
    }
    return farthest;
}

/// A d4's numeral is upright when one of the three faces around the tip looks at the viewer.
std::vector<Side> tips(const Solid& solid) {
    std::vector<Side> sides;
    for (std::size_t i = 0; i < solid.vertices.size(); ++i) {
        const glm::vec3 up = glm::normalize(solid.vertices[i]);
        const glm::vec3 rear = solid.vertices[(i + 1) % solid.vertices.size()];
        sides.push_back({up, glm::normalize(rear - up * glm::dot(rear, up)), std::nullopt});
    }
    return sides;
}

/// The readable faces on one half of the solid, in order around it.
std::vector<std::size_t> upper_faces(const Solid& solid) {
    const glm::vec3 axis{0.011f, 0.027f, 1}; // Off Z by a little, so that no face lies on the dividing line.
    std::vector<std::size_t> upper;
    for (std::size_t i = 0; i < solid.faces.size(); ++i) {
        const Face& face = solid.faces[i];
        const bool is_rim = face.distance > solid.rest_height * 1.01f;
        if (!is_rim && glm::dot(face.normal, axis) > 0)
            upper.push_back(i);
    }
    std::ranges::stable_sort(upper, {}, [&](std::size_t i) {
        return std::atan2(solid.faces[i].normal.y + 1e-3f, solid.faces[i].normal.x + 2e-3f);
    });
    return upper;
}

std::size_t opposite_face(const Solid& solid, std::size_t face) {
    const auto facing = [&](const Face& other) { return glm::dot(other.normal, solid.faces[face].normal); };
    return static_cast<std::size_t>(std::ranges::min_element(solid.faces, {}, facing) - solid.faces.begin());
}

/// A step that visits all of `count` places and keeps successive ones far apart.
std::size_t scattering_step(std::size_t count) {
    std::size_t step = std::max<std::size_t>(1, count * 2 / 5);
    while (std::gcd(step, count) != 1)
        ++step;
    return step;
}

} // namespace

std::vector<Side> number_sides(const Solid& solid, Heading heading) {
    if (solid.faces.size() == 4)
        return tips(solid);
    const auto side_on = [&](std::size_t index) {
        const Face& face = solid.faces[index];
        return Side{face.normal, glm::normalize(numeral_up(solid, face, heading)), index};
    };
    const std::vector<std::size_t> upper = upper_faces(solid);
    const std::size_t step = scattering_step(upper.size());
    std::vector<Side> sides(2 * upper.size());
    for (std::size_t i = 0; i < upper.size(); ++i) {
        const std::size_t place = 2 * (i * step % upper.size());
        sides[place] = side_on(upper[i]);
        sides[sides.size() - 1 - place] = side_on(opposite_face(solid, upper[i]));
    }
    return sides;
}

} // namespace diecast::solids
