// The layout of a die's texture atlas, which has a square cell for each side. src/engraving fills the cells.
#pragma once

#include "solids/solid.hpp"

#include <glm/vec2.hpp>

namespace diecast::scene {

/// Columns and rows of cells.
glm::ivec2 atlas_grid(const solids::Solid& solid);

struct Cell {
    glm::ivec2 place{};
    glm::ivec2 grid{};  ///< The atlas's columns and rows.
    glm::vec3 centre{}; ///< Of the face.
    glm::vec3 right{};
    glm::vec3 up{};
    float reach = 0; ///< From the centre to the cell's edge.

    glm::vec2 on_face(glm::vec3 point) const {
        return {glm::dot(point - centre, right), glm::dot(point - centre, up)};
    }
    glm::vec2 uv_of(glm::vec3 point) const {
        return (glm::vec2(place) + 0.5f + on_face(point) / (2 * reach)) / glm::vec2(grid);
    }
};

/// None for a face that is no side: a coin's rim, or the ends of a d4.
std::optional<Cell> cell_of(const solids::Solid& solid, const solids::Face& face);

/// The distance, either way from a numeral's edge, that an atlas's alpha spans. shaders/die.frag agrees.
inline constexpr float engraving_range = 0.07f;

} // namespace diecast::scene
