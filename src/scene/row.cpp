#include "scene/row.hpp"

#include "scene/camera.hpp"

#include <algorithm>

namespace diecast::scene {
namespace {

constexpr float pitch = 2.5f; // Between centres: the widest solid, and a gap.

glm::quat upright(const solids::Side& side) {
    return glm::conjugate(
        glm::quat_cast(glm::mat3(glm::cross(side.numeral_up, side.up), side.numeral_up, side.up)));
}

DieInFrame placed(const Piece& piece, glm::vec3 ground, float scale) {
    const solids::Solid& solid = piece.solid();
    const solids::Side& side = solid.sides[sides_showing(*piece.design, piece.label).front()];
    return {piece, {ground + glm::vec3(0, 0, solid.rest_height * scale), upright(side)}, scale, 1, 1};
}

struct Grid {
    std::size_t columns = 1;
    std::size_t rows = 1;
    float scale = 0;
};

/// The fewest rows in which the dice keep their size, or else the rows that shrink them least.
Grid grid_for(std::size_t count, physics::Tray tray, bool keep_pairs) {
    Grid best;
    for (std::size_t rows = 1; rows <= count && best.scale < 1; ++rows) {
        std::size_t columns = (count + rows - 1) / rows;
        columns += keep_pairs ? columns % 2 : 0;
        const float scale = std::min({1.f, 2 * tray.half_width / (pitch * static_cast<float>(columns)),
                                      2 * tray.half_depth / (pitch * static_cast<float>(rows))});
        if (scale > best.scale)
            best = {columns, (count + columns - 1) / columns, scale};
    }
    return best;
}

/// The offset of one of `count` evenly spaced things from their middle.
float from_middle(std::size_t index, std::size_t count) {
    return static_cast<float>(index) - static_cast<float>(count - 1) / 2;
}

} // namespace

Frame row_frame(std::span<const Piece> pieces, physics::Tray tray) {
    const bool has_sets = std::ranges::any_of(pieces, [](const Piece& piece) { return piece.set > 0; });
    const Grid grid = grid_for(pieces.size(), tray, has_sets);
    Frame frame{tray, {}};
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const std::size_t row = i / grid.columns;
        const std::size_t in_row = std::min(grid.columns, pieces.size() - row * grid.columns);
        const glm::vec3 cell{from_middle(i % grid.columns, in_row), -from_middle(row, grid.rows), 0};
        frame.dice.push_back(placed(pieces[i], cell * pitch * grid.scale, grid.scale));
    }
    return frame;
}

std::vector<DieInFrame> tokens_on_rim(std::span<const Piece> pieces, physics::Tray tray) {
    const float unit = tray_unit(tray);
    const float scale = std::min(1.f, 0.68f * rim_width * unit);
    const std::size_t count =
        std::min(pieces.size(), static_cast<std::size_t>(2 * tray.half_width / (pitch * scale)));
    const float y = tray.half_depth + (rim_gap + rim_width / 2) * unit;
    std::vector<DieInFrame> tokens;
    tokens.reserve(count);
    for (std::size_t i = 0; i < count; ++i)
        tokens.push_back(
            placed(pieces[i], {from_middle(i, count) * pitch * scale, y, 0.6f * rim_height * unit}, scale));
    return tokens;
}

physics::Pose upright_at(const DieInFrame& die, glm::vec3 position) {
    const solids::Solid& solid = die.piece.solid();
    return {position, upright(solid.sides[solids::side_up(solid, die.pose.orientation)])};
}

} // namespace diecast::scene
