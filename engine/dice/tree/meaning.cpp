#include "dice/tree/meaning.hpp"

#include "diecast/dice/limits.hpp"

#include <fmt/core.h>

#include <cassert>

namespace diecast::dice {
namespace {

bool meets_one(Condition condition, Number value, const DieKind& kind) {
    switch (condition.comparison) {
    case Comparison::even: return value.whole() && value.numerator % 2 == 0;
    case Comparison::odd: return value.whole() && value.numerator % 2 != 0;
    case Comparison::top_face: return value == Number{kind.high};
    case Comparison::bottom_face: return value == Number{kind.low};
    default: return compares(condition.comparison, value, {condition.target});
    }
}

std::int64_t distinct_values(const DieKind& kind, std::span<const Step> earlier) {
    const std::int64_t width = clamped(earlier, kind.high) - clamped(earlier, kind.low) + 1;
    if (kind.family != Family::listed)
        return std::min(count_of_faces(kind), width);
    std::vector<std::int64_t> values = kind.list;
    for (std::int64_t& value : values)
        value = clamped(earlier, value);
    std::ranges::sort(values);
    return std::ranges::unique(values).begin() - values.begin();
}

} // namespace

bool has_step(const Modifiers& modifiers, Action action) {
    return std::ranges::find(modifiers.steps, action, &Step::action) != modifiers.steps.end();
}

std::int64_t count_of_faces(const DieKind& kind) {
    if (kind.family == Family::listed)
        return std::ssize(kind.list);
    if (kind.family != Family::digits)
        return kind.high - kind.low + 1;
    std::int64_t faces = 1;
    for (const std::int64_t sides : kind.list)
        faces *= sides;
    return faces;
}

Result<Number> compute(Op op, Number left, Number right) {
    const auto chosen = [&](Number one) {
        return Number{one.numerator, one.denominator, left.exact && right.exact};
    };
    switch (op) {
    case Op::negate: return negated(left);
    case Op::floor: return floor_of(left);
    case Op::ceil: return ceil_of(left);
    case Op::round: return rounded(left);
    case Op::abs: return left.numerator < 0 ? negated(left) : left;
    case Op::add: return add(left, right);
    case Op::subtract: return subtract(left, right);
    case Op::multiply: return multiply(left, right);
    case Op::divide: return divide(left, right);
    case Op::remainder: return remainder_of(left, right);
    case Op::power: return power(left, right);
    case Op::min: return chosen(std::min(left, right));
    default: assert(op == Op::max); return chosen(std::max(left, right));
    }
}

bool is_constant(const Tree& tree, NodeId id) {
    const Node& node = tree.nodes[id];
    if (is_binary(node.op))
        return is_constant(tree, node.right) && is_constant(tree, node.left);
    return is_unary(node.op) ? is_constant(tree, node.left) : node.op == Op::number;
}

Result<Number> constant_value(const Tree& tree, NodeId id) {
    const Node& node = tree.nodes[id];
    if (node.op == Op::number)
        return node.value;
    auto left = constant_value(tree, node.left);
    if (!left)
        return left;
    const auto right = is_binary(node.op) ? constant_value(tree, node.right) : Number{};
    return right ? compute(node.op, *left, *right) : right;
}

const Tally* tally_of(const Tree& tree, const Node& node) {
    if (node.op != Op::dice && node.op != Op::set)
        return nullptr;
    const Modifiers& modifiers =
        node.op == Op::dice ? tree.terms[node.index].modifiers : tree.sets[node.index].modifiers;
    return modifiers.tally ? &*modifiers.tally : nullptr;
}

Unit unit_of(const Tree& tree, NodeId id) {
    const Node& node = tree.nodes[id];
    if (const Tally* tally = tally_of(tree, node))
        return tally->of_failures && tally->minus.empty() ? Unit::failures : Unit::successes;
    if (node.op != Op::add && node.op != Op::subtract)
        return is_constant(tree, id) ? Unit::any : Unit::none;
    const Unit left = unit_of(tree, node.left);
    const Unit right = unit_of(tree, node.right);
    if (left == Unit::any && node.op == Op::add)
        return right;
    return right == Unit::any || right == left ? left : Unit::none;
}

Result<Number> split_sum(const Tree& tree, NodeId id, std::vector<NodeId>& dice) {
    const Node& node = tree.nodes[id];
    if (node.op == Op::dice) {
        dice.push_back(id);
        return Number{};
    }
    if (node.op != Op::add && node.op != Op::subtract)
        return constant_value(tree, id);
    auto left = split_sum(tree, node.left, dice);
    auto right = left ? split_sum(tree, node.right, dice) : left;
    return right ? compute(node.op, *left, *right) : right;
}

Number finished_total(const Tree& tree, Number root) {
    const Number total = tree.rounding ? *compute(*tree.rounding, root) : root;
    return tree.least ? *compute(Op::max, total, {*tree.least}) : total;
}

Result<std::int64_t> as_count(Number value) {
    if (!value.whole() || !value.exact) {
        return Error{
            fmt::format("A count of dice must be a whole number, not {}. Round it with floor( ) or ceil( ).",
                        to_double(value))};
    }
    if (value.numerator < 0)
        return Error{fmt::format("A count of dice cannot be negative, and this one is {}.", value.numerator)};
    if (value.numerator > limits::dice)
        return Error{std::string{limits::too_many_dice}};
    return value.numerator;
}

Result<std::int64_t> as_sides(Number value) {
    if (!value.whole() || !value.exact)
        return Error{fmt::format("A die must have a whole number of sides, not {}.", to_double(value))};
    if (value.numerator < 1)
        return Error{fmt::format("A die must have at least 1 side, not {}.", value.numerator)};
    if (value.numerator > limits::sides)
        return Error{
            fmt::format("A die of {} sides is too large: the limit is 1,000,000,000,000.", value.numerator)};
    return value.numerator;
}

Result<std::int64_t> as_target(Number value) {
    if (!value.whole() || !value.exact)
        return Error{fmt::format("The target of a count must be a whole number, not {}.", to_double(value))};
    return value.numerator;
}

Term with_target(Term term, std::int64_t target) {
    term.rolled_target.reset();
    term.modifiers.tally->plus.front().target = target;
    return term;
}

bool compares(Comparison comparison, Number value, Number target) {
    switch (comparison) {
    case Comparison::equal: return value == target;
    case Comparison::unequal: return value != target;
    case Comparison::less: return value < target;
    case Comparison::at_most: return value <= target;
    case Comparison::greater: return value > target;
    default: assert(comparison == Comparison::at_least); return value >= target;
    }
}

bool meets(const Conditions& conditions, Number value, const DieKind& kind) {
    return std::ranges::any_of(conditions,
                               [&](Condition condition) { return meets_one(condition, value, kind); });
}

bool sets_off(const Step& step, std::int64_t face, const DieKind& kind) {
    return step.action == Action::open_end ? face == kind.low || face == kind.high
                                           : meets(step.on, {face}, kind);
}

std::int64_t score(const Tally& tally, Number value, const DieKind& kind) {
    const bool fails = meets(tally.minus, value, kind);
    if (fails && tally.deduction != Deduction::subtract)
        return tally.deduction == Deduction::negate ? -value.numerator : -1;
    if (tally.plus.empty())
        return value.numerator;
    return (meets(tally.plus, value, kind) ? 1 : 0) - (fails ? 1 : 0);
}

Cut cut_of(const Step& step, std::size_t kept) {
    const std::size_t named = std::min(static_cast<std::size_t>(step.amount), kept);
    const bool keeps = step.action == Action::keep_highest || step.action == Action::keep_lowest;
    const std::size_t count = keeps ? kept - named : named;
    return {step.never_all && count == kept ? 0 : count,
            step.action == Action::keep_highest || step.action == Action::drop_lowest};
}

std::int64_t clamped(std::span<const Step> steps, std::int64_t value) {
    for (const Step& step : steps) {
        if (step.action == Action::raise_to)
            value = std::max(value, step.amount);
        if (step.action == Action::lower_to)
            value = std::min(value, step.amount);
        if (step.action == Action::score)
            value = score(*step.tally, {value}, {});
    }
    return value;
}

Status check_can_differ(std::int64_t count, const DieKind& kind, std::span<const Step> earlier) {
    const std::int64_t values = distinct_values(kind, earlier);
    if (count > values)
        return Error{fmt::format("{} dice cannot all differ when they can show only {} {}.", count, values,
                                 values == 1 ? "value" : "values")};
    return Done{};
}

} // namespace diecast::dice
