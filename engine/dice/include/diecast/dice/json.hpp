// A roll as JSON: what other programs are given, and what history stores.
#pragma once

#include "diecast/dice/outcome.hpp"
#include "diecast/dice/result.hpp"

#include <string>
#include <string_view>

namespace diecast::dice {

/// One line of valid JSON, whatever bytes the outcome holds.
std::string to_json(const Outcome& outcome);

/// The reverse of `to_json`.
Result<Outcome> outcome_from_json(std::string_view json);

/// Refuses a text that is not JSON, comments apart, or whose depth or width would make it unsafe to read.
Status check_json(std::string_view text);

} // namespace diecast::dice
