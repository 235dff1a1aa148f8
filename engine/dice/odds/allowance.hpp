// How long an answer may take.
#pragma once

#include "diecast/dice/odds.hpp"

namespace diecast::dice {

/// In units of `Work`. Both may be used up, and together they keep an answer within about a second and a
/// half.
struct Allowance {
    double exact = 600e6;
    double sampling = 350e6;
};

Result<Odds> odds_within(const Tree& tree, Allowance allowance, const std::atomic<bool>* cancelled = nullptr);

} // namespace diecast::dice
