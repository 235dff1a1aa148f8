// A game's roll, once its definition has been read. Pools of dice are thrown in turn; each is reduced to a
// few aggregates, such as its highest die; and everything else is an expression of those and of the inputs.
// The odds need only the distribution of the aggregates.
#pragma once

#include "diecast/dice/pack.hpp"

#include <array>
#include <compare>

namespace diecast::dice::games {

/// A place in `RollRules::expressions`.
using ExpressionId = std::size_t;
/// A bit for each pool, by its place.
using PoolSet = std::uint32_t;

enum class Operation : std::uint8_t {
    number,
    // `number` is a place among the roll's inputs, actions, aggregates or symbols.
    input,
    given,
    taken,
    aggregate,
    symbol,
    // Of the die that is being looked at.
    die,
    first,
    // Of the operands. A condition is 1 or 0, and any number but 0 is true.
    negate,
    deny,
    abs,
    add,
    subtract,
    multiply,
    divide,
    remainder,
    min,
    max,
    equal,
    unequal,
    less,
    at_most,
    greater,
    at_least,
    both,
    either,
    choose,
};

struct Expression {
    Operation operation = Operation::number;
    std::int64_t number = 0;
    std::array<ExpressionId, 3> operands{};
    std::size_t arity = 0;
    PoolSet pools = 0;    ///< Whose aggregates it needs.
    std::size_t size = 1; ///< The most steps that its value can take.

    auto operator<=>(const Expression&) const = default;
};

enum class Reduction : std::uint8_t { sum, highest, lowest };

/// It is 0 for a pool with no dice.
struct Aggregate {
    Reduction reduction = Reduction::sum;
    std::size_t pool = 0;
    ExpressionId of = 0; ///< Of each die. It needs no pool, so that the dice are independent.

    bool operator==(const Aggregate&) const = default;
};

/// The dice of a pool that meet a condition.
struct Selection {
    std::size_t pool = 0;
    ExpressionId condition = 0;
};

/// Text with numbers in it: "{hits|hit|hits}".
struct Wording {
    struct Part {
        std::string text; ///< What comes before the number.
        std::optional<ExpressionId> number;
        std::string singular;
        std::string plural;
    };
    std::vector<Part> parts;
};

struct Pool {
    std::string name;
    std::string label;
    std::string style;
    std::string notation;
    std::optional<std::size_t> input; ///< A formula that takes the place of `notation`.
    std::vector<std::pair<std::string, ExpressionId>> names; ///< That `notation` uses.
    ExpressionId when = 0;
    ExpressionId doubled = 0;
    PoolSet follows = 0; ///< The earlier pools that decide its dice.
    /// What its dice are shown as. No aggregate depends on these.
    std::vector<std::pair<bool Die::*, ExpressionId>> marks;
};

struct VerdictRule {
    Verdict verdict;
    ExpressionId when = 0;
    std::vector<Selection> glow;
};

struct TallyRule {
    std::string name;
    ExpressionId value = 0;
    ExpressionId when = 0;
};

struct Remark {
    Wording text;
    ExpressionId when = 0;
};

struct ActionRule {
    std::string name;
    std::string title;
    ExpressionId when = 0;
    std::vector<Selection> reroll;
};

} // namespace diecast::dice::games

namespace diecast::dice {

struct RollRules {
    std::vector<games::Expression> expressions; ///< Equal ones are stored once.
    std::vector<games::Aggregate> aggregates;
    std::vector<std::string> symbols; ///< Each as `symbol_key` gives it.
    std::vector<games::Pool> pools;
    games::ExpressionId total = 0;
    std::optional<games::Wording> brief;
    std::vector<games::TallyRule> tallies;
    std::vector<games::VerdictRule> verdicts;
    std::vector<games::Remark> remarks;
    std::vector<games::ActionRule> actions;
    std::optional<std::size_t> modifier; ///< The input that takes what is added to the roll.

    std::shared_ptr<const Pack> dice; ///< The pack dice that its pools name, once for each term.
    std::string definition;           ///< Its JSON, which saved formulas carry.
};

} // namespace diecast::dice
