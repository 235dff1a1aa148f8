// Every combination of dice, in no order. It is slow, but takes any steps in any order.
#pragma once

#include "dice/odds/distribution.hpp"
#include "dice/odds/ranked.hpp"

#include <map>

namespace diecast::dice {

/// Sorted.
using Hand = std::vector<Piece>;
using Hands = std::map<Hand, double>;

Hands hands_of(const Ways& one_die, Work& work);
/// After the first `steps` of the dice's steps.
Hands hands_of(const Dice& dice, std::size_t steps, Work& work);
Hands joined(const Hands& a, const Hands& b, Work& work);

/// The totals after the `later` steps, which compare no dice.
Distribution totals_of(const Hands& hands, std::span<const Step> later, const Dice& dice, Work& work);
/// The sums of the payoffs of the dice that are left by those of `steps` that keep and drop.
Distribution selected_totals(const Hands& hands, std::span<const Step> steps, const Payoff& payoff,
                             Work& work);

} // namespace diecast::dice
