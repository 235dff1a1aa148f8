// A formula's odds, from its random variable or else from Monte Carlo samples.
#include "dice/odds/odds.hpp"
#include "diecast/dice/odds.hpp"

#include "dice/rolling/roll_state.hpp"
#include "diecast/dice/limits.hpp"

#include <cmath>

namespace diecast::dice {
namespace {

/// The cost of one roll, apart from its dice.
double cost_of_nodes(const Tree& tree) {
    double cost = 300;
    for (const Node& node : tree.nodes)
        if (node.op != Op::number)
            cost += node.op == Op::power ? 1500 : 200;
    return cost;
}

double cost_of_die(const Term& term) {
    double cost =
        12 + 25 * static_cast<double>(term.kind.family == Family::digits ? term.kind.list.size() : 0);
    for (const Step& step : term.modifiers.steps)
        cost += (step.action == Action::unique ? 150 : 40) + 10 * static_cast<double>(step.on.size());
    if (const auto& tally = term.modifiers.tally)
        cost += 20 * static_cast<double>(tally->plus.size() + tally->minus.size());
    return cost;
}

double cost_of_dice(const Tree& tree, const Outcome& outcome) {
    double in_sets = 0;
    for (const Set& set : tree.sets)
        in_sets += 40 * static_cast<double>(set.modifiers.steps.size());
    double cost = 0;
    for (std::size_t i = 0; i < outcome.groups.size(); ++i)
        cost +=
            static_cast<double>(outcome.groups[i].dice.size() + 5) * (cost_of_die(tree.terms[i]) + in_sets) +
            20 * static_cast<double>(outcome.groups[i].notation.size());
    return cost;
}

/// An overestimate of a term's dice, which only has to tell everyday formulas from huge ones.
double most_dice(const Tree& tree, const Term& term, Budget& none) {
    auto dice = static_cast<double>(term.count);
    if (term.rolled_count) {
        const auto counts = variable_of(tree, *term.rolled_count, none);
        dice = counts ? to_double(counts->max) : static_cast<double>(limits::dice);
    }
    for (const Step& step : term.modifiers.steps) {
        if (rolls_again(step))
            dice *= static_cast<double>(step.amount + 1);
        if (step.action == Action::unique)
            dice *= 50;
    }
    return dice;
}

/// Rounding and raising keep the order of totals.
RandomVariable finished(const Tree& tree, RandomVariable variable) {
    if (!tree.rounding && !tree.least)
        return variable;
    for (Mass& mass : variable.distribution)
        mass.value = finished_total(tree, mass.value);
    return {finished_total(tree, variable.min), finished_total(tree, variable.max),
            merged(std::move(variable.distribution))};
}

/// A narrative pool is a check that needs one net success.
std::optional<Comparison> comparison_of(const Tree& tree) {
    if (tree.test)
        return tree.test->comparison;
    return tree.pool ? std::optional{Comparison::greater} : std::nullopt;
}

double chance_to_pass(Comparison comparison, const SparsePmf& totals, const SparsePmf& difficulties) {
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

Odds exact_odds(const Tree& tree, const RandomVariable& total, const RandomVariable& difficulty) {
    Odds odds = odds_from(total);
    if (const auto comparison = comparison_of(tree))
        odds.success = chance_to_pass(*comparison, total.distribution, difficulty.distribution);
    return odds;
}

Result<Odds> sampled_odds(const Tree& tree, const RandomVariable& bounds, Budget& budget) {
    const auto samples = samples_of(tree, budget);
    if (!samples)
        return samples.error();
    const auto comparison = comparison_of(tree);
    std::vector<Mass> masses;
    double passes = 0;
    for (const auto& [root, difficulty] : *samples) {
        masses.push_back({finished_total(tree, root), 1});
        passes += comparison && compares(*comparison, masses.back().value, difficulty) ? 1 : 0;
    }
    Odds odds =
        odds_from(RandomVariable::spanning(std::vector{bounds.min, bounds.max}, merged(std::move(masses))));
    mark_sampled(odds, std::ssize(*samples));
    if (comparison)
        odds.success = passes / static_cast<double>(samples->size());
    if (!tree.rounding && !(tree.least && bounds.min == Number{*tree.least})) {
        Budget little{20e6};
        if (const auto mean = mean_of(tree, tree.root, little); mean && *mean)
            odds.mean = to_double(**mean);
    }
    return odds;
}

Result<Odds> odds_of_average(const Tree& tree, const std::atomic<bool>* cancelled) {
    const auto average = average_of(tree, cancelled);
    if (!average)
        return average.error();
    Odds odds = exact_odds(tree, finished(tree, RandomVariable::certain(average->root)),
                           RandomVariable::certain(average->difficulty));
    if (average->samples > 0)
        mark_sampled(odds, average->samples);
    return odds;
}

} // namespace

Odds odds_from(const RandomVariable& variable) {
    Odds odds{.min = to_double(variable.min), .max = to_double(variable.max)};
    CompensatedSum chances;
    for (const Mass& mass : variable.distribution)
        chances.add(mass.chance);
    odds.distribution.reserve(variable.distribution.size());
    for (const Mass& mass : variable.distribution) {
        // Two fractions may be the same double.
        if (odds.distribution.empty() || odds.distribution.back().first < to_double(mass.value))
            odds.distribution.emplace_back(to_double(mass.value), 0);
        odds.distribution.back().second += mass.chance / chances.total();
    }
    // The moments are taken about the mode, so that a large bonus costs no precision.
    const double origin = std::ranges::max(odds.distribution, {}, &std::pair<double, double>::second).first;
    CompensatedSum offset;
    for (const auto& [total, chance] : odds.distribution)
        offset.add((total - origin) * chance);
    CompensatedSum variance;
    for (const auto& [total, chance] : odds.distribution)
        variance.add((total - origin - offset.total()) * (total - origin - offset.total()) * chance);
    odds.mean = origin + offset.total();
    odds.stddev = std::sqrt(variance.total());
    return odds;
}

void mark_sampled(Odds& odds, std::int64_t samples) {
    odds.exact = false;
    odds.samples = samples;
    odds.margin = 1.96 * std::sqrt(0.25 / static_cast<double>(samples)); // It is widest at even odds.
}

Result<std::vector<Sample>> samples_of(const Tree& tree, Budget& budget) {
    auto random = Random::from_seed(0);
    const double cost_of_roll = cost_of_nodes(tree);
    std::vector<Sample> samples;
    for (bool more = true; more;) {
        Outcome outcome;
        RollState state{tree, random, outcome};
        state.members.resize(tree.sets.size());
        const Number root = evaluate(state, tree.root);
        samples.push_back({root, tree.test ? evaluate(state, tree.test->difficulty) : Number{}});
        if (state.error)
            return possible_failure(*state.error, state.error->place.value_or(tree.shown));
        more = samples.size() < most_samples && budget.try_spend(cost_of_roll + cost_of_dice(tree, outcome));
    }
    return samples;
}

Status check_dice_limit(const Tree& tree, const std::atomic<bool>* cancelled) {
    Budget none{0};
    double dice = 0;
    for (const Term& term : tree.terms)
        dice += most_dice(tree, term, none);
    if (dice <= static_cast<double>(limits::dice))
        return Done{};
    Budget budget{30e6, cancelled};
    const auto samples = samples_of(tree, budget);
    return samples ? Status{Done{}} : samples.error();
}

Result<Odds> odds_within(const Tree& tree, Budgets budgets, const std::atomic<bool>* cancelled) {
    if (tree.call)
        return games::odds_of(*tree.call, budgets, cancelled);
    if (tree.average)
        return odds_of_average(tree, cancelled);
    Budget budget{budgets.exact, cancelled};
    auto root = variable_of(tree, tree.root, budget);
    if (!root)
        return root.error();
    const auto difficulty =
        tree.test ? variable_of(tree, tree.test->difficulty, budget) : RandomVariable::certain({});
    if (!difficulty)
        return difficulty.error();
    const RandomVariable total = finished(tree, *std::move(root));
    if (!total.known() || !difficulty->known()) {
        Budget sampling{budgets.sampling, cancelled};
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
