#include "scene/tidy.hpp"

#include "scene/row.hpp"

#include <algorithm>
#include <utility>

namespace diecast::scene {
namespace {

constexpr float lifting = 0.18f; // The share of the move spent rising, and again in coming down.

struct Move {
    const DieInFrame* from = nullptr;
    const DieInFrame* to = nullptr;
    float lift = 0;

    float radius() const { return from->piece.solid().radius; }
};

/// Whether two dice that glide at the same time come within reach of each other, as seen from above.
bool meet(const Move& a, const Move& b) {
    const glm::vec2 start = a.from->pose.position - b.from->pose.position;
    const glm::vec2 change = glm::vec2(a.to->pose.position - b.to->pose.position) - start;
    const float nearest = std::clamp(-glm::dot(start, change) / (glm::dot(change, change) + 1e-6f), 0.f, 1.f);
    const float scale = glm::mix(a.from->scale, a.to->scale, nearest);
    // Dice that only move apart do not meet, however close they lay.
    return nearest > 0 && glm::length(start + nearest * change) < 0.92f * (a.radius() + b.radius()) * scale;
}

/// Dice of one term may take each other's places. Swapping until no swap shortens the way leaves few paths
/// that cross, so that most dice can simply slide.
void untangle(std::vector<Move>& moves) {
    const auto may_swap = [](const Piece& a, const Piece& b) {
        return a.design == b.design && a.set == b.set;
    };
    for (bool swapped = true; std::exchange(swapped, false);) {
        for (auto a = moves.begin(); a != moves.end(); ++a) {
            for (auto b = moves.begin(); b != a; ++b) {
                const glm::vec2 starts = a->from->pose.position - b->from->pose.position;
                const glm::vec2 ends = a->to->pose.position - b->to->pose.position;
                if (glm::dot(starts, ends) < -1e-3f && may_swap(a->from->piece, b->from->piece)) {
                    std::swap(a->to, b->to);
                    swapped = true;
                }
            }
        }
    }
}

/// Gives each move the lowest level that no move in its way has taken.
void choose_lifts(std::vector<Move>& moves) {
    constexpr float level_height = 2.1f;
    for (auto move = moves.begin(); move != moves.end(); ++move) {
        const auto in_the_way = [&](const Move& other) {
            return other.lift == move->lift && meet(*move, other);
        };
        while (std::any_of(moves.begin(), move, in_the_way))
            move->lift += level_height;
    }
}

DieInFrame along(const Move& move, float progress) {
    const float glide = glm::smoothstep(lifting, 1 - lifting, progress);
    const float height = move.lift * glm::smoothstep(0.f, lifting, std::min(progress, 1 - progress));
    const physics::Pose end = upright_at(*move.from, move.to->pose.position);
    DieInFrame die = *move.from;
    die.pose = {glm::mix(die.pose.position, end.position, glide) + glm::vec3(0, 0, height),
                glm::slerp(die.pose.orientation, end.orientation, glide)};
    die.scale = glm::mix(die.scale, move.to->scale, glide);
    return die;
}

} // namespace

Frame tidied(const Frame& landed, float progress) {
    std::vector<Piece> pieces;
    pieces.reserve(landed.dice.size());
    for (const DieInFrame& die : landed.dice)
        pieces.push_back(die.piece);
    const Frame row = row_frame(pieces, landed.tray);

    std::vector<Move> moves;
    moves.reserve(pieces.size());
    for (std::size_t i = 0; i < pieces.size(); ++i)
        moves.push_back({&landed.dice[i], &row.dice[i]});
    untangle(moves);
    choose_lifts(moves);

    Frame frame{landed.tray, {}};
    for (const Move& move : moves)
        frame.dice.push_back(along(move, progress));
    return frame;
}

} // namespace diecast::scene
