// A design's engraving is one picture, with a square cell for each face that can be read.
#pragma once

#include "solids/solid.hpp"

#include <glm/vec2.hpp>

namespace diecast::scene {

/// Columns and rows of cells.
glm::ivec2 sheet_size(const solids::Solid& solid);

struct Cell {
    glm::ivec2 place{};
    glm::ivec2 sheet{};
    glm::vec3 centre{}; ///< Of the face.
    glm::vec3 right{};
    glm::vec3 up{};
    float reach = 0; ///< From the centre to the cell's edge.

    glm::vec2 on_face(glm::vec3 point) const {
        return {glm::dot(point - centre, right), glm::dot(point - centre, up)};
    }
    glm::vec2 uv_of(glm::vec3 point) const {
        return (glm::vec2(place) + 0.5f + on_face(point) / (2 * reach)) / glm::vec2(sheet);
    }
};

/// None for a coin's rim.
std::optional<Cell> cell_of(const solids::Solid& solid, const solids::Face& face);

/// The side whose label is on this face. None on a d4, which has one at each corner, or on a rim.
std::optional<std::size_t> side_on(const solids::Solid& solid, const solids::Face& face);

} // namespace diecast::scene
