// The games that packs define, and what a form for one of their rolls needs. docs/adding-a-game.md describes
// their files.
#pragma once

#include "diecast/dice/formula.hpp"
#include "diecast/dice/verdict.hpp"

#include <map>
#include <span>

namespace diecast::dice {

struct RollInput {
    struct Choice {
        std::int64_t value = 0;
        std::string text; ///< "1 bonus die".

        bool operator==(const Choice&) const = default;
    };

    std::string name;        ///< The `bonus` of `coc(60, bonus=1)`.
    std::string title;       ///< "Skill".
    bool is_formula = false; ///< It takes dice, such as `1d8 + 3`, and has no range.
    std::int64_t low = 0;
    std::int64_t high = 0;
    std::optional<std::int64_t> usual; ///< Its default.
    bool optional = false;             ///< It has no default, and may still be left out.
    /// If there are any, a form offers these in place of a number. A call may use the whole range.
    std::vector<Choice> choices;
    /// What a new form holds: "50", "1d8 + 3", or the default. Only an optional input's may be empty.
    std::string example;

    bool operator==(const RollInput&) const = default;
};

struct RollRules;

/// A roll that a formula calls by name. Immutable, and safe to share between threads.
struct GameRoll {
    std::string name;  ///< The `coc` of `coc(60)`, in lower case.
    std::string title; ///< "Call of Cthulhu".
    std::vector<RollInput> inputs;
    std::vector<Verdict> verdicts;          ///< Each id once, in the pack's order. May be empty.
    std::shared_ptr<const RollRules> rules; ///< For the engine's own use: the type is private to it.
};

struct StarterPreset {
    std::string name;    ///< "Spot Hidden".
    std::string formula; ///< "coc(50)".

    bool operator==(const StarterPreset&) const = default;
};

struct Game {
    std::string name;                                   ///< What a setting stores: "call-of-cthulhu".
    std::string title;                                  ///< "Call of Cthulhu 7".
    std::vector<std::shared_ptr<const GameRoll>> rolls; ///< May be empty, as for a game of pack dice alone.
    std::vector<StarterPreset> presets;
};

/// The built-in games and those of `packs`, sorted by title. Of two games or rolls with one name, the later
/// counts.
std::vector<Game> games_in(std::span<const std::shared_ptr<const Pack>> packs = {});

/// The roll that a call by this name would make, or null.
std::shared_ptr<const GameRoll> roll_named(std::string_view name,
                                           std::span<const std::shared_ptr<const Pack>> packs = {});

/// What was typed for each input, by its name: "60", "dex + 2" or "1d8 + 3".
using InputTexts = std::map<std::string, std::string, std::less<>>;

/// "coc(60, bonus=1)". It leaves out inputs that are missing, blank or at their default. It checks nothing:
/// `parse` does.
std::string call_text(const GameRoll& roll, const InputTexts& values);

/// Null unless the formula calls a game's roll.
std::shared_ptr<const GameRoll> roll_in(const Formula& formula);

} // namespace diecast::dice
