// How the odds of a formula are computed.
//
// Each node of the tree is a random variable, with bounds and a probability mass function (PMF). No die is
// used twice, so the operands of an operator are independent: a sum is a convolution, and any other operator
// is applied to every pair of values. A rolled count, number of sides or target gives a mixture.
//
// A term of dice takes the first exact method that its modifiers allow. If no step compares dice, the PMF of
// one die (die.hpp) is raised to a convolution power (pmf.hpp). Keeping and dropping use dynamic programming
// over the faces (keep_drop.hpp). Any other order of steps enumerates the multisets of dice (multisets.hpp).
//
// Each method pays for its steps from a budget (budget.hpp). When that runs out, the formula is sampled with
// a fixed seed instead. The bounds are computed separately (bounds.hpp), so a sampled formula still has its
// range, and one that some roll would make fail is still refused.
#pragma once

#include "dice/odds/budget.hpp"
#include "dice/odds/die.hpp"
#include "dice/odds/pmf.hpp"
#include "dice/tree/tree.hpp"
#include "diecast/dice/odds.hpp"

namespace diecast::dice {

struct RandomVariable {
    Number min;
    Number max;
    SparsePmf distribution; ///< Empty if the budget ran out. The bounds are always known.

    static RandomVariable certain(Number value) { return {value, value, {{value, 1}}}; }
    /// A variable whose bounds span `values`, which must all be possible, and the PMF if there is one.
    static RandomVariable spanning(std::span<const Number> values, std::optional<SparsePmf> distribution);

    bool known() const { return !distribution.empty(); }
};

/// Each of these fails if some roll would, and the error names the place in the formula.
Result<RandomVariable> variable_of(const Tree& tree, NodeId id, Budget& budget);
Result<RandomVariable> variable_of(const Tree& tree, const Term& term, Budget& budget);
Result<RandomVariable> variable_of(const Tree& tree, const Set& set, Span place, Budget& budget);
/// An operator on independent operands. For a unary one, `right` is any constant.
Result<RandomVariable> variable_of(Op op, const RandomVariable& left, const RandomVariable& right, Span place,
                                   Budget& budget);

/// Words an error that some rolls would meet, though not all.
Error possible_failure(const Error& error, Span place);

/// The mean of a node, or nothing if the budget runs out. It fails if a roll that it had to consider would.
Result<std::optional<Number>> mean_of(const Tree& tree, NodeId id, Budget& budget);

/// What `|avg` gives in place of a roll. Unless it can be cancelled, it is worked out once for each tree.
Result<Average> average_of(const Tree& tree, const std::atomic<bool>* cancelled = nullptr);

/// The variable must be known. Its chances need not sum to 1.
Odds odds_from(const RandomVariable& variable);
void mark_sampled(Odds& odds, std::int64_t samples);

inline constexpr std::size_t most_samples = 250'000;

struct Sample {
    Number root;
    Number difficulty;
};

/// Monte Carlo sampling: as many seeded rolls as the budget allows, and at least one. It fails if one of them
/// does.
Result<std::vector<Sample>> samples_of(const Tree& tree, Budget& budget);

/// Refuses a tree that is likely to pass the limit on dice. One that merely could, like 1000d6!i, is let
/// through.
Status check_dice_limit(const Tree& tree, const std::atomic<bool>* cancelled);

/// The budgets of one answer. Both may be used up, which takes about a second and a half.
struct Budgets {
    double exact = 600e6;
    double sampling = 350e6;
};

Result<Odds> odds_within(const Tree& tree, Budgets budgets, const std::atomic<bool>* cancelled = nullptr);

namespace games {
/// For a game's roll: see verdicts.cpp.
Result<Odds> odds_of(const Call& call, Budgets budgets, const std::atomic<bool>* cancelled);
} // namespace games

} // namespace diecast::dice
