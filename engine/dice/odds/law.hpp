// What is known of the value of each part of a tree.
#pragma once

#include "dice/odds/die.hpp"
#include "dice/odds/distribution.hpp"

namespace diecast::dice {

struct Law {
    Number min;
    Number max;
    Distribution distribution; ///< Empty if it was too much work. The bounds are known all the same.

    static Law certain(Number value) { return {value, value, {{value, 1}}}; }
    /// Of values that can all happen, and of the distribution if there is one.
    static Law spanning(std::span<const Number> values, std::optional<Distribution> distribution);

    bool known() const { return !distribution.empty(); }
};

/// Each of these fails if some roll would, and names the place.
Result<Law> law_of(const Tree& tree, NodeId id, Work& work);
Result<Law> law_of(const Tree& tree, const Term& term, Work& work);
Result<Law> law_of(const Tree& tree, const Set& set, Span place, Work& work);
/// Of independent operands. A unary operator takes a certain `right`.
Result<Law> law_of(Op op, const Law& left, const Law& right, Span place, Work& work);

/// A failure that only some rolls need meet.
Error possible_failure(const Error& error, Span place);

} // namespace diecast::dice
