// From a tree's law to its odds, or else from samples.
#include "diecast/dice/odds.hpp"

#include "dice/odds/allowance.hpp"
#include "dice/odds/law.hpp"
#include "dice/odds/mean.hpp"
#include "dice/odds/sample.hpp"

#include <cmath>

namespace diecast::dice {
namespace {

/// Rounding and raising keep the order of totals.
Law finished(const Tree& tree, Law law) {
    if (!tree.rounding && !tree.least)
        return law;
    for (Mass& mass : law.distribution)
        mass.value = finished_total(tree, mass.value);
    return {finished_total(tree, law.min), finished_total(tree, law.max),
            merged(std::move(law.distribution))};
}

Odds odds_from(const Law& law) {
    Odds odds{.min = to_double(law.min), .max = to_double(law.max)};
    CarefulSum chances;
    for (const Mass& mass : law.distribution)
        chances.add(mass.chance);
    odds.distribution.reserve(law.distribution.size());
    for (const Mass& mass : law.distribution) {
        // Two fractions may be the same double.
        if (odds.distribution.empty() || odds.distribution.back().first < to_double(mass.value))
            odds.distribution.emplace_back(to_double(mass.value), 0);
        odds.distribution.back().second += mass.chance / chances.total();
    }
    // Measured from a likely total, so that a large bonus takes no digits from the rest.
    const double origin = std::ranges::max(odds.distribution, {}, &std::pair<double, double>::second).first;
    CarefulSum offset;
    for (const auto& [total, chance] : odds.distribution)
        offset.add((total - origin) * chance);
    CarefulSum variance;
    for (const auto& [total, chance] : odds.distribution)
        variance.add((total - origin - offset.total()) * (total - origin - offset.total()) * chance);
    odds.mean = origin + offset.total();
    odds.stddev = std::sqrt(variance.total());
    return odds;
}

/// A narrative pool is a check that needs one net success.
std::optional<Comparison> comparison_of(const Tree& tree) {
    if (tree.test)
        return tree.test->comparison;
    return tree.pool ? std::optional{Comparison::greater} : std::nullopt;
}

double chance_to_pass(Comparison comparison, const Distribution& totals, const Distribution& difficulties) {
    // Each tail is summed from its thin end, so that a small chance keeps its digits.
    std::vector<double> before(totals.size() + 1);
    std::vector<double> from(totals.size() + 1);
    for (std::size_t i = 0, j = totals.size(); i < totals.size(); ++i, --j) {
        before[i + 1] = before[i] + totals[i].chance;
        from[j - 1] = from[j] + totals[j - 1].chance;
    }
    double passes = 0;
    double fails = 0;
    for (const auto& [difficulty, chance] : difficulties) {
        const auto place = static_cast<std::size_t>(
            std::ranges::lower_bound(totals, difficulty, {}, &Mass::value) - totals.begin());
        const bool meets = place < totals.size() && totals[place].value == difficulty;
        (compares(comparison, {-1}, {}) ? passes : fails) += chance * before[place];
        (compares(comparison, {}, {}) ? passes : fails) += meets ? chance * totals[place].chance : 0;
        (compares(comparison, {1}, {}) ? passes : fails) += chance * from[meets ? place + 1 : place];
    }
    return passes / (passes + fails);
}

Odds exact_odds(const Tree& tree, const Law& total, const Law& difficulty) {
    Odds odds = odds_from(total);
    if (const auto comparison = comparison_of(tree))
        odds.success = chance_to_pass(*comparison, total.distribution, difficulty.distribution);
    return odds;
}

void mark_sampled(Odds& odds, std::int64_t samples) {
    odds.exact = false;
    odds.samples = samples;
    odds.margin = 1.96 * std::sqrt(0.25 / static_cast<double>(samples)); // It is widest at even odds.
}

Result<Odds> sampled_odds(const Tree& tree, const Law& bounds, Work& work) {
    const auto samples = samples_of(tree, work);
    if (!samples)
        return samples.error();
    const auto comparison = comparison_of(tree);
    std::vector<Mass> masses;
    double passes = 0;
    for (const auto& [root, difficulty] : *samples) {
        masses.push_back({finished_total(tree, root), 1});
        passes += comparison && compares(*comparison, masses.back().value, difficulty) ? 1 : 0;
    }
    Odds odds = odds_from(Law::spanning(std::vector{bounds.min, bounds.max}, merged(std::move(masses))));
    mark_sampled(odds, std::ssize(*samples));
    if (comparison)
        odds.success = passes / static_cast<double>(samples->size());
    if (!tree.rounding && !(tree.least && bounds.min == Number{*tree.least})) {
        Work little{20e6};
        if (const auto mean = mean_of(tree, tree.root, little); mean && *mean)
            odds.mean = to_double(**mean);
    }
    return odds;
}

Result<Odds> odds_of_average(const Tree& tree, const std::atomic<bool>* cancelled) {
    const auto average = average_of(tree, cancelled);
    if (!average)
        return average.error();
    Odds odds =
        exact_odds(tree, finished(tree, Law::certain(average->root)), Law::certain(average->difficulty));
    if (average->samples > 0)
        mark_sampled(odds, average->samples);
    return odds;
}

} // namespace

Result<Odds> odds_within(const Tree& tree, Allowance allowance, const std::atomic<bool>* cancelled) {
    if (tree.average)
        return odds_of_average(tree, cancelled);
    Work work{allowance.exact, cancelled};
    auto root = law_of(tree, tree.root, work);
    if (!root)
        return root.error();
    const auto difficulty = tree.test ? law_of(tree, tree.test->difficulty, work) : Law::certain({});
    if (!difficulty)
        return difficulty.error();
    const Law total = finished(tree, *std::move(root));
    if (!total.known() || !difficulty->known()) {
        Work sampling{allowance.sampling, cancelled};
        return sampled_odds(tree, total, sampling);
    }
    const Status within_limit = check_dice_limit(tree, cancelled);
    if (!within_limit)
        return within_limit.error();
    return exact_odds(tree, total, *difficulty);
}

Result<Odds> odds_of(const Formula& formula, const std::atomic<bool>* cancelled) {
    if (formula.picks())
        return Error{"A roll on notes gives text, not a total, so it has no odds."};
    auto odds = odds_within(formula.tree(), {}, cancelled);
    if (cancelled != nullptr && *cancelled)
        return Error{"The odds were cancelled before they were worked out."};
    return odds;
}

} // namespace diecast::dice
