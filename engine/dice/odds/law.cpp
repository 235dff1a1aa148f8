// Arithmetic on laws.
#include "dice/odds/law.hpp"

namespace diecast::dice {
namespace {

/// Adds a whole number that lies between the bounds but beyond the distribution, taking it to be possible.
void assume(std::vector<Number>& values, const Law& law, std::int64_t whole) {
    const Number value{whole};
    const bool covered =
        law.known() && law.distribution.front().value <= value && value <= law.distribution.back().value;
    if (!covered && law.min < value && value < law.max)
        values.push_back(value);
}

/// The values at which an operator may be extreme or undefined: the bounds, and those around zero.
std::vector<Number> landmarks_of(const Law& law) {
    std::vector<Number> values{law.min};
    if (law.min == law.max)
        return values;
    values.push_back(law.max);
    const Distribution& masses = law.distribution;
    const std::ptrdiff_t zero = std::ranges::lower_bound(masses, Number{}, {}, &Mass::value) - masses.begin();
    for (const std::int64_t offset : {-1, 0, 1}) {
        if (zero + offset >= 0 && zero + offset < std::ssize(masses))
            values.push_back(masses[static_cast<std::size_t>(zero + offset)].value);
        assume(values, law, offset);
    }
    return values;
}

/// A remainder is extreme around the multiples of its divisor. A distribution that spans several has shown
/// them.
void add_multiples(std::vector<Number>& values, const Law& law, Number divisor) {
    const std::int64_t size = std::abs(divisor.numerator);
    const double span =
        law.known() ? to_double(law.distribution.back().value) - to_double(law.distribution.front().value)
                    : 0;
    if (!divisor.whole() || size == 0 || span >= 2 * static_cast<double>(size))
        return;
    for (const Number bound : {law.min, law.max})
        for (const std::int64_t offset : {-1, 0, 1})
            assume(values, law, bound.numerator / bound.denominator / size * size + offset);
}

Result<std::vector<Number>> landmarks_of(Op op, const Law& left, const Law& right) {
    std::vector<Number> lefts = landmarks_of(left);
    std::vector<Number> rights = landmarks_of(right);
    if (op == Op::remainder)
        for (const Number divisor : rights)
            add_multiples(lefts, left, divisor);
    if (op == Op::power) // A negative base needs both an odd power and an even one.
        assume(rights, right, ceil_of(right.max).numerator - 1);
    std::vector<Number> values;
    for (const Number a : lefts) {
        for (const Number b : rights) {
            const auto value = compute(op, a, b);
            if (!value)
                return value.error();
            values.push_back(*value);
        }
    }
    return values;
}

/// Where the pairs were not gone through, any remainder short of the divisor is taken to be possible.
void add_any_remainder(std::vector<Number>& values, const Law& left, const Law& right) {
    const Number divisor = std::max(right.max, negated(right.min));
    const auto span = subtract(left.max, left.min);
    const auto largest = subtract(divisor, {divisor.whole() && left.max.whole() ? 1 : 0});
    if (!largest || (right.min == right.max && span && *span < divisor))
        return;
    values.push_back(std::clamp(left.max, Number{}, *largest));
    values.push_back(std::clamp(left.min, negated(*largest), Number{}));
}

} // namespace

Law Law::spanning(std::span<const Number> values, std::optional<Distribution> distribution) {
    const auto [min, max] = std::ranges::minmax(values);
    if (!distribution || distribution->empty())
        return {min, max, {}};
    return {std::min(min, distribution->front().value), std::max(max, distribution->back().value),
            *std::move(distribution)};
}

Error possible_failure(const Error& error, Span place) {
    const bool of_roll = error.message != too_complex;
    return {of_roll ? "Some rolls of this formula would fail. " + error.message : error.message, place};
}

Result<Law> law_of(Op op, const Law& left, const Law& right, Span place, Work& work) {
    const bool constant = left.min == left.max && right.min == right.max;
    auto values = landmarks_of(op, left, right);
    if (!values)
        return constant ? Error{values.error().message, place} : possible_failure(values.error(), place);
    if (constant && left.known() && right.known())
        return Law::certain(values->front());
    auto masses =
        left.known() && right.known()
            ? Work::attempt([&] { return combined(op, left.distribution, right.distribution, work); })
            : std::nullopt;
    if (masses && !*masses)
        return possible_failure(masses->error(), place);
    if (masses)
        return Law::spanning(*values, *std::move(*masses));
    if (op == Op::remainder)
        add_any_remainder(*values, left, right);
    return Law::spanning(*values, std::nullopt);
}

Result<Law> law_of(const Tree& tree, NodeId id, Work& work) {
    const Node& node = tree.nodes[id];
    switch (node.op) {
    case Op::number: return Law::certain(node.value);
    case Op::dice: return law_of(tree, tree.terms[node.index], work);
    case Op::set: return law_of(tree, tree.sets[node.index], node.place, work);
    default: break;
    }
    auto left = law_of(tree, node.left, work);
    if (!left)
        return left;
    auto right = is_binary(node.op) ? law_of(tree, node.right, work) : Law::certain({});
    return right ? law_of(node.op, *left, *right, node.place, work) : right;
}

} // namespace diecast::dice
