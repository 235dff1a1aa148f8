// A game's roll after a follow-up, a bonus or a variation.
#pragma once

#include "dice/games/call.hpp"
#include "dice/tree/tree.hpp"
#include "diecast/dice/amend.hpp"
#include "diecast/dice/variation.hpp"

namespace diecast::dice::games {

/// The first formula's tree, for one roll, with each of the recipe's changes made in turn.
Result<std::shared_ptr<Tree>> changed_call(const Formula& first, const Recipe& recipe);

/// Whether a formula calls a roll that has an input called `advantage`.
bool takes_advantage(const Tree& tree);
Result<Formula> varied_call(const Formula& formula, Variation variation);

} // namespace diecast::dice::games
