#include "solids/hull.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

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

} // namespace

glm::vec3 centre_of(const Face& face, std::span<const glm::vec3> vertices) {
    glm::vec3 sum{0};
    for (const std::size_t corner : face.corners)
        sum += vertices[corner];
    return sum / static_cast<float>(face.corners.size());
}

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

} // namespace diecast::solids
