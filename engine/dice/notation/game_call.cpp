// A game's roll, which is the whole of its formula: coc(60, bonus=1).
#include "dice/games/call.hpp"
#include "dice/notation/nearest.hpp"
#include "dice/notation/parser.hpp"
#include "dice/packs/terms.hpp"
#include "dice/tree/meaning.hpp"
#include "diecast/dice/limits.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace diecast::dice {
namespace {

std::vector<std::string> input_names(const GameRoll& roll) {
    std::vector<std::string> names;
    std::ranges::transform(roll.inputs, std::back_inserter(names), &RollInput::name);
    return names;
}

/// "coc(skill, bonus)".
std::string signature_of(const GameRoll& roll) {
    return fmt::format("{}({})", roll.name, fmt::join(input_names(roll), ", "));
}

std::string what_it_takes(const RollInput& input) {
    return input.is_formula ? "dice, such as 1d8 + 3"
                            : fmt::format("a whole number from {} to {}", input.low, input.high);
}

bool takes_any_name(const Parser& parser) {
    return std::ranges::any_of(parser.packs, &Pack::takes_any_name);
}

class CallReader {
public:
    CallReader(Parser& parser, std::shared_ptr<const GameRoll> roll)
        : parser_(parser), in_(parser.in), roll_(*roll), call_{std::move(roll)} {
        call_.arguments.resize(roll_.inputs.size());
        ends_.resize(roll_.inputs.size());
    }

    void read() {
        const std::size_t begin = in_.position();
        in_.seek(in_.after_spaces(begin + in_.run(is_name_part).size()));
        const std::size_t opened = in_.position();
        open_bracket(parser_, "(");
        for (in_.skip_spaces(); !in_.at_end() && in_.peek() != ')'; in_.skip_spaces()) {
            read_argument();
            if (!in_.accept(","))
                break;
        }
        close_bracket(parser_, opened, ")");
        const Span place = in_.since(begin);
        fill_in_defaults(place);
        refuse_more();
        if (!in_.error())
            parser_.tree.call = in_.take(games::prepared(std::move(call_)), place);
    }

private:
    void read_argument() {
        const std::size_t after_word = in_.after_spaces(in_.position() + in_.run(is_name_part).size());
        const bool is_named = in_.at(after_word) == '=' && after_word > in_.position() &&
                              !is_digit(in_.peek()) && !sees_written_dice(in_);
        const Span place = in_.here();
        const std::optional<std::size_t> input = is_named ? named_input() : next_input();
        if (!input)
            return;
        const RollInput& rule = roll_.inputs[*input];
        if (ends_[*input] != 0)
            in_.fail(place, fmt::format("'{}' is given twice.", rule.name));
        if (is_named)
            in_.seek(in_.after_spaces(after_word + 1));
        if (in_.at_end() || is_one_of(in_.peek(), ",)"))
            in_.fail(in_.here(), fmt::format("'{}' is missing: it is {}.", rule.name, what_it_takes(rule)));
        if (rule.is_formula)
            call_.arguments[*input].formula = read_dice_input();
        else
            call_.arguments[*input].number = read_number_input(rule);
        ends_[*input] = in_.position();
    }

    std::optional<std::size_t> named_input() {
        next_ = std::nullopt;
        const std::vector<std::string> names = input_names(roll_);
        const std::string_view name = in_.run(is_name_part);
        if (const auto found = std::ranges::find(names, name); found != names.end())
            return static_cast<std::size_t>(found - names.begin());
        std::vector<Suggestion> suggestions;
        if (const auto nearest = nearest_name(name, names))
            suggestions = {{"Give " + names[*nearest],
                            in_.respelt({{in_.position(), in_.position() + name.size(), names[*nearest]}})}};
        in_.fail(in_.here(),
                 fmt::format("{} is not an input of {}.", in_.quoted(in_.here()), signature_of(roll_)),
                 std::move(suggestions));
        return std::nullopt;
    }

    std::optional<std::size_t> next_input() {
        if (next_ && *next_ < roll_.inputs.size())
            return (*next_)++;
        in_.fail(in_.here(), next_ ? fmt::format("That is too many inputs for {}.", signature_of(roll_))
                                   : fmt::format("After an input with its name, the rest need theirs: {}.",
                                                 signature_of(roll_)));
        return std::nullopt;
    }

