// A short cut for the commonest rolls: a few numbered dice, at most one keep or drop, and a whole bonus.
#pragma once

#include "dice/tree/tree.hpp"
#include "diecast/dice/chance.hpp"
#include "diecast/dice/outcome.hpp"

namespace diecast::dice {

bool is_common(const Tree& tree);

/// For a tree that `is_common`. It takes the same faces as `roll_any`, and gives the same outcome.
std::optional<Error> roll_common(Outcome& outcome, const Tree& tree, Chance& chance);
std::optional<Error> roll_any(Outcome& outcome, const Tree& tree, Chance& chance);

} // namespace diecast::dice
