// Reads the expressions of a roll's definition.
#pragma once

#include "dice/games/rules.hpp"

#include <map>
#include <stdexcept>

namespace diecast::dice::games {

/// A mistake in an expression. Its words name the field and the place.
struct Mistake : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The text of an expression, and what a message calls it.
struct Source {
    std::string field;
    std::string text;
};

/// Whether expressions have a meaning of their own for a word.
bool is_reserved(std::string_view word);

/// The roll's inputs, and the names of its pools and actions, must be there before anything is read. Each
/// function may throw a `Mistake`.
class Compiler {
public:
    Compiler(const GameRoll& roll, RollRules& rules) : roll_(roll), rules_(rules) {}

    /// A value is read when it is first named, so values may come in any order.
    void define(const std::string& name, Source source) { values_[name] = {std::move(source)}; }
    /// Nothing if the name stands for no number.
    std::optional<ExpressionId> named(std::string_view name);

    ExpressionId number(const Source& source);
    /// It is about `pool` if that is given, and else about the first pool that it names.
    Selection selection(const Source& source, std::optional<std::size_t> pool = std::nullopt);
    Wording wording(const Source& source);

    ExpressionId constant(std::int64_t number) { return add(Operation::number, {}, number); }

private:
    class Reader;

    struct Value {
        Source source;
        bool started = false;
        std::optional<ExpressionId> id;
    };

    ExpressionId add(Operation operation, std::initializer_list<ExpressionId> operands,
                     std::int64_t number = 0);
    ExpressionId add(Aggregate aggregate);

    const GameRoll& roll_;
    RollRules& rules_;
    std::map<std::string, Value, std::less<>> values_;
    std::map<Expression, ExpressionId> known_;
    int depth_ = 0; ///< Of brackets, signs and values together.
};

} // namespace diecast::dice::games
