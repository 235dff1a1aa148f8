// Rolling a formula.
#pragma once

#include "diecast/dice/chance.hpp"
#include "diecast/dice/formula.hpp"
#include "diecast/dice/outcome.hpp"
#include "diecast/dice/result.hpp"

namespace diecast::dice {

/// One roll, whatever the formula's `repeats()`. After the last, call `chance.finish()`.
Result<Outcome> roll(const Formula& formula, Chance& chance);

/// Each of the rolls that `6#4d6dl1` asks for. The limit on dice holds for all of them together.
Result<std::vector<Outcome>> roll_repeats(const Formula& formula, Chance& chance);

} // namespace diecast::dice
