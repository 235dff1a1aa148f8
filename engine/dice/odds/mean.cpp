// The mean of a formula, which linearity and independence often give without its PMF.
#include "dice/odds/odds.hpp"

#include <cmath>

namespace diecast::dice {
namespace {

/// The simplest fraction within `error` of a value, by continued fractions. It makes 2d20kh1 exactly 13.825,
/// so that rounding it or comparing it cannot go the wrong way.
Result<Number> simplest_near(double value, double error) {
    Number before{1, 0};
    Number near{static_cast<std::int64_t>(std::floor(value))};
    for (double rest = value - std::floor(value); std::abs(to_double(near) - value) > error;) {
        const double whole = std::floor(1 / rest);
        if ((whole + 1) * static_cast<double>(near.denominator) * (std::abs(value) + 1) > 1e15)
            return number_from(value);
        rest = 1 / rest - whole;
        const auto times = static_cast<std::int64_t>(whole);
        before = std::exchange(
            near, {times * near.numerator + before.numerator, times * near.denominator + before.denominator});
    }
    return near;
}

Result<Number> mean_of(const SparsePmf& distribution) {
    if (distribution.size() == 1)
        return distribution.front().value;
    CompensatedSum sum;
    CompensatedSum chances;
    double size = 0;
    bool exact = true;
    for (const auto& [value, chance] : distribution) {
        sum.add(to_double(value) * chance);
        chances.add(chance);
        size += std::abs(to_double(value)) * chance;
        exact = exact && value.exact;
    }
    const double error = size * 1e-14;
    auto mean = simplest_near(sum.total() / chances.total(), error);
    if (mean)
        mean->exact = exact && error < 1e-6;
    return mean;
}

class Means {
public:
    Means(const Tree& tree, Budget& budget) : tree_(tree), budget_(budget) {}

    Result<std::optional<Number>> run(NodeId id) {
        const auto mean = of(id);
        if (error_)
            return *error_;
        return mean;
    }

private:
    using Mean = std::optional<Number>;

    template <typename T>
    std::optional<T> take(Result<T> result, std::optional<Span> place = {}) {
        if (result)
            return *std::move(result);
        if (!error_)
            error_ = Error{result.error().message, place ? place : result.error().place};
        return std::nullopt;
    }

    Mean of(Result<RandomVariable> result) {
        const auto variable = take(std::move(result));
        return variable && variable->known() ? take(mean_of(variable->distribution)) : std::nullopt;
    }

    Mean apply(Op op, Mean left, Mean right, Span place) {
        return left && right ? take(compute(op, *left, *right), place) : std::nullopt;
    }

    /// Operands are independent, so means pass through products as well as sums.
    Mean of(NodeId id) {
        const Node& node = tree_.nodes[id];
        const bool linear = node.op == Op::add || node.op == Op::subtract || node.op == Op::multiply ||
                            (node.op == Op::divide && is_constant(tree_, node.right));
        if (linear || node.op == Op::negate) {
            const Mean left = of(node.left);
            return apply(node.op, left, linear ? of(node.right) : Number{}, node.place);
        }
        if (node.op == Op::divide)
            return of_quotient(node);
        if (node.op == Op::dice)
            return of(tree_.terms[node.index]);
        if (node.op == Op::set && tree_.sets[node.index].modifiers.steps.empty() &&
            !tree_.sets[node.index].modifiers.tally) {
            Mean sum = Number{};
            for (const NodeId member : tree_.sets[node.index].members)
                sum = apply(Op::add, sum, of(member), node.place);
            return sum;
        }
        return of(variable_of(tree_, id, budget_));
    }

    Mean of_quotient(const Node& node) {
        const Mean left = of(node.left);
        const auto right = take(variable_of(tree_, node.right, budget_));
        const Mean inverse =
            right ? of(variable_of(Op::divide, RandomVariable::certain({1}), *right, node.place, budget_))
                  : Mean{};
        return apply(Op::multiply, left, inverse, node.place);
    }

