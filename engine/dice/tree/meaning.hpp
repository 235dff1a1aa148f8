// What each part of a tree does to plain values: shared by all that checks, rolls or measures a formula.
#pragma once

#include "dice/tree/tree.hpp"
#include "diecast/dice/outcome.hpp"

#include <algorithm>
#include <span>

namespace diecast::dice {

inline bool is_unary(Op op) {
    return op >= Op::negate && op <= Op::abs;
}
inline bool is_binary(Op op) {
    return op >= Op::add;
}
inline bool selects(Action action) {
    return action >= Action::keep_highest;
}
inline bool is_clamp(Action action) {
    return action == Action::raise_to || action == Action::lower_to;
}
inline bool is_trigger(Action action) {
    return action == Action::reroll || action == Action::explode;
}
inline bool compares_dice(const Step& step) {
    return selects(step.action) || step.action == Action::unique || step.cap > 0;
}
inline bool adds_dice(const Step& step) {
    return step.action == Action::explode && !step.compound;
}
inline bool has_target(Comparison comparison) {
    return comparison <= Comparison::at_least;
}
inline bool is_d20(const DieKind& kind) {
    return kind.family == Family::numbered && kind.low == 1 && kind.high == 20;
}
bool has_step(const Modifiers& modifiers, Action action);
std::int64_t count_of_faces(const DieKind& kind);

/// An operator's value. One that is unary ignores `right`.
Result<Number> compute(Op op, Number left, Number right = {});
/// The value of a node that holds no dice and no set.
Result<Number> constant_value(const Tree& tree, NodeId id);
bool is_constant(const Tree& tree, NodeId id);
/// The count that a node makes, if it is dice or a set that make one.
const Tally* tally_of(const Tree& tree, const Node& node);
enum class Unit : std::uint8_t { any, successes, failures, none };
/// What a node's value is a number of. A constant goes with any unit, as the 2 of `5d10>=8 + 2` does.
Unit unit_of(const Tree& tree, NodeId id);
/// For a node that only adds dice and constants: lists the dice, and gives the sum of the constants.
Result<Number> split_sum(const Tree& tree, NodeId id, std::vector<NodeId>& dice);
/// The total, from the root's value.
Number finished_total(const Tree& tree, Number root);

Result<std::int64_t> as_count(Number value);
Result<std::int64_t> as_sides(Number value);
Result<std::int64_t> as_target(Number value);
/// A term whose rolled target has come up as `target`.
Term with_target(Term term, std::int64_t target);

/// Applies a comparison that has a target.
bool compares(Comparison comparison, Number value, Number target);
bool meets(const Conditions& conditions, Number value, const DieKind& kind);
/// Whether a lower total passes a test.
inline bool is_under(Comparison comparison) {
    return comparison == Comparison::less || comparison == Comparison::at_most;
}
/// Whether a face makes the step roll another die.
bool sets_off(const Step& step, std::int64_t face, const DieKind& kind);
/// What a value adds to a count.
std::int64_t score(const Tally& tally, Number value, const DieKind& kind);

/// What a step that keeps or drops takes away.
struct Cut {
    std::size_t count = 0;
    bool lowest = true;
};
Cut cut_of(const Step& step, std::size_t kept);

/// A value after the clamps and scores among `steps`.
std::int64_t clamped(std::span<const Step> steps, std::int64_t value);
/// Refuses `count` dice that could never all differ, after the clamps among `earlier`.
Status check_can_differ(std::int64_t count, const DieKind& kind, std::span<const Step> earlier);

} // namespace diecast::dice
