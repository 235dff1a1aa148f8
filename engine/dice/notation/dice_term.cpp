// Dice: the count, the sides, and then the modifiers.
#include "dice/notation/comparisons.hpp"
#include "dice/notation/modifiers.hpp"
#include "dice/tree/meaning.hpp"
#include "diecast/dice/limits.hpp"

#include <fmt/core.h>

namespace diecast::dice {
namespace {

DieKind digit_dice(Cursor& in) {
    const std::string_view digits = in.run(is_digit);
    DieKind kind{.family = Family::digits, .low = 0, .high = 0};
    constexpr std::size_t most_digits = 12;
    if (digits.size() > most_digits)
        in.fail(in.here(), "Digit dice have too many digits: the limit is 12.");
    if (digits.find('0') != std::string_view::npos)
        in.fail(in.here(), "A '%' after the sides rolls one die for each digit, and no die has 0 sides. For "
                           "percentile dice write d%, and for a remainder put a space before the '%'.");
    for (const char digit : digits.substr(0, most_digits)) {
        kind.list.push_back(digit - '0');
        kind.low = kind.low * 10 + 1;
        kind.high = kind.high * 10 + kind.list.back();
    }
    in.advance(digits.size() + 1);
    return kind;
}

bool sees_digit_dice(const Cursor& in) {
    const std::size_t digits = in.run(is_digit).size();
    const char next = in.peek(digits + 1);
    return digits > 0 && in.peek(digits) == '%' && !is_digit(next) && next != '(';
}

DieKind range_of_faces(Cursor& in, std::int64_t low, std::int64_t high, Span place) {
    if (low > high)
        in.fail(place, fmt::format("A range runs from low to high. Write d[{},{}].", high, low));
    else
        in.take(as_sides({high - low + 1}), place);
    return {.low = low, .high = high};
}

DieKind read_faces(Parser& parser) {
    Cursor& in = parser.in;
    const std::size_t begin = in.position();
    std::vector<std::int64_t> faces;
    bool dashed = false;
    for (bool more = true; more; more = in.peek() == ',' || in.peek() == '-') {
        const Span mark = in.here();
        dashed = dashed || in.peek() == '-';
        in.advance();
        faces.push_back(read_constant(parser, mark));
        in.skip_spaces();
    }
    if (!in.accept("]"))
        in.fail(in.here(), "Faces are whole numbers between commas, closed by ']', as in d[1,1,2,3].");
    if (faces.size() == 2)
        return range_of_faces(in, faces[0], faces[1], in.since(begin));
    if (faces.size() == 1 || dashed)
        in.fail(in.since(begin), "Give a range, as in d[2,5], or list three faces or more, as in d[1,1,2].");
    const auto [low, high] = std::ranges::minmax(faces);
    return {.family = Family::listed, .low = low, .high = high, .list = std::move(faces)};
}

/// Sheets for Roll20 and Foundry add a d0 as a die that is worth nothing.
void set_sides(Parser& parser, Term& term, Number sides, Span place) {
    const bool may_be_none = parser.follows(Rules::roll20) || parser.follows(Rules::foundry);
    term.kind.high = may_be_none && sides == Number{} ? 0 : parser.in.take(as_sides(sides), place);
}

void read_computed_sides(Parser& parser, Term& term) {
    const Cursor& in = parser.in;
    const std::size_t begin = in.position();
    const NodeId first = parser.tree.nodes.size();
    const NodeId sides = read_bracketed(parser);
    if (is_constant(parser.tree, sides))
        set_sides(parser, term, fold(parser, first, in.since(begin)), in.since(begin));
    else
        term.rolled_sides = sides;
}

bool sees_stunt(const Cursor& in, std::size_t position) {
    return in.at(position) == 's' && in.is_capital(position);
}

void read_sides(Parser& parser, Term& term) {
    Cursor& in = parser.in;
    const Span letter = in.span(in.position(), in.position() + 1);
    in.advance();
    in.skip_spaces();
    const std::size_t begin = in.position();
    if (sees_digit_dice(in)) {
        term.kind = digit_dice(in);
    } else if (is_digit(in.peek())) {
        const Number sides = read_number(in);
        set_sides(parser, term, sides, in.since(begin));
    } else if (in.at_end() || in.accept("%")) {
        term.kind.high = 100;
    } else if (in.accept("f")) {
        term.kind = {.family = Family::fate, .low = -1, .high = 1};
    } else if (parser.follows(Rules::foundry) && in.accept("c")) {
        term.kind = {.low = 0, .high = 1};
    } else if (sees_stunt(in, begin)) {
        in.advance();
        term.stunt = true;
    } else if (sees_bracket(parser)) {
        read_computed_sides(parser, term);
    } else if (in.peek() == '@' && parser.rules == Rules::foundry) {
        const std::int64_t sides = read_constant(parser, letter);
        set_sides(parser, term, {sides}, in.since(begin));
    } else if (in.sees("@{")) {
        fail_missing_term(parser);
    } else if (in.sees("[[")) {
        fail_mixed_pick(parser);
    } else if (in.peek() == '[') {
        term.kind = read_faces(parser);
    } else if (in.peek() == '{' && parser.revised()) {
        term.kind = read_pack_die(parser);
    } else {
        in.fail(letter,
                "The number of sides must follow the 'd', as in 4d6. A bare 'd' is a d100 only at the end of "
                "a formula.");
    }
}

void make_stunt(Parser& parser, Term& term) {
    if (term.count != 1 || term.rolled_count || std::ranges::any_of(parser.tree.terms, &Term::stunt))
        parser.in.fail(term.place,
                       "Stunt dice are rolled once in a formula. Write 1dS, which is three dice.");
    if (term.modifiers != Modifiers{})
        parser.in.fail(term.place, "Stunt dice take no modifiers. To check their total, write 1dS v11.");
    term.count = 3;
}

/// 1d6x6 would multiply here, but explodes in Foundry. Nobody explodes on a lesser face alone.
void refuse_times_top_face(Parser& parser, const Term& term) {
    Cursor& in = parser.in;
    const std::size_t begin = in.position();
    if (!parser.revised() || in.peek() != 'x' || in.follows_space() || !is_digit(in.peek(1)))
        return;
    in.advance();
    const Number factor = read_number(in);
    if (in.peek() != 'd' && !term.rolled_sides && factor == Number{term.kind.high}) { // Not 1d6x6d4.
        in.fail(in.since(begin),
                fmt::format("'x{0}' multiplies by {0} in some rollers, and explodes on {0} in others.",
                            factor.numerator),
                {{"Multiply", in.respelt({{begin, begin + 1, "*"}})},
                 {"Explode", in.respelt({{begin, begin + 1, "e"}})}});
    }
    in.seek(begin);
}

} // namespace

bool sees_die(const Parser& parser) {
    const Cursor& in = parser.in;
    const std::size_t next = in.position() + 1;
    if (in.peek() == 'w')
        return is_digit(in.at(in.after_spaces(next)));
    if (in.peek() != 'd')
        return false;
    const bool is_coin = in.at(next) == 'c' && parser.follows(Rules::foundry);
    return !is_letter(in.at(next)) || in.at(next) == 'f' || is_coin || sees_stunt(in, next);
}

NodeId read_dice(Parser& parser, std::size_t begin, Count count) {
    Cursor& in = parser.in;
    Term term;
    term.count = in.take(as_count(count.value), in.since(begin));
    term.rolled_count = count.rolled;
    read_sides(parser, term);
    Suffix suffix{.term = &term, .begin = begin, .computed = count.computed};
    read_suffix(parser, suffix);
    term.place = in.since(begin);
    if (term.kind.high < term.kind.low) {
        if (term.rolled_count || suffix.rolled_target || suffix.modifiers.tally)
            in.fail(term.place, "A d0 is worth nothing, so it cannot be counted or have a rolled count.");
        return finish_suffix(parser, parser.add(Node{.place = term.place}), suffix);
    }
    term.modifiers = std::move(suffix.modifiers);
    term.rolled_target = suffix.rolled_target;
    refuse_modifiers_without_values(parser, term);
    if (term.stunt)
        make_stunt(parser, term);
    refuse_times_top_face(parser, term);
    review_count(parser, term, suffix);
    return finish_suffix(parser, parser.add(std::move(term)), suffix);
}

} // namespace diecast::dice