    /// Dice that are not compared have the mean of one, times their mean count.
    Mean of(const Term& term) {
        if (std::ranges::any_of(term.modifiers.steps, compares_dice))
            return of(variable_of(tree_, term, budget_));
        if (term.rolled_count || term.rolled_sides)
            take(variable_of(tree_, term, checks_));
        const Mean count = term.rolled_count ? of(*term.rolled_count) : Number{term.count};
        return apply(Op::multiply, count, of_one_die(term), term.place);
    }

    Mean of_one_die(Term term) {
        const DieKind& kind = term.kind;
        if (!term.modifiers.steps.empty() || term.modifiers.tally) {
            term.count = 1;
            term.rolled_count.reset();
            return of(variable_of(tree_, term, budget_));
        }
        if (kind.family == Family::listed) {
            std::int64_t sum = 0;
            for (const std::int64_t face : kind.list)
                sum += face;
            return take(fraction(sum, std::ssize(kind.list)), term.place);
        }
        const Mean high = term.rolled_sides ? of(*term.rolled_sides) : Number{kind.high};
        return apply(Op::divide, apply(Op::add, high, Number{kind.low}, term.place), Number{2}, term.place);
    }

    const Tree& tree_;
    Budget& budget_;
    Budget checks_{20e6}; ///< A separate budget for validating rolled counts and sides.
    std::optional<Error> error_;
};

Number raised(const Tree& tree, Number value) {
    return tree.least ? std::max(value, Number{*tree.least}) : value;
}

/// Where the rules set a least total, it holds for each roll, and so raises the mean.
Result<std::optional<Number>> mean_of_root(const Tree& tree, Budget& budget) {
    if (!tree.least)
        return mean_of(tree, tree.root, budget);
    Budget trial = budget;
    auto variable = variable_of(tree, tree.root, trial);
    if (!variable)
        return variable.error();
    if (raised(tree, variable->min) == variable->min)
        return mean_of(tree, tree.root, budget);
    if (!variable->known())
        return std::optional<Number>{};
    for (Mass& mass : variable->distribution)
        mass.value = raised(tree, mass.value);
    const auto mean = mean_of(variable->distribution);
    return mean ? Result{std::optional{*mean}} : mean.error();
}

Result<Average> sampled_average(const Tree& tree, std::optional<Number> root,
                                std::optional<Number> difficulty, Budget& budget) {
    auto samples = samples_of(tree, budget);
    if (!samples)
        return samples.error();
    for (Sample& sample : *samples)
        sample.root = raised(tree, sample.root);
    const auto count = static_cast<double>(samples->size());
    double widest = 0;
    const auto estimate = [&](Number Sample::* part) {
        double mean = 0;
        double variance = 0;
        for (const Sample& sample : *samples)
            mean += to_double(sample.*part) / count;
        for (const Sample& sample : *samples)
            variance += std::pow(to_double(sample.*part) - mean, 2) / count;
        widest = std::max(widest, 1.96 * std::sqrt(variance / count));
        const auto number = simplest_near(mean, 1e-6);
        return number ? *number : samples->front().*part;
    };
    Average average{root ? *root : estimate(&Sample::root),
                    difficulty ? *difficulty : estimate(&Sample::difficulty)};
    average.samples = std::ssize(*samples);
    average.margin = widest;
    return average;
}

Result<Average> worked_out_average(const Tree& tree, const std::atomic<bool>* cancelled) {
    const Budgets budgets;
    Budget budget{budgets.exact, cancelled};
    const auto root = mean_of_root(tree, budget);
    if (!root)
        return root.error();
    const auto difficulty =
        tree.test ? mean_of(tree, tree.test->difficulty, budget) : std::optional{Number{}};
    if (!difficulty)
        return difficulty.error();
    if (*root && *difficulty)
        return Average{**root, **difficulty};
    Budget sampling{budgets.sampling, cancelled};
    return sampled_average(tree, *root, *difficulty, sampling);
}

} // namespace

Result<std::optional<Number>> mean_of(const Tree& tree, NodeId id, Budget& budget) {
    return Means{tree, budget}.run(id);
}

Result<Average> average_of(const Tree& tree, const std::atomic<bool>* cancelled) {
    if (cancelled)
        return worked_out_average(tree, cancelled);
    std::call_once(tree.average_once, [&] { tree.known_average = worked_out_average(tree, nullptr); });
    return *tree.known_average;
}

} // namespace diecast::dice
