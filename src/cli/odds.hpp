// diecast odds: print a formula's distribution.
#pragma once

#include "cli/rolling.hpp"

namespace diecast::cli {

struct OddsOptions {
    RollOptions roll; ///< Only the formula, its rules, its names and `json` apply.
    std::optional<std::string> at_least;
};

Exit run_odds(const OddsOptions& options);

} // namespace diecast::cli
