#include "scene/atlas.hpp"

#include <algorithm>
#include <cmath>

namespace diecast::scene {

glm::ivec2 atlas_grid(const solids::Solid& solid) {
    const auto cells = static_cast<int>(solid.sides.size());
    const auto columns = static_cast<int>(std::ceil(std::sqrt(cells)));
    return {columns, (cells + columns - 1) / columns};
}

std::optional<Cell> cell_of(const solids::Solid& solid, const solids::Face& face) {
    const auto index = static_cast<std::size_t>(&face - solid.faces.data());
    const auto side = std::ranges::find(solid.sides, index, &solids::Side::face);
    if (side == solid.sides.end())
        return std::nullopt;

    Cell cell{.grid = atlas_grid(solid), .centre = solids::centre_of(face, solid.vertices)};
    const auto number = static_cast<int>(side - solid.sides.begin());
    cell.place = {number % cell.grid.x, number / cell.grid.x};
    cell.up = side->numeral_up;
    cell.right = glm::cross(cell.up, face.normal);
    for (const std::size_t corner : face.corners) {
        const glm::vec2 offset = glm::abs(cell.on_face(solid.vertices[corner]));
        cell.reach = std::max({cell.reach, offset.x, offset.y});
    }
    return cell;
}

} // namespace diecast::scene
