#include "scene/sheet.hpp"

#include "solids/hull.hpp"

#include <algorithm>
#include <cmath>

namespace diecast::scene {
namespace {

std::size_t index_of(const solids::Solid& solid, const solids::Face& face) {
    return static_cast<std::size_t>(&face - solid.faces.data());
}

} // namespace

glm::ivec2 sheet_size(const solids::Solid& solid) {
    const auto cells = static_cast<int>(solid.sides.size());
    const auto columns = static_cast<int>(std::ceil(std::sqrt(cells)));
    return {columns, (cells + columns - 1) / columns};
}

std::optional<std::size_t> side_on(const solids::Solid& solid, const solids::Face& face) {
    const auto side = std::ranges::find(solid.sides, index_of(solid, face), &solids::Side::face);
    return side == solid.sides.end() ? std::nullopt : std::optional<std::size_t>(side - solid.sides.begin());
}

std::optional<Cell> cell_of(const solids::Solid& solid, const solids::Face& face) {
    const std::optional<std::size_t> side = side_on(solid, face);
    const bool read_at_tips = !solid.sides.front().face;
    if (!side && !read_at_tips)
        return std::nullopt;

    Cell cell{.sheet = sheet_size(solid), .centre = solids::centre_of(face, solid.vertices)};
    const auto number = static_cast<int>(side.value_or(index_of(solid, face)));
    cell.place = {number % cell.sheet.x, number / cell.sheet.x};
    cell.up =
        side ? solid.sides[*side].numeral_up : glm::normalize(solid.vertices[face.corners[0]] - cell.centre);
    cell.right = glm::cross(cell.up, face.normal);
    for (const std::size_t corner : face.corners) {
        const glm::vec2 offset = glm::abs(cell.on_face(solid.vertices[corner]));
        cell.reach = std::max({cell.reach, offset.x, offset.y});
    }
    return cell;
}

} // namespace diecast::scene
