#include "dice/games/call.hpp"

#include "dice/tree/tree.hpp"
#include "diecast/dice/variation.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace diecast::dice::games {
namespace {

Formula or_fault(Result<Formula> formula, const Pool& pool) {
    if (!formula)
        throw Fault{fmt::format("The dice '{}' cannot be rolled. {}", pool.name, formula.error().message)};
    return *std::move(formula);
}

Formula twice_the_dice(const Formula& formula, const Pool& pool) {
    return formula.tree().terms.empty() ? formula : or_fault(varied(formula, {.critical = true}), pool);
}

std::optional<Formula> fresh_formula(const Scope& scope, const Pool& pool) {
    if (!scope.holds(pool.when))
        return std::nullopt;
    const auto names = [&](std::string_view name) -> std::optional<double> {
        for (const auto& [known, id] : pool.names)
            if (known == name)
                return static_cast<double>(scope.value(id));
        return std::nullopt;
    };
    const std::optional<Formula> formula =
        pool.input ? scope.call->arguments[*pool.input].formula
                   : or_fault(parse_pool(pool, names, scope.call->rules().dice), pool);
    return formula && scope.holds(pool.doubled) ? twice_the_dice(*formula, pool) : formula;
}

/// What would be refused only after some faces is better refused before any.
void check_can_double(const Call& call, const Pool& pool) {
    const Expression& doubled = call.rules().expressions[pool.doubled];
    if (pool.input && call.arguments[*pool.input].formula && doubled.pools != 0)
        twice_the_dice(*call.arguments[*pool.input].formula, pool);
}

/// A saved formula has one pack, in which a name means one die.
void check_dice_differ(const Call& call, const Formula& formula) {
    for (const Term& term : formula.tree().terms) {
        for (const auto& own : call.rules().dice->dice) {
            const auto& other = term.kind.pack_die;
            if (other && pack_key(other->name) == pack_key(own->name) && *other != *own)
                throw Fault{fmt::format("It has a die of its own called '{}'. Rename the other.", own->name)};
        }
    }
}

InputTexts texts_of(const Call& call) {
    InputTexts texts;
    for (std::size_t i = 0; i < call.arguments.size(); ++i) {
        const auto& [number, formula] = call.arguments[i];
        if (number || formula)
            texts[call.roll->inputs[i].name] = formula ? formula->text() : std::to_string(*number);
    }
    return texts;
}

bool is_capital(char c) {
    return c >= 'A' && c <= 'Z';
}

/// "DC" stays as it is, and "Skill" becomes "skill".
std::string within_sentence(std::string words) {
    if (words.size() > 1 && is_capital(words[0]) && std::ranges::count_if(words, is_capital) == 1)
        words[0] = static_cast<char>(words[0] - 'A' + 'a');
    return words;
}

std::string words_for(const RollInput& input, const Argument& argument) {
    const auto choice = std::ranges::find(input.choices, argument.number, &RollInput::Choice::value);
    if (choice != input.choices.end())
        return within_sentence(choice->text);
    return within_sentence(input.title) + ' ' +
           (argument.formula ? argument.formula->text() : std::to_string(*argument.number));
}

} // namespace

Result<Formula> parse_pool(const Pool& pool, Names names, std::shared_ptr<const Pack> dice) {
    Result<Formula> formula = parse(pool.notation, {.names = std::move(names), .packs = {std::move(dice)}});
    if (!formula)
        return formula;
    const Tree& tree = formula->tree();
    if (tree.call || tree.test || tree.pool || tree.repeats > 1 || tree.average || tree.rounding ||
        tree.secret || !tree.pasted_from.empty())
        return Error{"Only dice and arithmetic in the standard notation go here, such as (pool)d6: no check, "
                     "flag, repeat, narrative pool or other roll."};
    return formula;
}

std::optional<Formula> formula_of(const Scope& scope, std::size_t pool) {
    const Pool& rule = scope.call->rules().pools[pool];
    return rule.follows == 0 ? scope.call->opening[pool] : fresh_formula(scope, rule);
}

Result<std::shared_ptr<const Call>> prepared(Call call) {
    call.taken.resize(call.rules().actions.size());
    call.opening.clear();
    try {
        for (const Argument& argument : call.arguments)
            if (argument.formula)
                check_dice_differ(call, *argument.formula);
        for (const Pool& pool : call.rules().pools) {
            check_can_double(call, pool);
            call.opening.push_back(pool.follows == 0 ? fresh_formula(Scope{call}, pool) : std::nullopt);
        }
    } catch (const Fault& fault) {
        return error_of(call, fault);
    }
    return std::make_shared<const Call>(std::move(call));
}

Status check_defined(const Call& call) {
    if (call.roll)
        return Done{};
    return Error{
        fmt::format("No pack has a roll called '{}'.", call.stand_in.substr(0, call.stand_in.find('(')))};
}

Error error_of(const Call& call, const Fault& fault) {
    return {fmt::format("In the roll '{}': {}", call.roll->name, fault.what())};
}

Status check_range(const RollInput& input, std::int64_t number) {
    if (number >= input.low && number <= input.high)
        return Done{};
    return Error{
        fmt::format("'{}' must be from {} to {}, not {}.", input.name, input.low, input.high, number)};
}

std::string printed(const Call& call) {
    return call.roll ? call_text(*call.roll, texts_of(call)) : call.stand_in;
}

std::string title_of(const Call& call) {
    if (!call.roll)
        return call.stand_in;
    std::string inputs;
    for (std::size_t i = 0; i < call.arguments.size(); ++i) {
        const RollInput& input = call.roll->inputs[i];
        if (const Argument& argument = call.arguments[i]; argument.formula || argument.number != input.usual)
            inputs += (inputs.empty() ? ": " : ", ") + words_for(input, argument);
    }
    return call.roll->title + inputs;
}

std::string as_title(std::string name) {
    std::ranges::replace(name, '_', ' ');
    if (!name.empty() && name[0] >= 'a' && name[0] <= 'z')
        name[0] = static_cast<char>(name[0] - 'a' + 'A');
    return name;
}

} // namespace diecast::dice::games
