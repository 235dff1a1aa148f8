// A result in words, for those who do not see the table. Each is one line, without control characters.
#pragma once

#include "store/history.hpp"

namespace diecast::host {

/// For standard output: "Ann: 2d6 -> [6, 1] -> 7", or only "Ann: 2d6 -> 7".
std::string written_result(const dice::Outcome& outcome, const store::Occasion& occasion, bool verbose);

/// The result comes first: "Ann: 20, natural 20". Nothing for a secret roll.
std::optional<std::string> spoken_result(const dice::Outcome& outcome, const store::Occasion& occasion);

} // namespace diecast::host
