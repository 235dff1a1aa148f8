// A roll whose faces follow a simple rule, played out for all its like dice at once.
#pragma once

#include "dice/odds/die.hpp"

namespace diecast::dice {

/// Dice that lie alike.
struct Run {
    Piece piece;
    std::int64_t count = 0;
};
using Runs = std::vector<Run>;

/// Dice start on `first`, and a reroll gives `last`. An explosion brings `first` again up to `repeats` times,
/// and then `last`. Duplicates become the faces nearest to `last`, and count as it does if they can.
struct Luck {
    std::int64_t first = 0;
    std::int64_t last = 0;
    std::int64_t repeats = 0;
    std::int64_t others = 0; ///< How many dice start on `last` instead.
};

/// The dice that are kept in the end. The faces of a listed die must be in order.
Result<Runs> play(const Dice& dice, Luck luck, Work& work);

/// What is left by those of `steps` that keep and drop.
Runs selected(Runs runs, std::span<const Step> steps);

/// Of the first face that is at least `value`, or else the last. The faces must be in order.
std::int64_t index_near(const DieKind& kind, std::int64_t value);

} // namespace diecast::dice
