#include "dice/games/compiler.hpp"

#include "dice/games/call.hpp"
#include "dice/notation/cursor.hpp"
#include "dice/notation/nearest.hpp"
#include "diecast/dice/limits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace diecast::dice::games {
namespace {

/// A value may name another twice, so its size could otherwise double with each.
constexpr std::size_t most_steps = 1000;

constexpr auto functions = std::to_array<std::string_view>(
    {"if", "min", "max", "abs", "given", "sum", "highest", "lowest", "count", "any"});
constexpr auto keywords = std::to_array<std::string_view>({"and", "or", "not", "first"});

struct Operator {
    std::string_view spelling;
    Operation operation;
    int level; ///< A higher one binds more tightly.
};

constexpr int level_of_not = 2;
constexpr int level_of_comparisons = 3;
constexpr int level_of_sign = 6;

/// A longer spelling comes before the one that it opens with.
constexpr auto operators = std::to_array<Operator>({
    {"or", Operation::either, 0},
    {"and", Operation::both, 1},
    {"==", Operation::equal, 3},
    {"!=", Operation::unequal, 3},
    {"<>", Operation::unequal, 3},
    {"<=", Operation::at_most, 3},
    {">=", Operation::at_least, 3},
    {"=", Operation::equal, 3},
    {"<", Operation::less, 3},
    {">", Operation::greater, 3},
    {"+", Operation::add, 4},
    {"-", Operation::subtract, 4},
    {"*", Operation::multiply, 5},
    {"/", Operation::divide, 5},
    {"%", Operation::remainder, 5},
});

template <typename Items>
std::optional<std::size_t> place_named(const Items& items, std::string_view name) {
    const auto found = std::ranges::find_if(items, [&](const auto& item) { return item.name == name; });
    return found == items.end() ? std::nullopt
                                : std::optional{static_cast<std::size_t>(found - items.begin())};
}

template <typename Item>
std::int64_t place_of(std::vector<Item>& items, const Item& item) {
    const auto place = std::ranges::find(items, item) - items.begin();
    if (place == std::ssize(items))
        items.push_back(item);
    return place;
}

} // namespace

/// Reads one text, by precedence climbing.
class Compiler::Reader {
public:
    Reader(Compiler& compiler, const Source& source)
        : compiler_(compiler), rules_(compiler.rules_), source_(source), in_(source.text) {
        if (source.text.size() > limits::expression_bytes)
            throw Mistake{fmt::format("{} has over {} characters. Name its parts in \"values\".",
                                      source.field, limits::expression_bytes)};
    }

    ExpressionId whole() {
        const ExpressionId id = expression();
        if (!in_.at_end())
            fail(fmt::format("{} cannot go here.", in_.quoted(in_.here())));
        return id;
    }

    Selection selection(std::optional<std::size_t> pool) {
        each_ = {true, pool};
        const ExpressionId condition = whole();
        if (!each_.pool)
            fail_at(0, "it must name one of the roll's pools of dice.");
        const bool is_all = rules_.expressions[condition].operation == Operation::die;
        return {*each_.pool, is_all ? compiler_.constant(1) : condition};
    }

    Wording wording() {
        Wording wording;
        while (!in_.at_end()) {
            Wording::Part& part = wording.parts.emplace_back();
            part.text = text_before("{");
            if (!in_.accept("{"))
                break;
            part.number = expression();
            if (in_.accept("|"))
                part.singular = part.plural = text_before("|}");
            if (in_.accept("|"))
                part.plural = text_before("}");
            expect("}");
        }
        return wording;
    }

private:
    /// Within an aggregate or a selection, the name of one pool stands for each of its dice.
    struct Each {
        bool active = false;
        std::optional<std::size_t> pool;
        bool in_aggregate = false;
    };

    [[noreturn]] void fail_at(std::size_t position, std::string_view cause) const {
        throw Mistake{fmt::format("{}, at character {} of \"{}\": {}", source_.field, position + 1,
                                  in_.typed(0, in_.end()), cause)};
    }
    [[noreturn]] void fail(std::string_view cause) const { fail_at(in_.position(), cause); }

    void expect(std::string_view sign) {
        in_.skip_spaces();
        if (!in_.accept(sign))
            fail(fmt::format("a '{}' is missing.", sign));
    }

    std::string text_before(std::string_view signs) {
        const std::size_t begin = in_.position();
        while (!in_.at_end() && !is_one_of(in_.peek(), signs))
            in_.advance();
        const Span place = in_.span(begin, in_.position());
        return source_.text.substr(place.begin, place.end - place.begin);
    }

    bool sees(std::string_view spelling) const {
        return is_letter(spelling.front()) ? in_.run(is_name_part) == spelling : in_.sees(spelling);
    }

