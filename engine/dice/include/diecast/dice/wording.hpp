// A roll's result where there is room for only a few words.
#pragma once

#include "diecast/dice/outcome.hpp"

namespace diecast::dice {

/// Its `brief`, and then any verdict and remarks: "24: Hard success".
std::string brief_with_verdict(const Outcome& outcome);

/// Its total without tallies, or the words in which a game gives it. Dice with no values give their faces.
std::string short_total(const Outcome& outcome);

} // namespace diecast::dice
