// Modifiers that judge the dice: counts, failures, criticals and margins.
#include "dice/notation/modifiers.hpp"
#include "dice/tree/meaning.hpp"

#include <fmt/core.h>

namespace diecast::dice {
namespace {

void start_tally(Cursor& in, Modifiers& modifiers, Tally tally, std::size_t begin) {
    if (modifiers.tally) {
        in.fail(in.since(begin),
                "These dice are already counted. To take failures away, write f1. To check the "
                "count, write v3.");
    }
    modifiers.tally = std::move(tally);
}

void deduct(Cursor& in, Modifiers& modifiers, std::optional<Condition> condition, std::size_t begin) {
    const Span place = in.since(begin);
    if (!modifiers.tally || modifiers.tally->of_failures) {
        in.fail(place,
                fmt::format("{} takes failures from a count of successes, which must come first, as in "
                            "5d10>=8f1.",
                            in.quoted(place)));
    } else if (!condition) {
        in.fail(place, fmt::format("{} needs the faces that fail, as in 5d10>=8f1.", in.quoted(place)));
    } else {
        modifiers.tally->minus.push_back(*condition);
    }
}

/// 1d20>1d20 could be spelt out as "count those above 1, drop 20".
void refuse_rolled_target(Cursor& in, std::size_t begin) {
    if (in.peek() == 'd' && is_digit(in.peek(1)))
        in.fail(in.span(begin, in.position() + 1), "A count's target cannot be rolled. To compare totals, "
                                                   "write (1d20) > 1d20. To drop dice, write 'dl'.");
}

/// What fails a count.
std::optional<Condition> opposite_of(const std::optional<Tally>& tally) {
    if (!tally)
        return std::nullopt;
    const auto [comparison, target] = tally->plus.front();
    for (const auto& [one, other] : {std::pair{Comparison::equal, Comparison::unequal},
                                     {Comparison::less, Comparison::at_least},
                                     {Comparison::greater, Comparison::at_most}})
        if (comparison == one || comparison == other)
            return Condition{comparison == one ? other : one, target};
    return std::nullopt;
}

Condition read_or(Parser& parser, Comparison usual) {
    return read_face_or_condition(parser).value_or(Condition{usual});
}

bool read_foundry_count(Parser& parser, Suffix& suffix) {
    Cursor& in = parser.in;
    Modifiers& modifiers = suffix.modifiers;
    const std::size_t begin = in.position();
    if (in.accept("cs")) {
        start_tally(in, modifiers, {{read_or(parser, Comparison::top_face)}}, begin);
    } else if (in.accept("cf")) {
        start_tally(in, modifiers, {.plus = {read_or(parser, Comparison::bottom_face)}, .of_failures = true},
                    begin);
    } else if (in.accept("even") || in.accept("odd")) {
        start_tally(in, modifiers, {{{in.at(begin) == 'e' ? Comparison::even : Comparison::odd}}}, begin);
    } else if (in.accept("df")) {
        const auto condition = read_face_or_condition(parser);
        deduct(in, modifiers, condition ? condition : opposite_of(modifiers.tally), begin);
    } else if (in.accept("ms")) {
        suffix.margin = read_face_or_condition(parser);
        if (!suffix.margin)
            in.fail(in.since(begin), "'ms' needs a target, as in 6d6ms>12.");
    }
    return in.position() != begin;
}

bool read_critical_mark(Parser& parser, Modifiers& modifiers) {
    if (parser.in.accept("cs"))
        modifiers.critical_success.push_back(read_or(parser, Comparison::top_face));
    else if (parser.in.accept("cf"))
        modifiers.critical_failure.push_back(read_or(parser, Comparison::bottom_face));
    else
        return false;
    return true;
}

} // namespace

bool read_count(Parser& parser, Suffix& suffix) {
    Cursor& in = parser.in;
    const std::size_t begin = in.position();
    if (parser.rules == Rules::foundry && read_foundry_count(parser, suffix))
        return true;
    if (parser.rules == Rules::roll20 && read_critical_mark(parser, suffix.modifiers))
        return true;
    if (in.sees("df") && !in.follows_space())
        in.fail(in.span(begin, begin + 2), "Write 'f' to take failures away, as in 5d10>=8f1.");
    if (in.peek() == 'f' || in.sees("-=")) {
        in.advance();
        deduct(in, suffix.modifiers, read_face_or_condition(parser), begin);
    } else if (const auto condition = read_condition(parser)) {
        start_tally(in, suffix.modifiers, {{*condition}}, begin);
        refuse_rolled_target(in, begin);
    }
    return in.position() != begin;
}

} // namespace diecast::dice
