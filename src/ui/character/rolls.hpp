// The dice that a sheet throws on the table. No result shows before its dice rest. It knows no window.
#pragma once

#include "diecast/characters/checks.hpp"
#include "diecast/characters/generate.hpp"
#include "diecast/dice/variation.hpp"
#include "game/game.hpp"

namespace diecast::ui {

/// Saves, attacks, damage, scores, skills and turning.
class CheckRolls {
public:
    struct Verdict {
        std::string label;
        std::string answer;          ///< "Success", "Failure" or the total. Empty while the dice fly.
        std::optional<bool> success; ///< Only for a roll that has a target.
        std::string detail;
        /// What a screen that others see says in place of the answer. Empty if they may know it all.
        std::string_view cover;
    };

    /// `next` is the variation that is asked of the next roll. A roll from the sheet uses it up.
    CheckRolls(game::Game& game, dice::Variation& next) : game_(game), next_(next) {}

    /// It is rolled under the name `who`, or for the chosen player if that is blank.
    Status roll(const characters::Check& check, std::string_view who);

    /// Of the latest roll, or null. It is shared with the roll, which may land after this object has gone.
    std::shared_ptr<Verdict> verdict;

private:
    game::Game& game_;
    dice::Variation& next_;
};

/// The scores of a new character that the user has not fixed, thrown together as one series.
class ScoreRolls {
public:
    explicit ScoreRolls(characters::Wishes wishes);

    Status roll(game::Game& game);

    /// With the totals, once they have landed.
    const characters::Wishes& wishes() const { return *wishes_; }
    /// The scores that have yet to land, in the order of the series.
    std::vector<characters::Ability> awaited() const;

private:
    std::shared_ptr<characters::Wishes> wishes_; ///< Shared with the rolls, which may outlive this.
};

} // namespace diecast::ui
