// A short cut for the commonest formulas: 8d6, 1d20 + 5, 4d6dl1.
#pragma once

#include "dice/tree/tree.hpp"

namespace diecast::dice {

/// Builds the tree that the parser would, from `tree.text` under the standard rules. If the text is anything
/// but dice, one keep or drop and a bonus, written cleanly and needing no warning, it changes nothing and
/// says false.
bool read_common(Tree& tree, const Names& names);

} // namespace diecast::dice
