// The value of an expression.
#include "dice/games/call.hpp"
#include "diecast/dice/limits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace diecast::dice::games {
namespace {

std::int64_t within_limit(std::int64_t number) {
    if (std::abs(number) > limits::magnitude)
        throw Fault{"A number grows beyond 2^53."};
    return number;
}

std::int64_t product(std::int64_t a, std::int64_t b) {
    const bool fits = b == 0 || std::abs(a) <= limits::magnitude / std::abs(b);
    return within_limit(fits ? a * b : limits::magnitude + 1);
}

/// Rounded down, as games do.
std::int64_t quotient(std::int64_t a, std::int64_t b) {
    if (b == 0)
        throw Fault{"A number is divided by zero."};
    return a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0);
}

std::int64_t truth(bool holds) {
    return holds ? 1 : 0;
}

std::int64_t of_two(Operation operation, std::int64_t a, std::int64_t b) {
    switch (operation) {
    case Operation::add: return within_limit(a + b);
    case Operation::subtract: return within_limit(a - b);
    case Operation::multiply: return product(a, b);
    case Operation::divide: return quotient(a, b);
    case Operation::remainder: return a - quotient(a, b) * b;
    case Operation::min: return std::min(a, b);
    case Operation::max: return std::max(a, b);
    case Operation::equal: return truth(a == b);
    case Operation::unequal: return truth(a != b);
    case Operation::less: return truth(a < b);
    case Operation::at_most: return truth(a <= b);
    case Operation::greater: return truth(a > b);
    default: return truth(a >= b);
    }
}

std::int64_t input_of(const Call& call, std::size_t input) {
    if (const auto& number = call.arguments[input].number)
        return *number;
    throw Fault{fmt::format("'{0}' was left out, but is used. The pack should first ask given({0}).",
                            call.roll->inputs[input].name)};
}

std::int64_t symbols_on(const PoolDie& die, const std::string& key) {
    std::int64_t count = 0;
    for (const auto& [name, each] : die.symbols)
        count += symbol_key(name) == key ? each : 0;
    return count;
}

} // namespace

std::int64_t Scope::value(ExpressionId id, const PoolDie* die) const {
    const Expression& expression = call->rules().expressions[id];
    const auto index = static_cast<std::size_t>(expression.number);
    const auto [a, b, c] = expression.operands;
    switch (expression.operation) {
    case Operation::number: return expression.number;
    case Operation::input: return input_of(*call, index);
    case Operation::given: return truth(call->arguments[index].number || call->arguments[index].formula);
    case Operation::taken: return call->taken[index];
    case Operation::aggregate: return aggregates[index];
    case Operation::symbol: return symbols_on(*die, call->rules().symbols[index]);
    case Operation::die: return within_limit(die->value);
    case Operation::first: return truth(die->first);
    case Operation::negate: return -value(a, die);
    case Operation::deny: return truth(!holds(a, die));
    case Operation::abs: return std::abs(value(a, die));
    case Operation::both: return truth(holds(a, die) && holds(b, die));
    case Operation::either: return truth(holds(a, die) || holds(b, die));
    case Operation::choose: return value(holds(a, die) ? b : c, die);
    default: break;
    }
    const std::int64_t left = value(a, die);
    return of_two(expression.operation, left, value(b, die));
}

const VerdictRule* Scope::verdict() const {
    for (const VerdictRule& rule : call->rules().verdicts)
        if (holds(rule.when))
            return &rule;
    return nullptr;
}

std::int64_t reduced(Reduction reduction, std::int64_t so_far, std::int64_t next) {
    if (reduction == Reduction::sum)
        return within_limit(so_far + next);
    return reduction == Reduction::highest ? std::max(so_far, next) : std::min(so_far, next);
}

std::string symbol_key(std::string_view name) {
    std::string key = pack_key(name);
    std::ranges::replace(key, ' ', '_');
    return key;
}

} // namespace diecast::dice::games
