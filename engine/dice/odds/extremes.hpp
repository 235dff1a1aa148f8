// The lowest and the highest that a term can come to, whatever its size.
#pragma once

#include "dice/odds/luck.hpp"

namespace diecast::dice {

/// A roll that can happen.
struct Extreme {
    Runs kept;
    Number total;
};

struct Extremes {
    Extreme lowest;
    Extreme highest;
};

/// Fails if the dice can overflow, can be unable to differ, or are too much work.
Result<Extremes> extremes_of(const Dice& dice, Work& work);

Result<Number> total_of(const Runs& runs, const Dice& dice);

} // namespace diecast::dice
