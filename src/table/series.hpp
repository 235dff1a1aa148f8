// What the table is given, and what it tells of.
#pragma once

#include "scene/close_up.hpp"
#include "scene/tags.hpp"
#include "scene/throw.hpp"

#include <functional>
#include <variant>

namespace diecast::table {

enum class Audience : std::uint8_t { everyone, game_master };

struct Viewer {
    Audience audience = Audience::everyone;
    bool still = false; ///< Sees no dice until they rest, and then a row.
};

/// All that one audience can learn of a roll. With only an id, it is a throw of blank dice.
struct Appearance {
    std::int64_t id = 0;
    std::optional<dice::Outcome> outcome;
    std::string player;
    std::string label;
    std::optional<scene::Colour> colour; ///< Of the player's dice.
    std::vector<std::string> remarks;    ///< For the card, once the dice rest.
    bool secret = false;                 ///< Others do not see it.
    std::int64_t parent = 0; ///< The roll that it amends, and takes the place of. Held dice are left lying.
    bool blank_dice =
        false; ///< It has an outcome, but its dice are a secret roll's, so that they tell nothing.
    scene::Styling styling;

    /// Null if its dice are blank.
    const dice::Outcome* thrown() const { return outcome && !blank_dice ? &*outcome : nullptr; }
};

/// The rolls of one request, decided and to be shown: one, or the six of `6#4d6`. They are thrown together,
/// and land together.
struct Series {
    /// The throw, and so every sound and every delay, comes from these alone. With none, there is no sign of
    /// it.
    std::vector<Appearance> to_everyone;
    std::vector<Appearance>
        to_game_master;                 ///< If they differ. Their dice appear in a row when the others rest.
    std::size_t seat = 0;               ///< Decides the side that it comes from. The game master's is 0.
    std::optional<glm::vec2> direction; ///< In place of the seat's: +X is right, and +Y away from the viewer.
    bool ignores_limit = false;         ///< It is thrown even if it has more dice than the settings allow.
    bool from_game_master = false; ///< Though it has another's name. It has the game master's claim to room.
    /// A stream's viewer asked for it. It has only spare room and a tag: the card and the list are the
    /// group's.
    bool from_chat = false;
    /// A remark that takes time to work out. It is asked for in each step, until it gives one or another
    /// series comes.
    std::function<std::optional<std::string>()> late_remark;
};

/// The table's text, as one viewer sees it.
struct Captions {
    std::optional<scene::Card> card;      ///< Of the newest roll.
    std::vector<scene::Tag> tags;         ///< One for each roll that has landed and has dice on the table.
    std::vector<scene::ListSection> list; ///< Newest first.

    bool operator==(const Captions&) const = default;
};

// The table's events. Each holds only what everyone may see.

/// A roll has come onto the table, and all its flights are planned.
struct Began {
    std::int64_t id = 0;
    std::string player;
    std::optional<scene::Colour> colour;
    bool secret = false;
    std::shared_ptr<const scene::Throw> thrown; ///< Null if the dice appear at rest.
    scene::Frame row; ///< The dice at rest, for a still viewer. Its tray is the table's.
    float speed = 1;
    /// When the throw starts, and the time now, in seconds on the table's clock. That runs at `speed`, and
    /// jumps ahead when throws are skipped. Flights keep clear of each other only if all are played by one
    /// clock.
    double start = 0;
    double clock = 0;
    bool fleeting = false; ///< It has already left the table.
    bool from_chat = false;
};

/// Dice have just hit something.
struct Hit {
    physics::Impact impact;
    float pan = 0;                           ///< From -1 at the left wall to 1 at the right.
    float age = 0;                           ///< Seconds since it happened.
    std::optional<scene::Material> material; ///< Of the die, if it has a style of its own.
};

/// The dice of a series rest. Each series lands once, even if the table is cleared first, but a quick throw
/// can land before an earlier one.
struct Landed {
    std::int64_t id = 0; ///< Of its last roll.
};

/// One roll's dice and tag have been taken away.
struct Left {
    std::int64_t id = 0;
};

/// All dice and cards have been taken away. The list stays.
struct Cleared {};

/// The text, the tray or the close-up has changed. It comes at most ten times a second.
struct Captioned {
    Captions captions;
    std::vector<scene::Tag> still_tags; ///< The same tags, placed by the rows.
    physics::Tray tray;
    std::optional<scene::CloseUp> close_up;       ///< Once all dice rest.
    std::optional<scene::CloseUp> still_close_up; ///< Of the rows.

    bool operator==(const Captioned&) const = default;
};

using Event = std::variant<Began, Hit, Landed, Left, Cleared, Captioned>;

} // namespace diecast::table
