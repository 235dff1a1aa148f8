// Rolling a formula.
#pragma once

#include "diecast/dice/chance.hpp"
#include "diecast/dice/formula.hpp"
#include "diecast/dice/outcome.hpp"
#include "diecast/dice/result.hpp"

namespace diecast::dice {

/// One roll. The caller makes `formula.repeats()` of them, and then calls `chance.finish()`.
Result<Outcome> roll(const Formula& formula, Chance& chance);

} // namespace diecast::dice
