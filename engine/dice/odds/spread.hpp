// The probabilities of consecutive whole numbers: the form in which dice are added quickly.
#pragma once

#include "dice/odds/work.hpp"

#include <cstdint>
#include <vector>

namespace diecast::dice {

/// It may be one case of several, and then its probabilities come to less than 1.
struct Spread {
    std::int64_t low = 0;
    std::vector<double> chances; ///< Of `low`, `low + 1` and so on.

    static Spread certain(std::int64_t value) { return {value, {1}}; }

    std::int64_t end() const { return low + std::ssize(chances); }

    /// Calls `visit(value, chance)` for each value that has a chance.
    template <typename Visit>
    void each(Visit visit) const {
        for (std::size_t i = 0; i < chances.size(); ++i)
            if (chances[i] > 0)
                visit(low + static_cast<std::int64_t>(i), chances[i]);
    }

    void include(std::int64_t value, double chance, Work& work);
    /// Takes in another case, with its probabilities times `weight` and its values moved by `shift`.
    void include(const Spread& other, double weight, std::int64_t shift, Work& work);
    /// Leaves out what is negligible.
    void trim();

private:
    void cover(std::int64_t first, std::int64_t past, Work& work);
};

/// Of two independent values.
Spread sum_of(const Spread& a, const Spread& b, Work& work);
Spread sum_of_copies(const Spread& one, std::int64_t copies, Work& work);
/// How many of `trials` succeed, where the odds of each are `hit` to `miss`.
Spread binomial(std::int64_t trials, double hit, double miss, Work& work);

} // namespace diecast::dice