    std::int64_t read_number_input(const RollInput& input) {
        const std::size_t begin = in_.position();
        const NodeId first = parser_.tree.nodes.size();
        const NodeId sum = read_sum(parser_);
        const Span place = in_.since(begin);
        const std::string wrong = fmt::format("'{}' must be {}", input.name, what_it_takes(input));
        if (!in_.error() && (!is_constant(parser_.tree, sum) || parser_.advantage))
            in_.fail(place, wrong + ", and cannot be rolled.");
        const bool is_named = std::ranges::any_of(std::span{parser_.tree.nodes}.subspan(first),
                                                  [](const Node& node) { return !node.name.empty(); });
        const Number number = fold(parser_, first, place);
        // Where any name is accepted, its number is a stand-in too.
        if (is_named && takes_any_name(parser_))
            return std::clamp(floor_of(number).numerator, input.low, input.high);
        if (!number.whole() || !number.exact)
            in_.fail(place, fmt::format("{}, not {}.", wrong, to_text(number)));
        in_.take(games::check_range(input, number.numerator), place);
        return number.numerator;
    }

    /// It becomes a formula of its own, so that it can be doubled like any other.
    std::optional<Formula> read_dice_input() {
        const std::size_t begin = in_.position();
        const auto tree = std::make_shared<Tree>();
        tree->rules = parser_.rules;
        Parser inner{in_,          *tree, parser_.names, parser_.rules, parser_.dialect, parser_.formulas,
                     parser_.packs};
        inner.depth = parser_.depth;
        tree->root = read_sum(inner);
        if (!inner.in.error())
            review(inner);
        in_ = inner.in;
        if (in_.error())
            return std::nullopt;
        const Context context{.rules = parser_.rules,
                              .names = parser_.names,
                              .edition = parser_.dialect.edition,
                              .packs = {parser_.packs.begin(), parser_.packs.end()}};
        const Result<Formula> formula = parse(Formula{tree}.printed(), context);
        if (!formula)
            in_.fail(in_.since(begin), formula.error().message);
        return formula ? std::optional{*formula} : std::nullopt;
    }

    void fill_in_defaults(Span place) {
        for (std::size_t i = 0; i < roll_.inputs.size(); ++i) {
            const RollInput& input = roll_.inputs[i];
            if (ends_[i] != 0)
                continue;
            call_.arguments[i].number = input.usual;
            if (!input.usual && !input.optional)
                in_.fail(place, fmt::format("{} needs '{}': {}.", signature_of(roll_), input.name,
                                            what_it_takes(input)));
        }
    }

    /// A verdict that took no notice of the 2 in `pbta(1) + 2` would be wrong.
    void refuse_more() {
        in_.skip_spaces();
        if (!in_.at_end() && parser_.dialect.takes_words && !sees_advantage(in_))
            read_words(parser_);
        if (in_.at_end())
            return;
        if (sees_advantage(in_) && std::ranges::count(roll_.inputs, "advantage", &RollInput::name) > 0) {
            in_.fail(in_.span(in_.position(), in_.end()),
                     fmt::format("{} takes this as an input: advantage=1, or advantage=-1.", roll_.name));
            return;
        }
        std::vector<Suggestion> suggestions;
        if (const auto input = roll_.rules->modifier;
            input && ends_[*input] != 0 && is_one_of(in_.peek(), "+-")) {
            const std::string bonus = ' ' + in_.typed(in_.position(), in_.end());
            const std::size_t closed = in_.clean().rfind(')', in_.position()) + 1;
            suggestions = {{"Add it to " + roll_.inputs[*input].name,
                            in_.respelt({{ends_[*input], ends_[*input], bonus}, {closed, in_.end(), ""}})}};
        }
        in_.fail(
            in_.span(in_.position(), in_.end()),
            fmt::format("A game's roll is the whole formula, since its result rests on its own total. Put "
                        "numbers in its inputs, as in {}, and words after a '#'.",
                        signature_of(roll_)),
            std::move(suggestions));
    }

