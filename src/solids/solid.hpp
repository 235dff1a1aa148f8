// The shapes of dice. A solid has faces, sides to lie on, symmetries and inertia, but no labels.
// Lengths are in d20 circumradii, Z is up, and frames are right-handed, here and in all of src/.
#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace diecast::solids {

struct Face {
    std::vector<std::size_t> corners; ///< Vertices, anticlockwise as seen from outside.
    glm::vec3 normal{};
    float distance = 0; ///< From the solid's centre.
};

/// One way to lie flat and be read. A coin's rim and a d4's ends are made of faces, but have no side.
struct Side {
    glm::vec3 up{};         ///< Points straight up when this side is read.
    glm::vec3 numeral_up{}; ///< Level direction in which the top of its numeral then points.
    std::size_t face = 0;   ///< The face on top.
};

/// A convex solid whose centre of mass is the origin, and whose principal axes are X, Y and Z.
struct Solid {
    std::string name;
    std::vector<glm::vec3> vertices;
    std::vector<Face> faces;
    std::vector<Side> sides;           ///< In numbering order: the first is opposite the last, and so on.
    std::vector<glm::quat> symmetries; ///< Every rotation that maps the solid onto itself.
    glm::vec3 inertia{};               ///< Principal moments for a mass of 1.
    float volume = 0;
    float radius = 0;      ///< To the farthest vertex.
    float rest_height = 0; ///< Of the centre, when the solid lies on a side.
};

/// Where the top of a numeral points on its face.
enum class Heading : std::uint8_t {
    far_corner,  ///< Triangles, kites and pentagons.
    near_corner, ///< Rhombuses, so that the numeral lies along the long diagonal.
    edge,        ///< Squares.
    lengthwise,  ///< The sides of a prism, so that the numeral stands along its axis.
    sideways,    ///< Slivers, so that the numeral lies along their length.
};

/// Derives all else from the corners of a convex shape, which are scaled to `radius`.
Solid make_solid(std::string name, std::vector<glm::vec3> points, float radius, Heading heading);

glm::vec3 centre_of(const Face& face, std::span<const glm::vec3> vertices);

/// The side that points most nearly up.
std::size_t side_up(const Solid& solid, glm::quat orientation);

} // namespace diecast::solids
