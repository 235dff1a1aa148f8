// Making a new roll from an earlier one: some dice are rerolled, or its total is changed.
#pragma once

#include "diecast/dice/chance.hpp"
#include "diecast/dice/names.hpp"
#include "diecast/dice/outcome.hpp"

#include <variant>

namespace diecast::dice {

/// These dice get new faces, and lose the dice that their explosions and rerolls brought. The rest are held.
struct Reroll {
    std::vector<std::size_t> dice; ///< Places in the roll's JSON, from 0, across its groups.
};

/// It is added to the total, before any check. Plain dice that match those of a success pool join the pool.
struct Addition {
    Formula formula;
};

/// Half is rounded down.
enum class Scale : std::uint8_t { half, twice };

/// Takes one of the `actions` that a game's roll offers, such as Push.
struct FollowUp {
    std::string name; ///< An `Offer`'s, in any letter case.

    bool operator==(const FollowUp&) const = default;
};

using Amendment = std::variant<Reroll, Addition, Scale, FollowUp>;

/// All that an outcome's dice were read by: its first formula, and what has since been done to its total.
struct Recipe {
    SavedFormula formula;
    std::vector<std::variant<SavedFormula, Scale, FollowUp>> changes; ///< A formula among these was added.

    bool operator==(const Recipe&) const = default;
};

/// The new outcome, in which all the formula's rules are applied again. Only new dice come from `chance`; the
/// others have `held_from`. A bad amendment is refused before any die is drawn.
Result<Outcome> amend(const Outcome& parent, const Recipe& recipe, const Amendment& amendment,
                      Chance& chance);

/// The recipe of the outcome that `amend` gives.
Recipe amended(Recipe recipe, const Amendment& amendment);

/// "Rerolled 2 dice", "Added 1d4", "Halved", "Doubled" or "Push".
std::string words_for(const Amendment& amendment);

std::string to_json(const Recipe& recipe);
Result<Recipe> recipe_from_json(std::string_view json);

} // namespace diecast::dice