    Parser& parser_;
    Cursor& in_;
    const GameRoll& roll_;
    games::Call call_;
    std::vector<std::size_t> ends_;      ///< Where each input's text ends, or 0 if it has none.
    std::optional<std::size_t> next_{0}; ///< The input that takes a bare value. Nothing once one was named.
};

/// The inputs of a roll whose pack is away can only be passed over.
void read_stand_in(Parser& parser) {
    Cursor& in = parser.in;
    const std::size_t begin = in.position();
    in.advance(in.run(is_name_part).size());
    const std::size_t opened = in.position();
    open_bracket(parser, "(");
    for (int depth = 0; !in.at_end() && (depth > 0 || in.peek() != ')'); in.advance())
        depth += static_cast<int>(in.peek() == '(') - static_cast<int>(in.peek() == ')');
    close_bracket(parser, opened, ")");
    parser.tree.call =
        std::make_shared<const games::Call>(games::Call{.stand_in = in.typed(begin, in.position())});
    in.skip_spaces();
    if (!in.at_end() && parser.dialect.takes_words)
        read_words(parser);
    if (!in.at_end())
        in.fail(in.span(in.position(), in.end()), "A game's roll is the whole formula.");
}

void review_call(Parser& parser) {
    const Tree& tree = parser.tree;
    if (tree.average)
        parser.in.fail(tree.shown, "A game's roll has no average to judge. Its odds give its mean.");
    std::int64_t dice = 0;
    for (const std::optional<Formula>& formula : tree.call->opening)
        for (std::size_t i = 0; formula && i < formula->tree().terms.size(); ++i)
            dice += formula->tree().terms[i].count * tree.repeats;
    if (dice > limits::dice)
        parser.in.fail(tree.shown, std::string{limits::too_many_dice});
    parser.in.take(check_definitions_fit(tree), tree.shown);
}

} // namespace

bool sees_game_call(const Parser& parser) {
    const Cursor& in = parser.in;
    const std::string_view name = in.run(is_name_part);
    if (name.empty() || in.at(in.after_spaces(in.position() + name.size())) != '(' || is_digit(in.peek()) ||
        is_function_name(name))
        return false;
    return roll_named(name, parser.packs) || (takes_any_name(parser) && in.peek(name.size()) == '(');
}

void read_game_call(Parser& parser) {
    if (auto roll = roll_named(parser.in.run(is_name_part), parser.packs))
        CallReader{parser, std::move(roll)}.read();
    else
        read_stand_in(parser);
    parser.tree.root = parser.add(Node{});
    if (!parser.in.error())
        review_call(parser);
}

NodeId fail_unknown_function(Parser& parser) {
    Cursor& in = parser.in;
    const std::string_view name = in.run(is_name_part);
    const std::string what = in.quoted(in.here());
    if (const auto roll = parser.revised() ? roll_named(name, parser.packs) : nullptr)
        return parser.fail(in.here(),
                           fmt::format("{} is a game's roll, which is the whole formula. Put numbers "
                                       "in its inputs, as in {}.",
                                       what, signature_of(*roll)));
    std::vector<std::string> known{"floor", "ceil", "round", "abs", "min", "max"};
    for (const Game& game : games_in(parser.packs))
        std::ranges::transform(game.rolls, std::back_inserter(known), &GameRoll::name);
    std::vector<Suggestion> suggestions;
    if (const auto nearest = nearest_name(name, known))
        suggestions = {{"Use " + known[*nearest],
                        in.respelt({{in.position(), in.position() + name.size(), known[*nearest]}})}};
    in.fail(
        in.here(),
        fmt::format("{} is not a function. There are floor, ceil, round, abs, min and max, and the rolls of "
                    "games, such as pbta(1).",
                    what),
        std::move(suggestions));
    return parser.add(Node{});
}

std::vector<Suggestion> calls_meant(const Parser& parser) {
    const Cursor& in = parser.in;
    const std::size_t end = in.position() + in.run(is_name_part).size();
    const std::size_t next = in.after_spaces(end);
    const auto roll = in.position() == parser.formula_begin && (next >= in.end() || is_digit(in.at(next)))
                          ? roll_named(in.run(is_name_part), parser.packs)
                          : nullptr;
    if (!roll)
        return {};
    InputTexts examples;
    for (const RollInput& input : roll->inputs)
        examples[input.name] = input.example;
    const std::string call =
        next >= in.end() ? call_text(*roll, examples) : roll->name + '(' + in.typed(next, in.end()) + ')';
    return {{"Roll " + roll->title, in.respelt({{in.position(), in.end(), call}})}};
}

} // namespace diecast::dice
