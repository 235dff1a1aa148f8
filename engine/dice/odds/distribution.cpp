#include "dice/odds/distribution.hpp"

#include "dice/tree/meaning.hpp"

#include <cmath>

namespace diecast::dice {
namespace {

bool is_whole(const Distribution& distribution) {
    return std::ranges::all_of(distribution,
                               [](const Mass& mass) { return mass.value.whole() && mass.value.exact; });
}

/// Whether a spread would hold it without too many gaps.
bool is_dense(const Distribution& distribution) {
    return is_whole(distribution) &&
           distribution.back().value.numerator - distribution.front().value.numerator <
               20 * std::ssize(distribution);
}

Spread spread_of(const Distribution& distribution, std::int64_t sign, Work& work) {
    work.spend(distribution.size(), 10);
    Spread spread;
    for (const auto& [value, chance] : distribution)
        spread.include(sign * value.numerator, chance, work);
    spread.trim();
    return spread;
}

/// Of working out one pair and sorting it in. Fractions need common divisors, and powers many products.
double cost_of_pair(Op op, bool whole) {
    if (op == Op::power)
        return 1500;
    return whole && op != Op::divide ? 200 : 500;
}

} // namespace

Distribution merged(std::vector<Mass> masses) {
    if (!std::ranges::is_sorted(masses, {}, &Mass::value))
        std::ranges::stable_sort(masses, {}, &Mass::value);
    std::size_t size = 0;
    for (const Mass& mass : masses) {
        if (size == 0 || masses[size - 1].value != mass.value) {
            masses[size++] = mass;
            continue;
        }
        Mass& same = masses[size - 1];
        same.chance += mass.chance;
        same.value.exact = same.value.exact && mass.value.exact;
    }
    masses.resize(size);
    return masses;
}

Distribution distribution_of(const Spread& spread, Work& work) {
    work.spend(spread.chances.size(), 90);
    Distribution distribution;
    distribution.reserve(spread.chances.size());
    spread.each([&](std::int64_t value, double chance) { distribution.push_back({{value}, chance}); });
    return distribution;
}

void include(std::vector<Mass>& masses, const Distribution& other, double weight, Work& work) {
    if (masses.size() + other.size() > Work::most_values) {
        masses = merged(std::move(masses));
        // Going on with little room would mean merging at every turn.
        if (masses.size() + other.size() > Work::most_values / 2)
            Work::abandon();
    }
    work.spend(other.size(), 150);
    for (const auto& [value, chance] : other)
        if (chance * weight >= negligible)
            masses.push_back({value, chance * weight});
}

Result<Distribution> combined(Op op, const Distribution& left, const Distribution& right, Work& work) {
    if ((op == Op::add || op == Op::subtract) && is_dense(left) && is_dense(right)) {
        const Spread first = spread_of(left, 1, work);
        return distribution_of(sum_of(first, spread_of(right, op == Op::add ? 1 : -1, work), work), work);
    }
    work.hold(left.size() * right.size(), cost_of_pair(op, is_whole(left) && is_whole(right)));
    std::vector<Mass> masses;
    masses.reserve(left.size() * right.size());
    for (const Mass& a : left) {
        for (const Mass& b : right) {
            const auto value = compute(op, a.value, b.value);
            if (!value)
                return value.error();
            if (a.chance * b.chance >= negligible)
                masses.push_back({*value, a.chance * b.chance});
        }
        if (work.cancelled())
            Work::abandon();
    }
    return merged(std::move(masses));
}

void CarefulSum::add(double term) {
    const double sum = sum_ + term;
    lost_ += std::abs(sum_) >= std::abs(term) ? (sum_ - sum) + term : (term - sum) + sum_;
    sum_ = sum;
}

} // namespace diecast::dice
