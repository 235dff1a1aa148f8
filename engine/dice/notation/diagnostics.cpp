// Diagnostics: what the author probably meant where the parser is stuck, and the checks that need the
// finished tree.
#include "dice/notation/chat.hpp"
#include "dice/notation/parser.hpp"
#include "dice/packs/terms.hpp"
#include "dice/tree/meaning.hpp"
#include "diecast/dice/limits.hpp"
#include "diecast/dice/utf8.hpp"

#include <fmt/core.h>

namespace diecast::dice {
namespace {

/// The position of the last character before here that is not a space.
std::size_t previous(const Cursor& in) {
    std::size_t position = in.position();
    while (position > 0 && in.at(position - 1) == ' ')
        --position;
    return position > 0 ? position - 1 : 0;
}

bool sees_dice_modifier(const Cursor& in) {
    const std::string_view word = in.run(is_letter);
    return in.peek() == '!' || word == "k" || word == "kh" || word == "kl" || word == "dl" || word == "dh" ||
           word == "r" || word == "ro" || word == "rr";
}

std::string leftover_message(const Parser& parser) {
    const Cursor& in = parser.in;
    const std::string what = in.quoted(in.here());
    const char c = in.peek();
    if (c == ',') {
        return "A comma cannot go here. Write decimals with a point (1.5), thousands with nothing (1000), "
               "and several rolls in braces ({1d6, 1d8}).";
    }
    if (is_one_of(c, ")]}"))
        return fmt::format("This {} matches no opening bracket.", what);
    if (is_one_of(c, "<=>") || in.run(is_letter) == "v")
        return "A formula has one check, which comes at its end and outside all brackets.";
    if (c == ';')
        return std::string{one_roll_only};
    if (in.sees("t["))
        return "A rollable table lives in its Roll20 game. Put it in a note, and roll on that.";
    if (in.sees("!="))
        return "Write '<>' for 'is not'.";
    if (sees_dice_modifier(in))
        return fmt::format("{} must come straight after the dice, as in 2d20kh1 + 5.", what);
    if (is_one_of(c, "({"))
        return "An operator is missing before this bracket. To multiply, write '*'.";
    if (is_digit(c) || (sees_die(parser) && is_digit(in.peek(1))))
        return fmt::format("An operator is missing before {}. To add it, write '+'.", what);
    if (is_letter(c) && in.follows_space()) {
        return fmt::format(
            "{} is not understood here. Put '+' before a name, '#' before a comment, or [ ] around a "
            "label.",
            what);
    }
    if (is_one_of(c, "gyb")) {
        return fmt::format(
            "{} is a narrative die. A pool is nothing but counts and letters, as in 2g1y, with any "
            "force dice last.",
            what);
    }
    if (is_letter(c))
        return fmt::format("{} is not a modifier that the {} rules allow here.", what, name_of(parser.rules));
    return fmt::format("A formula cannot have {} here.", what);
}

/// Roll20's `@{name}`, which is left in the text only if it is unknown, or Foundry's `@name`.
NodeId fail_unknown_marked_name(Parser& parser) {
    Cursor& in = parser.in;
    const std::size_t begin = in.position();
    const bool braced = in.sees("@{");
    in.advance(braced ? 2 : 1);
    const std::string_view written =
        braced ? in.run([](char c) { return c != '}' && c != '\0'; })
               : in.run([](char c) { return is_name_part(c) || c == '.' || c == '-'; });
    std::string name;
    append_printable(name, braced ? attribute_name(written) : std::string{written});
    in.advance(written.size() + (braced ? 1 : 0));
    const bool may_subtract = !braced && name.find('-') != std::string::npos;
    return parser.fail(
        in.since(begin),
        fmt::format("The name '{}' is unknown. Give it a value, or write a number.{}", name,
                    may_subtract ? " To subtract from a name, put a space before the '-'." : ""));
}

void apply_advantage(Parser& parser) {
    for (Term& term : parser.tree.terms) {
        auto& steps = term.modifiers.steps;
        const bool lone =
            term.count == 1 && !term.rolled_count && std::ranges::none_of(steps, selects, &Step::action);
        if (lone && is_d20(term.kind)) {
            term.count = 2;
            steps.push_back({parser.advantage->keep, 1});
            return;
        }
    }
    parser.in.fail(parser.advantage->place,
                   "'adv' and 'dis' need a lone d20. For other dice, keep one of two: 2d8kh1 or 2d8kl1.");
}

void review_steps(Parser& parser, const Term& term) {
    const auto& steps = term.modifiers.steps;
    // How many dice are kept, while that is known.
    bool known = !term.rolled_count;
    auto kept = static_cast<std::size_t>(term.count);
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const Step& step = steps[i];
        if (step.action == Action::unique && known && !term.rolled_sides)
            parser.in.take(check_can_differ(static_cast<std::int64_t>(kept), term.kind, {steps.data(), i}),
                           term.place);
        known = known && (step.action != Action::explode || step.compound);
        if (selects(step.action))
            kept -= cut_of(step, kept).count;
    }
    if (!known || kept > 0 || term.count == 0 || !parser.revised())
        return;
    // Roll20's sheets keep no dice where they only want them shown.
    if (parser.rules == Rules::roll20)
        parser.warn(fmt::format("{} drops every die, which leaves 0.", parser.in.quoted(term.place)));
    else
        parser.in.fail(term.place, fmt::format("{} drops every die. Drop fewer, or keep more.",
                                               parser.in.quoted(term.place)));
}

} // namespace

