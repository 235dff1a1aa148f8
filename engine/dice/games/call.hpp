// A game's roll with its inputs, and the value of its expressions.
#pragma once

#include "dice/games/rules.hpp"

#include <stdexcept>

namespace diecast::dice::games {

/// A roll that cannot go on, as after a division by zero. It never leaves the engine.
struct Fault : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// It has neither if it was left out.
struct Argument {
    std::optional<std::int64_t> number;
    std::optional<Formula> formula;
};

struct Call {
    std::shared_ptr<const GameRoll> roll; ///< Null for the stand-in that `any_pack` gives.
    std::string stand_in;                 ///< Such a call, as it was typed.
    std::vector<Argument> arguments;      ///< One for each input.
    std::vector<std::int64_t> taken;      ///< How often each action has been.
    /// What `formula_of` gives for each pool that follows no other. `prepared` fills it in.
    std::vector<std::optional<Formula>> opening;

    const RollRules& rules() const { return *roll->rules; }
};

/// A die as expressions see it. A compound explosion is one die, and so is a pool that is not plain dice.
struct PoolDie {
    std::int64_t value = 0;
    Tallies symbols;                 ///< A name may come more than once.
    bool first = true;               ///< No earlier die of its pool has its value.
    std::vector<std::size_t> places; ///< Of the outcome's dice that it is made of.
};

/// What is known of a roll, as its pools are thrown.
struct Scope {
    explicit Scope(const Call& of) : call(&of), aggregates(of.rules().aggregates.size()) {}

    /// It may throw a `Fault`. `die` is needed for an expression of one die.
    std::int64_t value(ExpressionId id, const PoolDie* die = nullptr) const;
    bool holds(ExpressionId id, const PoolDie* die = nullptr) const { return value(id, die) != 0; }
    /// The first that fits, or null.
    const VerdictRule* verdict() const;

    const Call* call;
    std::vector<std::int64_t> aggregates;
};

/// An aggregate of some dice, and of one more.
std::int64_t reduced(Reduction reduction, std::int64_t so_far, std::int64_t next);
/// How an expression spells a symbol: "gear_damage".
std::string symbol_key(std::string_view name);

/// Reads the dice of a pool, given the numbers that they name.
Result<Formula> parse_pool(const Pool& pool, Names names, std::shared_ptr<const Pack> dice);
/// The dice of a pool, once those that it follows have been thrown. Nothing if it is not thrown. It may throw
/// a `Fault`.
std::optional<Formula> formula_of(const Scope& scope, std::size_t pool);
/// Readies a call whose arguments are in range, or says why they cannot be rolled.
Result<std::shared_ptr<const Call>> prepared(Call call);

/// Refuses a stand-in.
Status check_defined(const Call& call);
Error error_of(const Call& call, const Fault& fault);

/// Refuses a number that an input does not take.
Status check_range(const RollInput& input, std::int64_t number);
/// "coc(60, bonus=1)".
std::string printed(const Call& call);
/// "Call of Cthulhu: skill 60, 1 bonus die".
std::string title_of(const Call& call);
/// "Gear damage", of "gear_damage".
std::string as_title(std::string name);

} // namespace diecast::dice::games
