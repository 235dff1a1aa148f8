// A roll's pieces, joined to the recorded flights that land them on their labels.
#pragma once

#include "physics/plan.hpp"
#include "scene/camera.hpp"
#include "scene/piece.hpp"

#include <cmath>
#include <map>

namespace diecast::scene {

inline constexpr std::size_t most_thrown_dice = 200; ///< In a first wave.
inline constexpr std::size_t most_shown_pieces = 400;

/// The nearest whole number of steps.
inline int steps_in(double seconds) {
    return static_cast<int>(std::lround(seconds * physics::steps_per_second));
}

struct Flight {
    physics::Track track;
    glm::quat turn{};   ///< The symmetry that the mesh is drawn with, from the first frame to the last.
    float start = 0;    ///< Of its wave, in seconds from the start of the throw.
    float all_rest = 0; ///< When the last die of its wave rests.

    physics::Pose rest() const {
        return {track.poses.back().position, track.poses.back().orientation * turn};
    }
};

struct Throw {
    physics::Tray tray;
    std::vector<Piece> pieces;
    /// One for each piece. A piece that has none when all is planned appears as a token.
    std::vector<std::optional<Flight>> flights;
    std::vector<std::vector<std::size_t>> unplanned; ///< The pieces of each wave that is still to be planned.
    std::vector<physics::Impact> impacts;            ///< In order of time; `die` counts in `pieces`.
    float seconds = 0;                               ///< Until the waves planned so far rest.
    float tidied = 0;                                ///< When the dice have moved into a row, if they do.
    double plan_ms = 0;
    std::size_t left_out = 0; ///< Pieces beyond those that can be shown at all.
};

/// What a throw starts with, in a tray that others share.
struct Sharing {
    std::size_t other_dice = 0;                  ///< They take room.
    std::size_t most_thrown = most_shown_pieces; ///< Over all waves.
    std::map<std::size_t, physics::Pose>
        lying; ///< By their numbers, the pieces that are not thrown, but held.
};

/// Sorts the pieces into waves. Those that do not fit the tray, or come after the fifth wave, join none.
Throw begin_throw(std::vector<Piece> pieces, physics::Tray tray, const Sharing& sharing = {});
Throw begin_throw(const dice::Outcome& outcome, physics::Tray tray, const Sharing& sharing = {},
                  const Styling& styling = {});

/// When the first unplanned wave begins, in seconds from the start of the throw.
float next_wave_start(const Throw& thrown);
/// What to plan for it, if the throw has the tray to itself.
physics::WaveRequest next_wave(const Throw& thrown, std::uint64_t seed,
                               std::optional<glm::vec2> direction = {});
/// Adds the planned dice of a throw to another's request, whose wave begins `step` steps into this throw.
void add_obstacles(physics::WaveRequest& request, const Throw& thrown, int step);
void add_wave(Throw& thrown, physics::Wave wave);

/// The pieces that appear as tokens.
std::vector<Piece> unthrown_pieces(const Throw& thrown);

/// Plans every wave, here and now.
Throw plan_throw(const dice::Outcome& outcome, physics::Tray tray, std::uint64_t seed,
                 const Styling& styling = {});

/// How a throw ends, on one line. docs/json.md describes the fields. `usual_style` names the look of the
/// pieces that have no style of their own.
std::string to_json(const dice::Outcome& outcome, const Throw& thrown, const View& view,
                    std::string_view usual_style = {});

} // namespace diecast::scene