NodeId fail_mixed_pick(Parser& parser) {
    const Cursor& in = parser.in;
    return parser.fail(in.span(in.position(), in.end()),
                       "A [[link]] or a #tag gives text, so it is rolled alone. Only a count may come before "
                       "it, as in 3d[[Loot]], and only flags after it.");
}

NodeId fail_missing_term(Parser& parser) {
    Cursor& in = parser.in;
    if (in.sees("@{") || (in.peek() == '@' && parser.follows(Rules::foundry)))
        return fail_unknown_marked_name(parser);
    if (in.sees("[[") && parser.follows(Rules::foundry))
        return parser.fail(in.here(), "In Foundry, an inline roll is the whole formula.");
    if (in.sees("[["))
        return fail_mixed_pick(parser);
    if (in.at_end())
        return parser.fail(in.here(), fmt::format("A number or dice must follow {}.",
                                                  in.quoted(in.span(previous(in), previous(in) + 1))));
    if (in.position() == parser.formula_begin && in.peek() == '/' && is_letter(in.peek(1))) {
        in.advance();
        const Span word = in.span(in.position() - 1, in.position() + in.run(is_letter).size());
        return parser.fail(
            word, fmt::format("{} is not a command that rolls a formula. Write /r, or the formula alone.",
                              in.quoted(word)));
    }
    if (in.peek() == '@' && parser.rules != Rules::foundry)
        return parser.fail(in.here(), "Only the foundry rules mark a name with '@'. Write the name alone.");
    if (sees_advantage(in))
        return parser.fail(in.here(),
                           fmt::format("{} goes after the roll, as in 1d20 + 5 adv.", in.quoted(in.here())));
    const bool marked = in.accept("@");
    const std::string what = in.quoted(in.here());
    if (!marked && !is_letter(in.peek()) && in.peek() != '_' && !is_beyond_ascii(in.peek()))
        return parser.fail(in.here(), fmt::format("A number or dice should come here, not {}.", what));
    if (in.at(in.position() + in.run(is_name_part).size()) == '(')
        return fail_unknown_function(parser);
    in.fail(in.here(), fmt::format("The name {} is unknown. Give it a value, or write a number.", what),
            calls_meant(parser));
    return parser.add(Node{});
}

void fail_leftover(Parser& parser) {
    if (parser.in.sees("@{"))
        fail_unknown_marked_name(parser);
    else if (parser.in.sees("[[") && has_inline_dice(parser.in.typed(parser.in.position(), parser.in.end())))
        parser.in.fail(parser.in.here(), std::string{one_roll_only});
    else if (parser.in.sees("[[") && parser.rules != Rules::roll20 && parser.rules != Rules::foundry)
        fail_mixed_pick(parser);
    else
        parser.in.fail(parser.in.here(), leftover_message(parser));
}

void review(Parser& parser) {
    if (parser.advantage)
        apply_advantage(parser);
    std::int64_t dice = 0;
    for (const Term& term : parser.tree.terms) {
        dice += term.rolled_count ? 0 : term.count * parser.tree.repeats;
        if (dice > limits::dice)
            parser.in.fail(term.place, std::string{limits::too_many_dice});
        review_steps(parser, term);
    }
    parser.in.take(check_definitions_fit(parser.tree), parser.tree.shown);
}

} // namespace diecast::dice