    ExpressionId expression(int least_level = 0) {
        if (++compiler_.depth_ > limits::depth)
            fail("brackets and values are nested too deeply.");
        ExpressionId left = operand();
        for (bool compared = false;;) {
            in_.skip_spaces();
            const auto* const sign =
                std::ranges::find_if(operators, [&](const Operator& each) { return sees(each.spelling); });
            if (sign == operators.end() || sign->level < least_level)
                break;
            if (sign->level == level_of_comparisons && std::exchange(compared, true))
                fail("join two comparisons with 'and'.");
            in_.advance(sign->spelling.size());
            left = compiler_.add(sign->operation, {left, expression(sign->level + 1)});
        }
        if (rules_.expressions[left].size > most_steps)
            fail(fmt::format("with the values that it names, it takes over {} steps.", most_steps));
        --compiler_.depth_;
        return left;
    }

    ExpressionId operand() {
        in_.skip_spaces();
        if (in_.accept("-"))
            return compiler_.add(Operation::negate, {expression(level_of_sign)});
        if (sees("not") && in_.accept("not"))
            return compiler_.add(Operation::deny, {expression(level_of_not)});
        if (in_.accept("(")) {
            const ExpressionId inside = expression();
            expect(")");
            return inside;
        }
        if (sees_written_dice(in_))
            fail("dice go in the roll's \"dice\", and are named here.");
        if (is_digit(in_.peek()))
            return literal();
        const std::size_t begin = in_.position();
        const std::string word{in_.run(is_name_part)};
        if (word.empty())
            fail("a number or a name is missing.");
        in_.seek(in_.after_spaces(begin + word.size()));
        return in_.accept("(") ? function(word, begin) : name(word, begin);
    }

    ExpressionId literal() {
        constexpr std::size_t most_digits = 15;
        const std::string digits{in_.run(is_digit)};
        if (digits.size() > most_digits || in_.peek(digits.size()) == '.')
            fail("numbers are whole, and have 15 digits at most.");
        in_.advance(digits.size());
        return compiler_.constant(std::stoll(digits));
    }

    ExpressionId name(const std::string& word, std::size_t begin) {
        if (const auto pool = place_named(rules_.pools, word))
            return dice(*pool);
        if (word == "first" && each_.active && !each_.in_aggregate)
            return compiler_.add(Operation::first, {});
        if (const auto value = compiler_.values_.find(word);
            value != compiler_.values_.end() && value->second.started && !value->second.id)
            fail_at(begin, fmt::format("'{}' leads back to itself.", word));
        if (const auto id = compiler_.named(word))
            return *id;
        if (place_named(compiler_.roll_.inputs, word))
            fail_at(begin, fmt::format("'{}' is a formula. Roll it in \"dice\", and name those.", word));
        fail_at(begin, fmt::format("'{}' is not an input, a pool of dice or a value.{}", word,
                                   did_you_mean(word, known_names())));
    }

    std::vector<std::string> known_names() const {
        std::vector<std::string> names;
        std::ranges::transform(compiler_.roll_.inputs, std::back_inserter(names), &RollInput::name);
        for (const Pool& pool : rules_.pools)
            names.push_back(pool.name);
        for (const auto& value : compiler_.values_)
            names.push_back(value.first);
        return names;
    }

    /// Each die of the pool, or else their sum.
    ExpressionId dice(std::size_t pool) {
        const ExpressionId of = in_.accept(".") ? symbol(pool) : compiler_.add(Operation::die, {});
        if (each_.active && !each_.pool)
            each_.pool = pool;
        return each_.pool == pool ? of : compiler_.add({Reduction::sum, pool, of});
    }

    ExpressionId symbol(std::size_t pool) {
        const std::string key = symbol_key(in_.run(is_name_part));
        const auto has_it = [&](const PackFace& face) {
            return std::ranges::any_of(face.symbols,
                                       [&](const auto& each) { return symbol_key(each.first) == key; });
        };
        const auto shows_it = [&](const auto& die) { return std::ranges::any_of(die->faces, has_it); };
        if (!rules_.pools[pool].input && std::ranges::none_of(rules_.dice->dice, shows_it))
            fail(fmt::format("none of the roll's dice has the symbol '{}'.", key));
        in_.advance(in_.run(is_name_part).size());
        return compiler_.add(Operation::symbol, {}, place_of(rules_.symbols, key));
    }

