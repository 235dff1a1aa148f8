#include "dice/odds/spread.hpp"

#include <algorithm>
#include <numeric>
#include <span>

namespace diecast::dice {
namespace {

constexpr double multiply_and_add = 0.5;

void add_scaled(std::span<double> to, std::span<const double> from, double weight) {
    for (std::size_t i = 0; i < from.size(); ++i)
        to[i] += weight * from[i];
}

/// Each chance is a moving average. Only the rising half is worked out: on the falling half, differences of
/// running totals would lose all their digits.
void add_fair_die(Spread& sum, const Spread& symmetric, const Spread& die, Work& work) {
    const std::vector<double>& from = symmetric.chances;
    const std::size_t sides = die.chances.size();
    const std::size_t size = from.size() + sides - 1;
    const double each = die.chances.front();
    work.hold(size, 2.5);
    sum.chances.resize(size);
    std::size_t tail = 0; // How many at each end are negligible.
    double window = 0;
    for (std::size_t i = 0; 2 * i < size; ++i) {
        window += (i < from.size() ? from[i] : 0) - (i < sides ? 0 : from[i - sides]);
        if (window * each < negligible)
            tail = i + 1;
        else
            sum.chances[i - tail] = sum.chances[size - 1 - i - tail] = window * each;
    }
    sum.low = symmetric.low + die.low + static_cast<std::int64_t>(tail);
    sum.chances.resize(size - 2 * tail);
}

/// With fewer sides, doubling is quicker than adding the dice one by one.
bool is_large_fair_die(const Spread& one) {
    return one.chances.size() >= 16 &&
           std::ranges::count(one.chances, one.chances.front()) == one.end() - one.low;
}

} // namespace

/// Room is doubled on the low side too, as values often come in falling order.
void Spread::cover(std::int64_t first, std::int64_t past, Work& work) {
    if (chances.empty())
        low = first;
    if (first < low) {
        const std::size_t room = std::max(static_cast<std::size_t>(low - first),
                                          std::min(chances.size(), Work::most_values - chances.size()));
        work.hold(chances.size() + room, 1);
        chances.insert(chances.begin(), room, 0);
        low -= static_cast<std::int64_t>(room);
    }
    if (past > end()) {
        const auto size = static_cast<std::size_t>(past - low);
        work.hold(size, 0);
        work.spend(size - chances.size(), 1);
        chances.resize(size);
    }
}

void Spread::include(std::int64_t value, double chance, Work& work) {
    cover(value, value + 1, work);
    chances[static_cast<std::size_t>(value - low)] += chance;
}

void Spread::include(const Spread& other, double weight, std::int64_t shift, Work& work) {
    if (other.chances.empty())
        return;
    work.spend(other.chances.size() + 20, 1.5);
    cover(other.low + shift, other.end() + shift, work);
    add_scaled(std::span{chances}.subspan(static_cast<std::size_t>(other.low + shift - low)), other.chances,
               weight);
}

void Spread::trim() {
    for (double& chance : chances)
        chance = chance < negligible ? 0 : chance;
    while (!chances.empty() && chances.back() == 0)
        chances.pop_back();
    const auto first = std::ranges::find_if(chances, [](double chance) { return chance > 0; });
    low += first - chances.begin();
    chances.erase(chances.begin(), first);
}

Spread sum_of(const Spread& a, const Spread& b, Work& work) {
    if (a.chances.size() > b.chances.size())
        return sum_of(b, a, work);
    if (a.chances.empty())
        return {};
    const std::size_t size = a.chances.size() + b.chances.size() - 1;
    work.hold(size + 20, 3);
    const std::size_t rows = a.chances.size() - static_cast<std::size_t>(std::ranges::count(a.chances, 0.0));
    work.spend(rows * b.chances.size(), multiply_and_add);
    Spread sum{a.low + b.low, std::vector<double>(size)};
    for (std::size_t i = 0; i < a.chances.size() && !work.cancelled(); ++i)
        if (a.chances[i] > 0)
            add_scaled(std::span{sum.chances}.subspan(i), b.chances, a.chances[i]);
    sum.trim();
    return sum;
}

Spread sum_of_copies(const Spread& one, std::int64_t copies, Work& work) {
    if (copies <= 1)
        return copies == 0 ? Spread::certain(0) : one;
    if (is_large_fair_die(one)) {
        Spread so_far = one;
        Spread sum;
        for (std::int64_t i = 1; i < copies; ++i) {
            add_fair_die(sum, so_far, one, work);
            std::swap(so_far, sum);
        }
        return so_far;
    }
    const Spread half = sum_of_copies(one, copies / 2, work);
    const Spread even = sum_of(half, half, work);
    return copies % 2 == 0 ? even : sum_of(even, one, work);
}

/// Works outwards from the likeliest number, so that nothing underflows on the way.
Spread binomial(std::int64_t trials, double hit, double miss, Work& work) {
    if (hit == 0 || miss == 0)
        return Spread::certain(hit == 0 ? 0 : trials);
    const auto ratio_to_previous = [&](std::int64_t hits) {
        return static_cast<double>(trials - hits + 1) * hit / (static_cast<double>(hits) * miss);
    };
    const auto likeliest = static_cast<std::int64_t>(static_cast<double>(trials + 1) * hit / (hit + miss));
    Spread hits{std::min(likeliest, trials), {}};
    std::vector<double>& chances = hits.chances;
    chances.reserve(32);
    chances.push_back(1);
    while (hits.low > 0 && chances.back() > negligible)
        chances.push_back(chances.back() / ratio_to_previous(hits.low--));
    std::ranges::reverse(chances);
    while (hits.end() <= trials && chances.back() > negligible)
        chances.push_back(chances.back() * ratio_to_previous(hits.end()));
    work.spend(chances.size() + 10, 12);
    const double total = std::accumulate(chances.begin(), chances.end(), 0.0);
    for (double& chance : chances)
        chance /= total;
    return hits;
}

} // namespace diecast::dice
