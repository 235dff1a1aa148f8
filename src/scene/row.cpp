#include "scene/row.hpp"

#include "scene/camera.hpp"

#include <algorithm>

namespace diecast::scene {
namespace {

constexpr float pitch = 2.68f; // Between centres: the widest solid, and a gap.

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
    std::vector<std::size_t> rows; ///< How many pieces each has.
    float scale = 0;
};

/// Rows of at most `columns`, unless one die needs more: its pieces are never parted.
std::vector<std::size_t> wrap(std::span<const Piece> pieces, std::size_t columns) {
    std::vector<std::size_t> rows;
    for (std::size_t i = 0; i < pieces.size(); i += pieces[i].pieces_to_come + 1) {
        const std::size_t width = std::min(pieces[i].pieces_to_come + 1, pieces.size() - i);
        if (rows.empty() || rows.back() + width > columns)
            rows.push_back(0);
        rows.back() += width;
    }
    return rows;
}

/// The fewest rows in which the dice keep their size, or else the rows that shrink them least.
Grid grid_for(std::span<const Piece> pieces, physics::Tray tray) {
    const auto unevenness = [](const Grid& grid) {
        return std::ranges::max(grid.rows) - std::ranges::min(grid.rows);
    };
    Grid best;
    for (std::size_t columns = pieces.size(); columns > 0; --columns) {
        Grid grid{wrap(pieces, columns)};
        grid.scale =
            std::min({1.f, 2 * tray.half_width / (pitch * static_cast<float>(std::ranges::max(grid.rows))),
                      2 * tray.half_depth / (pitch * static_cast<float>(grid.rows.size()))});
        const bool as_good = grid.scale == best.scale && grid.rows.size() == best.rows.size();
        if (grid.scale > best.scale || (as_good && unevenness(grid) < unevenness(best)))
            best = std::move(grid);
    }
    return best;
}

/// The offset of one of `count` evenly spaced things from their middle.
float from_middle(std::size_t index, std::size_t count) {
    return static_cast<float>(index) - static_cast<float>(count - 1) / 2;
}

} // namespace

Frame row_frame(std::span<const Piece> pieces, physics::Tray tray) {
    const Grid grid = grid_for(pieces, tray);
    Frame frame{tray, {}};
    for (std::size_t row = 0; row < grid.rows.size(); ++row) {
        for (std::size_t column = 0; column < grid.rows[row]; ++column) {
            const glm::vec3 cell{from_middle(column, grid.rows[row]), -from_middle(row, grid.rows.size()), 0};
            frame.dice.push_back(placed(pieces[frame.dice.size()], cell * pitch * grid.scale, grid.scale));
        }
    }
    return frame;
}

std::vector<DieInFrame> tokens_on_rim(std::span<const Piece> pieces, physics::Tray tray) {
    const float unit = tray_unit(tray);
    const float scale = std::min(1.f, 0.72f * rim_width * unit);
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
