// Arithmetic, from the loosest operator to the tightest.
#include "dice/notation/parser.hpp"
#include "dice/tree/meaning.hpp"
#include "diecast/dice/limits.hpp"

#include <fmt/core.h>

#include <array>
#include <utility>

namespace diecast::dice {
namespace {

std::optional<Op> function_named(std::string_view word) {
    constexpr std::array<std::pair<std::string_view, Op>, 7> functions{{{"floor", Op::floor},
                                                                        {"ceil", Op::ceil},
                                                                        {"round", Op::round},
                                                                        {"abs", Op::abs},
                                                                        {"min", Op::min},
                                                                        {"max", Op::max},
                                                                        {"pow", Op::power}}};
    for (const auto& [name, op] : functions)
        if (word == name)
            return op;
    return std::nullopt;
}

bool sees_call(const Parser& parser) {
    const std::string_view word = parser.in.run(is_name_part);
    if (parser.follows(Rules::foundry))
        return is_function_name(word);
    return function_named(word) && word != "pow";
}

/// Foundry has JavaScript's functions, of which these are made of our own operators.
NodeId apply_foundry_function(Parser& parser, std::string_view name, std::span<const NodeId> arguments,
                              Span place) {
    if (name == "sqrt" && arguments.size() == 1)
        return parser.add(Op::power, arguments[0], parser.add(Node{.value = {1, 2}}), place);
    if (name == "pow" && arguments.size() == 2)
        return parser.add(Op::power, arguments[0], arguments[1], place);
    if (name.starts_with("clamp") && arguments.size() == 3)
        return parser.add(Op::min, parser.add(Op::max, arguments[0], arguments[1], place), arguments[2],
                          place);
    return parser.fail(
        place, fmt::format("{} cannot take {} numbers. Write sqrt(x), pow(x, y) or clamp(x, low, high).",
                           parser.in.quoted(place), arguments.size()));
}

NodeId read_call(Parser& parser) {
    Cursor& in = parser.in;
    const Span place = in.here();
    const std::string name{in.run(is_letter)};
    in.advance(name.size());
    in.skip_spaces();
    const std::size_t opened = in.position();
    if (in.peek() != '(')
        return parser.fail(
            place, fmt::format("{} needs brackets after it, as in floor(1d6 / 2).", in.quoted(place)));
    const Op op = function_named(name).value_or(Op::power);
    open_bracket(parser, "(");
    std::vector arguments{read_sum(parser)};
    if (is_unary(op) && in.peek() == ',') {
        in.fail(in.here(),
                fmt::format("{} takes one number. Decimals are written with a point.", in.quoted(place)));
    } else if (!is_unary(op) && in.peek() == ')' && !parser.follows(Rules::foundry)) {
        in.fail(place,
                fmt::format("{} needs two numbers or more, as in max(1d6, 3). To choose among dice, write "
                            "2d6kh1 or 2d6kl1.",
                            in.quoted(place)));
    }
    while (in.accept(","))
        arguments.push_back(read_sum(parser));
    close_bracket(parser, opened, ")");
    if (op == Op::power)
        return apply_foundry_function(parser, name, arguments, place);
    NodeId result = is_unary(op) ? parser.add(op, arguments.front(), 0, place) : arguments.front();
    for (const NodeId next : std::span{arguments}.subspan(1))
        result = parser.add(op, result, next, place);
    return result;
}

/// Neither program allows a space before the `d`, and in Roll20 words may follow a number.
bool sees_die_after_count(Parser& parser) {
    parser.in.skip_spaces();
    return sees_die(parser) && !(parser.dialect.strict && parser.in.follows_space());
}

NodeId read_number_or_dice(Parser& parser) {
    const std::size_t begin = parser.in.position();
    const Number value = read_number(parser.in);
    return sees_die_after_count(parser) ? read_dice(parser, begin, {value})
                                        : parser.add(Node{.value = value});
}

bool is_whole(const Tree& tree, NodeId id) {
    const Node& node = tree.nodes[id];
    switch (node.op) {
    case Op::number: return node.value.whole();
    case Op::set:
        return std::ranges::all_of(tree.sets[node.index].members,
                                   [&](NodeId member) { return is_whole(tree, member); });
    case Op::negate:
    case Op::abs: return is_whole(tree, node.left);
    case Op::divide:
    case Op::power: return false;
    default: return !is_binary(node.op) || (is_whole(tree, node.left) && is_whole(tree, node.right));
    }
}

/// A bracket or a call, which is a count if a die follows it.
NodeId read_bracket_or_dice(Parser& parser) {
    const Cursor& in = parser.in;
    const std::size_t begin = in.position();
    const NodeId first = parser.tree.nodes.size();
    NodeId value = sees_call(parser) ? read_call(parser) : read_bracketed(parser);
    if (!sees_die_after_count(parser))
        return value;
    if (parser.follows(Rules::roll20) && !is_whole(parser.tree, value))
        value = parser.add(Op::round, value, 0, in.since(begin));
    if (is_constant(parser.tree, value))
        return read_dice(parser, begin, {fold(parser, first, in.since(begin)), true});
    return read_dice(parser, begin, {.computed = true, .rolled = value});
}

NodeId read_atom(Parser& parser) {
    const Cursor& in = parser.in;
    if (const auto name = read_name(parser))
        return *name;
    if (is_digit(in.peek()) || (in.peek() == '.' && is_digit(in.peek(1))))
        return read_number_or_dice(parser);
    if (sees_die(parser))
        return read_dice(parser, in.position(), {});
    if (in.peek() == '{')
        return read_set(parser);
    if (sees_call(parser) || sees_bracket(parser))
        return read_bracket_or_dice(parser);
    return fail_missing_term(parser);
}

/// Notes whether a part of the outermost sum has dice that are counted, or dice that are not.
void note_dice(Parser& parser, NodeId id) {
    const Node& node = parser.tree.nodes[id];
    if (tally_of(parser.tree, node)) {
        parser.counted_dice = true;
    } else if (node.op == Op::dice) {
        parser.uncounted_dice = true;
    } else if (node.op == Op::set) {
        for (const NodeId member : parser.tree.sets[node.index].members)
            note_dice(parser, member);
    } else if (node.op != Op::number) {
        note_dice(parser, node.left);
        if (is_binary(node.op))
            note_dice(parser, node.right);
    }
}

/// Roll20 lets a label stand before its term.
std::string read_leading_labels(Parser& parser) {
    std::string label;
    for (; parser.follows(Rules::roll20) && sees_label(parser.in); parser.in.skip_spaces())
        read_label(parser.in, label);
    return label;
}

/// Reads a run of signs, and says whether it comes to a minus.
bool read_signs(Cursor& in) {
    bool negative = false;
    for (in.skip_spaces(); in.peek() == '+' || in.peek() == '-'; in.skip_spaces()) {
        negative = negative != (in.peek() == '-');
        in.advance();
    }
    return negative;
}

NodeId read_labelled(Parser& parser) {
    Cursor& in = parser.in;
    std::string label = read_leading_labels(parser);
    const bool negative = !label.empty() && read_signs(in); // As in [penalty]-1.
    const NodeId atom = read_atom(parser);
    if (parser.tree.nodes[atom].label.empty())
        parser.tree.nodes[atom].label = std::move(label);
    for (in.skip_spaces(); sees_label(in) || (!parser.dialect.strict && sees_advantage(in));
         in.skip_spaces()) {
        if (sees_label(in))
            read_label(in, parser.tree.nodes[atom].label);
        else
            read_advantage(parser);
    }
    if (parser.depth == 0)
        note_dice(parser, atom);
    return negative ? parser.add(Op::negate, atom, 0, {}) : atom;
}

/// Powers group to the right and bind tighter than a sign. A list does that with no deep recursion.
NodeId read_power(Parser& parser) {
    struct Base {
        NodeId node;
        bool negative;
        Span place;
    };
    Cursor& in = parser.in;
    std::vector<Base> bases;
    bool negative = read_signs(in);
    NodeId result = read_labelled(parser);
    for (std::size_t begin = in.position(); in.accept("^") || in.accept("**"); begin = in.position()) {
        bases.push_back({result, negative, in.since(begin)});
        negative = read_signs(in);
        result = read_labelled(parser);
    }
    for (;; bases.pop_back()) {
        if (negative)
            result = parser.add(Op::negate, result, 0, {});
        if (bases.empty())
            return result;
        result = parser.add(Op::power, bases.back().node, result, bases.back().place);
        negative = bases.back().negative;
    }
}

std::optional<Op> product_operator(const Parser& parser) {
    switch (parser.in.peek()) {
    case '*': return Op::multiply;
    case 'x': return parser.dialect.strict ? std::nullopt : std::optional{Op::multiply};
    case '/': return Op::divide;
    case '%': return Op::remainder;
    default: return std::nullopt;
    }
}

NodeId read_product(Parser& parser) {
    Cursor& in = parser.in;
    NodeId left = read_power(parser);
    while (const auto op = product_operator(parser)) {
        const Span place = in.span(in.position(), in.position() + 1);
        in.advance();
        const NodeId right = read_power(parser);
        left = parser.add(*op, left, right, place);
    }
    return left;
}

std::optional<Comparison> read_test_word(Parser& parser) {
    Cursor& in = parser.in;
    if (in.peek() != 'v')
        return read_comparison(parser);
    // In Roll20, 'vs' and every other word is only text after the roll.
    if (parser.follows(Rules::roll20) && in.run(is_name_part).size() > 1 && !is_digit(in.peek(1)))
        return std::nullopt;
    in.advance(in.run(is_letter) == "vs" ? 2 : 1);
    return Comparison::at_least;
}

} // namespace

bool is_function_name(std::string_view word) {
    return function_named(word) || word == "sqrt" || word == "clamp" || word == "clamped";
}

bool sees_bracket(const Parser& parser) {
    return parser.in.peek() == '(' || (parser.rules == Rules::roll20 && parser.in.sees("[["));
}

void open_bracket(Parser& parser, std::string_view opener) {
    if (++parser.depth > limits::depth)
        parser.in.fail(parser.in.here(), "These brackets are nested too deeply: the limit is 64.");
    parser.in.advance(opener.size());
}

void close_bracket(Parser& parser, std::size_t opened, std::string_view closer) {
    Cursor& in = parser.in;
    if (in.at_end()) {
        in.fail(in.span(opened, opened + closer.size()),
                fmt::format("This bracket is never closed. Add a '{}'.", closer));
    } else if (!in.accept(closer)) {
        fail_leftover(parser);
    }
    --parser.depth;
}

NodeId read_bracketed(Parser& parser) {
    const Cursor& in = parser.in;
    const std::size_t opened = in.position();
    const bool round = in.peek() == '(';
    const int braces = std::exchange(parser.braces, round ? parser.braces : 0);
    open_bracket(parser, round ? "(" : "[[");
    NodeId inside = read_sum(parser);
    if (!round)
        inside = read_test_of_each_die(parser, inside);
    close_bracket(parser, opened, round ? ")" : "]]");
    parser.braces = braces;
    if (is_constant(parser.tree, inside))
        return inside;
    parser.bracketed_dice_end = in.since(opened).end;
    if (round || braces == 0 || !parser.revised())
        return inside;
    // An inline roll is a number by the time that braces see it, so they must not choose among its dice.
    parser.tree.sets.push_back({.members = {inside}});
    return parser.add(Node{.op = Op::set, .index = parser.tree.sets.size() - 1, .place = in.since(opened)});
}

NodeId read_sum(Parser& parser) {
    Cursor& in = parser.in;
    NodeId left = read_product(parser);
    while (in.peek() == '+' || in.peek() == '-') {
        const Op op = in.peek() == '+' ? Op::add : Op::subtract;
        const Span place = in.span(in.position(), in.position() + 1);
        in.advance();
        const NodeId right = read_product(parser);
        left = parser.add(op, left, right, place);
    }
    return left;
}

void read_formula(Parser& parser) {
    Tree& tree = parser.tree;
    if (std::string label = read_leading_labels(parser); !label.empty())
        tree.comment = tree.comment.empty() ? std::move(label) : label + ' ' + tree.comment;
    tree.root = read_test_of_each_die(parser, read_sum(parser));
    parser.may_check = false;
    if (const auto comparison = parser.dialect.strict ? std::nullopt : read_test_word(parser))
        tree.test = Test{*comparison, read_sum(parser)};
    if (!parser.in.at_end() && parser.dialect.takes_words)
        read_words(parser);
    if (!parser.in.at_end())
        fail_leftover(parser);
}

} // namespace diecast::dice
