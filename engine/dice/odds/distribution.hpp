// The probabilities of any values at all, however far apart or fractional.
#pragma once

#include "dice/odds/spread.hpp"
#include "dice/tree/tree.hpp"

namespace diecast::dice {

struct Mass {
    Number value;
    double chance = 0;

    bool operator==(const Mass&) const = default;
};

/// Sorted by value, and each value once.
using Distribution = std::vector<Mass>;

/// Sorts masses, and joins those of equal value.
Distribution merged(std::vector<Mass> masses);
Distribution distribution_of(const Spread& spread, Work& work);
/// Takes in another case. The result is still to be merged.
void include(std::vector<Mass>& masses, const Distribution& other, double weight, Work& work);

/// An operator's values, for independent operands. It fails if any pair of them does.
Result<Distribution> combined(Op op, const Distribution& left, const Distribution& right, Work& work);

/// Keeps a running total of doubles from losing digits: Neumaier's summation (1974).
class CarefulSum {
public:
    void add(double term);
    double total() const { return sum_ + lost_; }

private:
    double sum_ = 0;
    double lost_ = 0;
};

} // namespace diecast::dice
