// Keeping and dropping, without going through the combinations.
#pragma once

#include "dice/odds/die.hpp"

#include <functional>
#include <map>

namespace diecast::dice {

/// The worths that one sort of die may have, in rising order, and their chances.
using Stock = std::vector<std::pair<std::int64_t, double>>;

/// Independent dice of a few sorts.
struct Pool {
    std::vector<Stock> stocks;
    /// How many dice there are of each stock, and the chance of that. Explosions make it vary.
    std::map<std::vector<std::int64_t>, double> makeups{{{}, 1}};
    bool distinct = false; ///< There is one stock, of equal chances, and no two dice are alike.
};

Pool pool_of(const Ways& ways, std::int64_t count, Work& work);
/// The dice after `steps`, which compare no dice. Nothing if a die that an explosion added may roll again.
std::optional<Pool> pool_of(const Dice& dice, std::span<const Step> steps, Work& work);
Pool joined(const Pool& a, const Pool& b, Work& work);

using Payoff = std::function<std::int64_t(std::int64_t worth)>;

/// The sum of the payoffs of the dice that are left by those of `steps` that keep and drop.
Spread ranked_sum(const Pool& pool, std::span<const Step> steps, const Payoff& payoff, Work& work);

/// Places [begin, end) in rising order.
struct Window {
    std::int64_t begin = 0;
    std::int64_t end = 0;
};
/// Which of `count` sorted dice are left by those of `steps` that keep and drop.
Window window_of(std::span<const Step> steps, std::int64_t count);

} // namespace diecast::dice