    ExpressionId function(const std::string& word, std::size_t begin) {
        if (std::ranges::find(functions, word) == functions.end())
            fail_at(begin, fmt::format("'{}' is not a function. There are if, min, max, abs, given, sum, "
                                       "highest, lowest, count and any.",
                                       word));
        if (word == "given")
            return given();
        if (word != "if" && word != "min" && word != "max" && word != "abs")
            return aggregate(word, begin);
        std::vector arguments{expression()};
        while (in_.accept(","))
            arguments.push_back(expression());
        expect(")");
        if (word == "if")
            return choice(arguments, begin);
        if (word == "abs" && arguments.size() > 1)
            fail_at(begin, "'abs' takes one number.");
        if (word == "abs")
            return compiler_.add(Operation::abs, {arguments.front()});
        if (arguments.size() == 1)
            fail_at(begin, "it takes two numbers or more. For a pool's dice, use 'highest' or 'lowest'.");
        ExpressionId result = arguments.front();
        for (const ExpressionId next : std::span{arguments}.subspan(1))
            result = compiler_.add(word == "min" ? Operation::min : Operation::max, {result, next});
        return result;
    }

    ExpressionId choice(std::span<const ExpressionId> arguments, std::size_t begin) {
        if (arguments.size() < 3 || arguments.size() % 2 == 0)
            fail_at(begin,
                    "'if' takes conditions, each with its value, and then a value for when none holds.");
        ExpressionId result = arguments.back();
        for (std::size_t end = arguments.size() - 1; end > 0; end -= 2)
            result = compiler_.add(Operation::choose, {arguments[end - 2], arguments[end - 1], result});
        return result;
    }

    ExpressionId given() {
        in_.skip_spaces();
        const auto input = place_named(compiler_.roll_.inputs, in_.run(is_name_part));
        if (!input)
            fail("'given' takes the name of an input.");
        in_.advance(in_.run(is_name_part).size());
        expect(")");
        return compiler_.add(Operation::given, {}, static_cast<std::int64_t>(*input));
    }

    ExpressionId aggregate(const std::string& word, std::size_t begin) {
        const Each outer = std::exchange(each_, {.active = true, .in_aggregate = true});
        ExpressionId of = expression();
        const std::optional<std::size_t> pool = std::exchange(each_, outer).pool;
        if (!pool || rules_.expressions[of].pools != 0 || in_.peek() == ',')
            fail_at(begin, fmt::format("'{}' looks at each die of one pool. It must name that pool, and "
                                       "nothing else that rests on dice.",
                                       word));
        expect(")");
        if (word == "count" || word == "any") {
            const bool is_all = rules_.expressions[of].operation == Operation::die;
            of = is_all ? compiler_.constant(1)
                        : compiler_.add(Operation::unequal, {of, compiler_.constant(0)});
        }
        const Reduction extreme = word == "lowest" ? Reduction::lowest : Reduction::highest;
        return compiler_.add({word == "sum" || word == "count" ? Reduction::sum : extreme, *pool, of});
    }

    Compiler& compiler_;
    RollRules& rules_;
    const Source& source_;
    Cursor in_;
    Each each_;
};

bool is_reserved(std::string_view word) {
    return std::ranges::find(keywords, word) != keywords.end();
}

std::optional<ExpressionId> Compiler::named(std::string_view name) {
    if (const auto input = place_named(roll_.inputs, name); input && !roll_.inputs[*input].is_formula)
        return add(Operation::input, {}, static_cast<std::int64_t>(*input));
    if (const auto action = place_named(rules_.actions, name))
        return add(Operation::taken, {}, static_cast<std::int64_t>(*action));
    if (const auto pool = place_named(rules_.pools, name))
        return add({Reduction::sum, *pool, add(Operation::die, {})});
    const auto found = values_.find(name);
    if (found == values_.end())
        return std::nullopt;
    Value& value = found->second;
    if (!std::exchange(value.started, true))
        value.id = number(value.source);
    return value.id;
}

ExpressionId Compiler::number(const Source& source) {
    return Reader{*this, source}.whole();
}

Selection Compiler::selection(const Source& source, std::optional<std::size_t> pool) {
    return Reader{*this, source}.selection(pool);
}

Wording Compiler::wording(const Source& source) {
    return Reader{*this, source}.wording();
}

ExpressionId Compiler::add(Operation operation, std::initializer_list<ExpressionId> operands,
                           std::int64_t number) {
    Expression expression{operation, number};
    for (const ExpressionId operand : operands) {
        expression.operands.at(expression.arity++) = operand;
        expression.pools |= rules_.expressions[operand].pools;
        expression.size += rules_.expressions[operand].size;
    }
    if (operation == Operation::aggregate)
        expression.pools = PoolSet{1} << rules_.aggregates[static_cast<std::size_t>(number)].pool;
    const auto [place, is_new] = known_.try_emplace(expression, rules_.expressions.size());
    if (is_new)
        rules_.expressions.push_back(expression);
    return place->second;
}

ExpressionId Compiler::add(Aggregate aggregate) {
    return add(Operation::aggregate, {}, place_of(rules_.aggregates, aggregate));
}

} // namespace diecast::dice::games
