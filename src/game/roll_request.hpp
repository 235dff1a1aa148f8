// What anyone asks for when they roll: the panel, a preset, a note, a phone or a program.
#pragma once

#include "diecast/dice/amend.hpp"

#include <glm/vec2.hpp>

namespace diecast::game {

/// Storing and sending 100,000 dice holds the table up for a moment, which only its owner may choose to do.
inline constexpr std::size_t most_dice_for_a_player = 1000;
inline constexpr std::string_view too_many_for_a_player =
    "That is too many dice: a player may roll 1,000 at a time, explosions and rerolls included.";

/// Whose roll it is, and where it goes.
struct RollOptions {
    std::string player;    ///< Empty for the game master.
    std::string label;     ///< What the roll is for. If it is empty, the formula's own words give it.
    bool secret = false;   ///< The audience sees only a fixed throw of blank dice.
    bool shown = true;     ///< If not, it never comes onto the table, and lands at once.
    bool announced = true; ///< If not, nothing speaks, logs or posts its result.
    /// The names of the webhooks to post it to. Nothing: those that are switched on.
    std::optional<std::vector<std::string>> channels;
    std::optional<glm::vec2> direction; ///< To throw in: +X is right, and +Y away from the viewer.
    bool limited = false;               ///< It fails as soon as it needs more than `most_dice_for_a_player`.
    /// Names the caller and their request, so that `RollService::repeat` finds the roll again. May be empty.
    std::string request;
    std::string style; ///< That of the preset that it came from. May be empty.
};

struct RollRequest {
    dice::Formula formula;
    RollOptions options;

    /// Either the caller or the formula's own text may ask for secrecy.
    bool secret() const { return options.secret || formula.secret(); }
};

// What a player is told who may not amend a roll. The second is the same for a hidden roll as for none.
inline constexpr std::string_view amending_is_off = "The game master does not let players amend their rolls.";
inline constexpr std::string_view not_the_players_roll = "A player may amend only their own rolls.";

struct AmendRequest {
    std::int64_t id = 0;
    dice::Amendment amendment;
    std::optional<std::string> player; ///< Who asks. Nothing: the game master.
    std::string request;               ///< As in `RollOptions`.
};

} // namespace diecast::game
