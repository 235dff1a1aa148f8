#pragma once

#include "solids/solid.hpp"

#include <glm/vec2.hpp>

namespace diecast::scene {

/// How far in from its edges a solid is rounded.
float bevel_of(const solids::Solid& solid);

struct Vertex {
    glm::vec3 position{};
    glm::vec3 normal{};
    glm::vec2 uv{}; ///< In the engraving of any design on this solid.
};

struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint16_t> triangles;
};

/// The solid with its edges and corners rounded. Its faces stay in their planes, so it lies where the solid
/// lies.
Mesh die_mesh(const solids::Solid& solid);

} // namespace diecast::scene
