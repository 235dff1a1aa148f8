// The whole story of one roll. It is final: whatever shows it only reads it.
#pragma once

#include "diecast/dice/die_kind.hpp"
#include "diecast/dice/rules.hpp"
#include "diecast/dice/verdict.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace diecast::dice {

struct Die {
    std::int64_t face = 0;  ///< What the die shows. A digit die shows the whole number, such as 35.
    std::int64_t value = 0; ///< What it is worth: the face, after any clamp or penetration.
    int wave = 0;           ///< 0 for starting dice; each round of rerolls or explosions is one more.
    bool kept = true;       ///< False if it was dropped or rerolled.
    bool rerolled = false;  ///< A later die took its place.
    bool exploded = false;  ///< It brought another die, to be added.
    bool imploded = false;  ///< It brought another die, to be subtracted (Fortuna).
    bool success = false;   ///< It counted as a success.
    bool failure = false;   ///< It counted as a failure.
    bool clamped = false;
    bool stunt = false;      ///< The third die of 1dS.
    bool subtracted = false; ///< Its value is taken away: it followed a die that imploded.
    /// If an amendment left it lying: its place among the dice of the earlier roll, from 0, across all
    /// groups.
    std::optional<std::uint32_t> held_from;
    bool glows = false; ///< In a game's roll: it is one of the dice that the verdict rests on.

    bool operator==(const Die&) const = default;
};

/// The dice of one term, in the order in which they were thrown.
struct Group {
    std::string notation;
    std::string label;
    DieKind kind;
    std::vector<Die> dice;
    std::string style; ///< The name of the style that a game's roll gives these dice. May be empty.

    bool operator==(const Group&) const = default;
};

enum class Critical : std::uint8_t { none, success, failure };

struct Check {
    double difficulty = 0;
    bool success = false;
    std::optional<std::int64_t> efficacy; ///< Under Fortuna.
    bool under = false;                   ///< A lower total is the better one.

    bool operator==(const Check&) const = default;
};

/// What a narrative pool comes to. Success and advantage are net, and may be negative.
struct Symbols {
    int success = 0;
    int advantage = 0;
    int triumph = 0;
    int despair = 0;
    int light = 0;
    int dark = 0;

    bool operator==(const Symbols&) const = default;
};

/// A follow-up that a game's roll allows. `FollowUp` in amend.hpp takes it.
struct Offer {
    std::string name;              ///< "push".
    std::string title;             ///< "Push".
    std::vector<std::size_t> dice; ///< That it would reroll, as places from 0 across all groups. Never empty.

    bool operator==(const Offer&) const = default;
};

struct Outcome {
    std::string formula;
    Rules rules = Rules::standard;
    double total = 0;
    std::string text;  ///< Verbose: "2d20kh1 + 5 -> [17] + 5 -> 22".
    std::string brief; ///< The result alone: "22", "+3", "2 successes, 1 threat".
    std::vector<Group> groups;
    Critical critical = Critical::none;
    std::optional<int> stunt_points;
    bool botch = false;
    std::optional<Check> check;
    std::optional<Symbols> symbols;
    std::vector<std::string> warnings;
    /// What a roll on notes gave, as Markdown. `brief` is then the same as one line of plain text, and
    /// `total` the first number that chose.
    std::vector<std::string> picked;
    /// `picked` with its column's header before each cell. Empty unless a row of several columns came up.
    std::vector<std::string> headed;
    Tallies tallies; ///< The symbols on the kept faces of pack dice, and a game's other counts.
    /// What each label comes to, with an empty label for the rest. Empty unless the total is a sum of parts
    /// with two labels or more.
    std::vector<std::pair<std::string, double>> subtotals;

    // The rest is only for a game's roll. Its `brief` is what goes beside the verdict's text: "18",
    // "3 successes" or "17 (9 damage)". Its `critical` follows the verdict's tone.
    std::string title;                ///< "Call of Cthulhu: skill 60, 1 bonus die". Empty for any other roll.
    std::optional<Verdict> verdict;   ///< Some rolls have none, such as `volley`.
    std::vector<std::string> remarks; ///< "Match", or a rung of Fate's ladder.
    std::vector<Offer> actions;

    /// Where it came from, if it is not one of the table's own rolls: "foundry". Its `formula` is then only
    /// text.
    std::string source;

    bool operator==(const Outcome&) const = default;
};

} // namespace diecast::dice
