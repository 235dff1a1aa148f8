#pragma once

#include "diecast/dice/outcome.hpp"

namespace diecast::ui {

/// A line for each group of dice, such as "2d20kh1: 17, 9 (dropped)". A huge roll is cut short, and says so.
std::vector<std::string> every_die(const dice::Outcome& outcome);

} // namespace diecast::ui
