#include "scene/rows.hpp"

#include "scene/camera.hpp"
#include "scene/tags.hpp"

#include <algorithm>

namespace diecast::scene {
namespace {

constexpr float pitch = 2.68f; // Between centres: the widest solid, and a gap.

DieInFrame placed(const Piece& piece, glm::vec3 ground, float scale) {
    const solids::Solid& solid = piece.solid();
    const solids::Side& side = solid.sides[piece.side];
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

Frame laid_out(std::span<const Piece> pieces, const Grid& grid, physics::Tray tray, glm::vec2 middle) {
    Frame frame{tray, {}};
    for (std::size_t row = 0; row < grid.rows.size(); ++row) {
        for (std::size_t column = 0; column < grid.rows[row]; ++column) {
            const glm::vec2 cell{from_middle(column, grid.rows[row]), -from_middle(row, grid.rows.size())};
            frame.dice.push_back(
                placed(pieces[frame.dice.size()], {middle + cell * pitch * grid.scale, 0}, grid.scale));
        }
    }
    return frame;
}

/// The middle of the dice, if there is room for them and a tag.
std::optional<glm::vec2> room_for(const Grid& grid, physics::Tray tray, std::span<const FloorBox> taken,
                                  glm::vec2 near) {
    const glm::vec2 dice = glm::vec2(std::ranges::max(grid.rows), grid.rows.size()) * pitch * grid.scale;
    const glm::vec2 tag = tag_size(tray) * grid.scale;
    const glm::vec2 half = glm::vec2(std::max(dice.x, tag.x), dice.y + tag.y) / 2.f;
    const glm::vec2 reach = half_size(tray) - half;
    if (std::min(reach.x, reach.y) < 0)
        return std::nullopt;
    const glm::vec2 to_dice{0, tag.y / 2};
    const glm::vec2 best = cheapest_place(reach, [&](glm::vec2 place, float least) {
        // A place beside the others is better than one above them, so that rolls line up.
        const float distance = glm::length((place + to_dice - near) * glm::vec2(1, 2.5f));
        return distance < least && FloorBox{place, half}.is_clear_of(taken) ? distance : least;
    });
    return FloorBox{best, half}.is_clear_of(taken) ? std::optional{best + to_dice} : std::nullopt;
}

} // namespace

glm::quat upright(const solids::Side& side) {
    return glm::conjugate(
        glm::quat_cast(glm::mat3(glm::cross(side.numeral_up, side.up), side.numeral_up, side.up)));
}

Frame row_frame(std::span<const Piece> pieces, physics::Tray tray) {
    return laid_out(pieces, grid_for(pieces, tray), tray, {});
}

Frame row_frame(std::span<const Piece> pieces, physics::Tray tray, std::span<const FloorBox> taken,
                glm::vec2 near) {
    if (taken.empty() || pieces.empty())
        return row_frame(pieces, tray);
    for (const float scale : {1.f, 0.8f, 0.6f, 0.45f, 0.3f}) {
        for (std::size_t lines = 1; (lines - 1) * (lines - 1) <= pieces.size(); ++lines) {
            const Grid grid{wrap(pieces, (pieces.size() + lines - 1) / lines), scale};
            if (const std::optional<glm::vec2> middle = room_for(grid, tray, taken, near))
                return laid_out(pieces, grid, tray, *middle);
        }
    }
    return {tray, {}};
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

} // namespace diecast::scene
