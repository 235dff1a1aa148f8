// diecast roll: print a roll.
#pragma once

#include "cli/rolling.hpp"

namespace diecast::cli {

Exit run_roll(const RollOptions& options);

/// One roll in the form that the options ask for, without the end of the line.
std::string roll_line(const dice::Outcome& outcome, const RollOptions& options);

} // namespace diecast::cli
