#include "dice/notation/pasted.hpp"

#include "dice/tree/same_tree.hpp"

#include <fmt/core.h>

namespace diecast::dice {
namespace {

constexpr std::string_view both_programs = "Roll20 and Foundry";

/// Of two errors, the one further into the text comes from the rules that understood more of it.
ParseResult better_of(ParseResult first, ParseResult second) {
    if (first || second)
        return first ? std::move(first) : std::move(second);
    const auto reach = [](const ParseResult& reading) {
        return reading.error().place.value_or(Span{}).begin;
    };
    return reach(first) > reach(second) ? std::move(first) : std::move(second);
}

/// Makes the places of a reading of rewritten text point into the text as it was typed.
ParseResult as_typed(ParseResult reading, const Rewrite& rewritten, std::string_view typed) {
    if (rewritten.text() == typed)
        return reading;
    if (!reading) {
        const std::optional<Span> place = reading.error().place;
        return Error{reading.error().message, place ? std::optional{rewritten.origin(*place)} : std::nullopt};
    }
    Tree& tree = **reading;
    tree.expanded = as_label(shown_text(tree));
    tree.text = typed;
    tree.shown = rewritten.origin(tree.shown);
    for (Node& node : tree.nodes)
        node.place = rewritten.origin(node.place);
    for (Term& term : tree.terms)
        term.place = rewritten.origin(term.place);
    return reading;
}

/// With `strict`, only what the program itself reads. Otherwise the standard spellings get a second try.
ParseResult read_body(std::string_view text, const Context& context, Rules program, bool strict) {
    ParseResult own =
        read_as(text, context, program, {.strict = true, .takes_words = program == Rules::roll20});
    if (own || strict)
        return own;
    return better_of(std::move(own), read_as(text, context, program, {.takes_words = true}));
}

ParseResult read_message(Rewrite message, std::string_view typed, const Context& context, Rules program,
                         bool strict) {
    const Result<std::string> words = take_inline_roll(message);
    if (!words)
        return words.error();
    // Foundry's own flavour follows a '#', so stray words in its inline roll are a mistake.
    ParseResult reading = read_body(message.text(), context, program, strict || program == Rules::foundry);
    if (!reading && !strict && program == Rules::foundry)
        reading = better_of(std::move(reading), read_as(message.text(), context, program, {}));
    if (reading && (*reading)->label.empty() && (*reading)->comment.empty())
        (*reading)->label = *words;
    return as_typed(std::move(reading), message, typed);
}

/// As in "Attack: [[1d20]]". What opens like a formula is a formula with a mistake, and no message.
bool opens_with_words(std::string_view text) {
    Cursor in{text};
    in.skip_spaces();
    const std::string_view word = in.run(is_name_part);
    const char next = in.at(in.after_spaces(in.position() + word.size()));
    return in.sees("@{") ||
           (!word.empty() && !is_digit(word.front()) && !holds_dice(word) && !is_one_of(next, "+-*/("));
}

ParseResult read_by_program(std::string_view typed, const Context& context, Rules program, bool strict) {
    Rewrite text{typed};
    if (const Status expanded = program == Rules::roll20 ? expand_macros(text, context) : Done{}; !expanded)
        return expanded.error();
    const bool only_message = is_message(typed) || is_message(text.text());
    ParseResult reading = only_message
                              ? read_message(text, typed, context, program, strict)
                              : as_typed(read_body(text.text(), context, program, strict), text, typed);
    const bool may_be_message =
        !only_message && !strict && has_inline_dice(text.text()) && opens_with_words(text.text());
    if (!reading && may_be_message)
        reading = read_message(text, typed, context, program, strict);
    if (reading) {
        (*reading)->pasted_from = program_name(program);
        (*reading)->secret = (*reading)->secret || asks_for_secrecy(text.text());
    }
    return reading;
}

/// The same roll in the chosen notation, if that can say it.
std::vector<Suggestion> spelling_of(const std::shared_ptr<Tree>& tree, std::string meaning,
                                    const Context& context) {
    tree->rules = context.rules;
    tree->comment = tree->label.empty() ? tree->comment : tree->label;
    const std::string printed = Formula{tree}.printed();
    const ParseResult again = read_as(printed, context, context.rules, {});
    if (again)
        tree->least = (*again)->least;
    if (!again || !same_tree(**again, *tree))
        return {};
    return {{std::move(meaning), printed}};
}

Error refuse_both(std::string message, std::vector<Suggestion> first, const std::vector<Suggestion>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return {std::move(message), std::nullopt, std::move(first)};
}

Error refuse_difference(const std::shared_ptr<Tree>& roll20, const std::shared_ptr<Tree>& foundry,
                        const Context& context) {
    std::string message = fmt::format(
        "Roll20 and Foundry read this differently, so choose the rules of one. It is read {}; and {}.",
        Formula{roll20}.reading(), Formula{foundry}.reading());
    return refuse_both(std::move(message), spelling_of(roll20, "Roll as in Roll20", context),
                       spelling_of(foundry, "Roll as in Foundry", context));
}

/// Whether two readings give the same total, but for a least total that the chosen rules add.
bool rolls_alike(const Tree& chosen, const Tree& pasted) {
    return chosen.repeats == pasted.repeats && chosen.average == pasted.average &&
           chosen.rounding == pasted.rounding && same_call(chosen, pasted) &&
           TreeComparison{chosen, pasted}.same(chosen.root, pasted.root);
}

/// Settles between a program's reading and that of the chosen rules, which also read the whole text.
ParseResult settle(const std::shared_ptr<Tree>& pasted, const std::shared_ptr<Tree>& chosen,
                   const Context& context) {
    if (pasted->terms.empty() && !pasted->call &&
        (!chosen->terms.empty() || chosen->call)) // To Foundry, 6#4d6dl1 is a 6.
        return chosen;
    const bool alike = rolls_alike(*chosen, *pasted);
    const bool says_nothing =
        !pasted->warnings.empty() && chosen->warnings.empty() && pasted->rules != context.rules;
    if (!alike && says_nothing) // As in 3d6x10, which Foundry would explode on 10.
        return Error{fmt::format("{} would read this otherwise than the {} rules. {}", pasted->pasted_from,
                                 name_of(context.rules), pasted->warnings.front()),
                     std::nullopt, spelling_of(chosen, "Use these rules", context)};
    if (pasted->label.empty()) {
        if (!alike || pasted->pasted_from != both_programs)
            return pasted;
        chosen->pasted_from = both_programs;
        return chosen;
    }
    // What are only words to Roll20 have a meaning here. A check changes no total, but 'vs' is Roll20's
    // idiom.
    if (alike)
        return chosen->test && !Cursor{pasted->label}.sees("vs") ? chosen : pasted;
    if (context.rules == Rules::roll20)
        return pasted;
    std::string message =
        fmt::format("To Roll20, '{}' is only a label, but the {} rules read it as part of the formula.",
                    pasted->label, name_of(context.rules));
    return refuse_both(std::move(message), spelling_of(chosen, "Apply it", context),
                       spelling_of(pasted, "Keep it as a label", context));
}

ParseResult read_by_either(std::string_view text, const Context& context) {
    ParseResult chosen = read_as(text, context, context.rules, {});
    // These two have formulas of their own kind, which a command does not change.
    if (chosen && (context.rules == Rules::fortuna || context.rules == Rules::roller))
        return chosen;
    const ParseResult roll20 = read_by_program(text, context, Rules::roll20, true);
    const ParseResult foundry = read_by_program(text, context, Rules::foundry, true);
    const ParseResult& pasted = foundry && (!roll20 || context.rules == Rules::foundry) ? foundry : roll20;
    if (!pasted) {
        if (chosen || !chosen.error().suggestions.empty())
            return chosen;
        const ParseResult labelled = read_as(text, context, context.rules, {.takes_words = true});
        return better_of(better_of(better_of(foundry, roll20), std::move(chosen)), labelled);
    }
    if (roll20 && foundry && context.rules != Rules::roll20 && context.rules != Rules::foundry) {
        if (!same_tree(**roll20, **foundry))
            return refuse_difference(*roll20, *foundry, context);
        (*pasted)->pasted_from = both_programs;
    }
    return chosen ? settle(*pasted, *chosen, context) : pasted;
}

} // namespace

ParseResult read_pasted(std::string_view text, Source source, const Context& context) {
    if (const auto place = later_command(text))
        return Error{std::string{one_roll_only}, place};
    if (source == Source::either)
        return read_by_either(text, context);
    return read_by_program(text, context, source == Source::roll20 ? Rules::roll20 : Rules::foundry, false);
}

} // namespace diecast::dice
