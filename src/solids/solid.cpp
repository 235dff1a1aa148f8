// The convex hull is found by brute force, from every three corners, since no solid has over 48 of them.
// Symmetries, numbering and inertia then follow from its faces.
#include "solids/solid.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <span>

namespace diecast::solids {
namespace {

constexpr float tolerance = 1e-4f;

void sort_anticlockwise(Face& face, std::span<const glm::vec3> vertices) {
    const glm::vec3 centre = centre_of(face, vertices);
    const glm::vec3 across = vertices[face.corners.front()] - centre;
    const glm::vec3 along = glm::cross(face.normal, across);
    std::ranges::sort(face.corners, {}, [&](std::size_t corner) {
        const glm::vec3 offset = vertices[corner] - centre;
        return std::atan2(glm::dot(offset, along), glm::dot(offset, across));
    });
}

/// The face through three vertices, unless their plane cuts the solid.
std::optional<Face> face_through(glm::vec3 a, glm::vec3 b, glm::vec3 c, std::span<const glm::vec3> vertices) {
    glm::vec3 normal = glm::normalize(glm::cross(b - a, c - a));
    if (glm::dot(normal, a) < 0)
        normal = -normal;
    Face face{.normal = normal, .distance = glm::dot(normal, a)};
    const auto height = [&](glm::vec3 point) { return glm::dot(normal, point) - face.distance; };
    if (std::ranges::any_of(vertices, [&](glm::vec3 point) { return height(point) > tolerance; }))
        return std::nullopt;
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        if (height(vertices[i]) > -tolerance)
            face.corners.push_back(i);
    }
    return face;
}

/// The frame whose X is toward a face's corner and whose Z is its normal.
glm::mat3 frame_at(const Face& face, glm::vec3 corner) {
    const glm::vec3 y = glm::normalize(glm::cross(face.normal, corner));
    return {glm::cross(y, face.normal), y, face.normal};
}

bool maps_onto_itself(const glm::mat3& rotation, std::span<const glm::vec3> vertices) {
    return std::ranges::all_of(vertices, [&](glm::vec3 vertex) {
        const glm::vec3 moved = rotation * vertex;
        return std::ranges::any_of(vertices,
                                   [&](glm::vec3 other) { return glm::distance(moved, other) < 1e-3f; });
    });
}

/// The faces of the convex hull, with coplanar points in one polygon.
std::vector<Face> hull_faces(std::span<const glm::vec3> vertices) {
    std::vector<Face> faces;
    for (std::size_t a = 0; a < vertices.size(); ++a) {
        for (std::size_t b = a + 1; b < vertices.size(); ++b) {
            for (std::size_t c = b + 1; c < vertices.size(); ++c) {
                auto face = face_through(vertices[a], vertices[b], vertices[c], vertices);
                // A polygon is found through every three of its corners; keep only the first three.
                if (!face || face->corners[2] != c)
                    continue;
                sort_anticlockwise(*face, vertices);
                faces.push_back(std::move(*face));
            }
        }
    }
    return faces;
}

/// Every rotation that maps the vertices onto themselves.
std::vector<glm::quat> find_symmetries(const Solid& solid) {
    // A symmetry is fixed by where it sends one corner of one face.
    const Face& first = solid.faces.front();
    const glm::mat3 from_first = glm::transpose(frame_at(first, solid.vertices[first.corners.front()]));
    std::vector<glm::quat> symmetries;
    for (const Face& face : solid.faces) {
        for (const std::size_t corner : face.corners) {
            const glm::mat3 rotation = frame_at(face, solid.vertices[corner]) * from_first;
            if (maps_onto_itself(rotation, solid.vertices))
                symmetries.push_back(glm::normalize(glm::quat_cast(rotation)));
        }
    }
    return symmetries;
}

/// Fills in the volume and the inertia, exactly. Bullet would use the bounding box.
void integrate_mass(Solid& solid) {
    float volume = 0;
    glm::vec3 squares{0}; // The integrals of x², y² and z², over tetrahedra that meet at the origin.
    for (const Face& face : solid.faces) {
        const glm::vec3 a = solid.vertices[face.corners.front()];
        for (std::size_t i = 2; i < face.corners.size(); ++i) {
            const glm::vec3 b = solid.vertices[face.corners[i - 1]];
            const glm::vec3 c = solid.vertices[face.corners[i]];
            const float part = glm::dot(a, glm::cross(b, c)) / 6;
            volume += part;
            squares += part / 10 * (a * a + b * b + c * c + a * b + b * c + c * a);
        }
    }
    solid.volume = volume;
    solid.inertia = glm::vec3(squares.y + squares.z, squares.x + squares.z, squares.x + squares.y) / volume;
}

glm::vec3 numeral_up(const Solid& solid, const Face& face, Heading heading) {
    const glm::vec3 centre = centre_of(face, solid.vertices);
    const auto toward = [&](std::size_t corner) { return solid.vertices[corner] - centre; };
    const auto reach = [&](std::size_t corner) { return glm::length(toward(corner)); };
    const glm::vec3 farthest = toward(std::ranges::max(face.corners, {}, reach));
    switch (heading) {
    case Heading::far_corner: return farthest;
    case Heading::near_corner: return toward(std::ranges::min(face.corners, {}, reach));
    case Heading::edge: return toward(face.corners[0]) + toward(face.corners[1]);
    case Heading::lengthwise: return {0, 0, 1};
    case Heading::sideways: return glm::cross(face.normal, farthest);
    }
    return farthest;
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

/// The sides of a solid, ordered as on real dice: odd numbers on one half, each opposite its complement,
/// and neighbours far apart in value.
std::vector<Side> number_sides(const Solid& solid, Heading heading) {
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

} // namespace

Solid make_solid(std::string name, std::vector<glm::vec3> points, float radius, Heading heading) {
    const auto length = [](glm::vec3 point) { return glm::length(point); };
    const float scale = radius / length(std::ranges::max(points, {}, length));
    for (glm::vec3& point : points)
        point *= scale;

    Solid solid{.name = std::move(name), .vertices = std::move(points), .radius = radius};
    solid.faces = hull_faces(solid.vertices);
    solid.rest_height = std::ranges::min(solid.faces, {}, &Face::distance).distance;
    solid.sides = number_sides(solid, heading);
    solid.symmetries = find_symmetries(solid);
    integrate_mass(solid);
    return solid;
}

glm::vec3 centre_of(const Face& face, std::span<const glm::vec3> vertices) {
    glm::vec3 sum{0};
    for (const std::size_t corner : face.corners)
        sum += vertices[corner];
    return sum / static_cast<float>(face.corners.size());
}

std::size_t side_up(const Solid& solid, glm::quat orientation) {
    const glm::vec3 up = glm::conjugate(orientation) * glm::vec3(0, 0, 1);
    const auto best =
        std::ranges::max_element(solid.sides, {}, [&](const Side& side) { return glm::dot(side.up, up); });
    return static_cast<std::size_t>(best - solid.sides.begin());
}

} // namespace diecast::solids
