// The triangles that a die is drawn with.
#pragma once

#include "scene/style.hpp"
#include "solids/solid.hpp"

#include <glm/vec2.hpp>

namespace diecast::scene {

/// The centre of a corner's rounding. The flat part of each face ends straight above it.
glm::vec3 core_of(const solids::Solid& solid, std::size_t corner);

/// How far rounding reaches in from the edges of a face. Nothing is engraved there, even on a sharp die.
float margin_of(const solids::Solid& solid);

struct Vertex {
    glm::vec3 position{};
    glm::vec3 normal{};
    glm::vec2 uv{}; ///< In the atlas of any die on this solid.
};

struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint16_t> triangles;
};

/// The solid with its edges and corners rounded. Its faces stay in their planes, so it lies where the solid
/// lies.
/// A `coarse` one has a single chamfer on each edge, for a software renderer, which pays dearly for thin
/// triangles.
Mesh die_mesh(const solids::Solid& solid, bool coarse = false, Edges edges = Edges::rounded);

} // namespace diecast::scene
