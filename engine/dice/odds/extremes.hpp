// The lowest and the highest that a term can come to, whatever its size.
#pragma once

#include "dice/odds/die.hpp"

namespace diecast::dice {

/// Dice that lie alike.
struct Run {
    Piece piece;
    std::int64_t count = 0;
};
using Runs = std::vector<Run>;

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

/// What is left by those of `steps` that keep and drop.
Runs selected(Runs runs, std::span<const Step> steps);
Result<Number> total_of(const Runs& runs, const Dice& dice);

} // namespace diecast::dice
