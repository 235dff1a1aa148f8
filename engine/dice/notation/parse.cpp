// Decides what kind of text this is (a formula, a roll on notes, or pasted text), and words its refusal.
#include "dice/notation/pasted.hpp"
#include "diecast/dice/limits.hpp"
#include "diecast/dice/utf8.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace diecast::dice {
namespace {

/// Nothing unless the text rolls on notes, which it may under any rules.
std::optional<ParseResult> read_as_pick(std::string_view text, const Context& context) {
    auto tree = std::make_shared<Tree>();
    tree->text = text;
    tree->rules = context.rules;
    Parser parser{Cursor{text}, *tree, context.names, Rules::standard, {context.edition}};
    skip_command(parser);
    read_repeats(parser);
    if (!sees_pick(parser.in))
        return std::nullopt;
    read_pick(parser, context.notes);
    if (const auto& error = parser.in.error())
        return ParseResult{*error};
    return ParseResult{std::move(tree)};
}

/// Asks `names`, and notes in `found` what it finds.
Names noting(const Names& names, NamedNumbers& found) {
    if (!names)
        return {};
    return [&names, &found](std::string_view name) {
        const std::optional<double> value = names(name);
        if (value && std::ranges::none_of(found, [&](const auto& known) { return known.first == name; }))
            found.emplace_back(name, *value);
        return value;
    };
}

/// A second try for a text with no mark of a program: Roll20's words, or an inline roll that names no note.
std::optional<ParseResult> read_unmarked_as_pasted(std::string_view text, const Context& context) {
    if (context.edition == 1)
        return std::nullopt;
    if (context.rules == Rules::roll20)
        return read_pasted(text, Source::roll20, context);
    if (!has_inline_dice(text))
        return std::nullopt;
    ParseResult reading = read_pasted(text, Source::either, context);
    const bool may_be_title = reading && !(*reading)->label.empty(); // Such as [[d100 Trinkets]].
    return may_be_title ? std::nullopt : std::optional{std::move(reading)};
}

/// A mark in a comment is only words. Taken for Roll20's, `4d6 kh3 # @{name}` would keep all four dice.
Source source_outside_comment(std::string_view text, const Context& context) {
    const Source source = source_of(text);
    const std::size_t hash = text.find('#');
    if (source == Source::unmarked || hash == std::string_view::npos ||
        source_of(text.substr(0, hash)) != Source::unmarked)
        return source;
    const ParseResult own = read_as(text, context, context.rules, {context.edition});
    return own && !(*own)->comment.empty() ? Source::unmarked : source;
}

ParseResult read_any(std::string_view text, const Context& context) {
    const Source source = context.edition == 1 ? Source::unmarked : source_outside_comment(text, context);
    ParseResult reading = source == Source::unmarked
                              ? read_as(text, context, context.rules, {context.edition})
                              : read_pasted(text, source, context);
    if (reading && (source == Source::unmarked || !(*reading)->terms.empty()))
        return reading;
    // Picks are tried second, so that Roll20's `[[1d6]]` stays dice and everyday rolls pay nothing.
    const auto pick = read_as_pick(text, context);
    if (pick && *pick)
        return *pick;
    if (reading)
        return reading;
    const auto pasted = source == Source::unmarked ? read_unmarked_as_pasted(text, context) : std::nullopt;
    if (pasted && *pasted)
        return *pasted;
    const bool means_dice = source == Source::roll20 || source == Source::foundry ||
                            (has_inline_dice(text) &&
                             (source == Source::either || !context.notes || context.rules == Rules::roll20));
    if (pick && (!means_dice || (source == Source::unmarked && !pasted)))
        return *pick;
    return pasted && reading.error().suggestions.empty() ? *pasted : reading;
}

/// A formula that fails here may only have been brought from another roller.
std::string other_rules_hint(std::string_view text, const Context& context) {
    std::string names;
    for (const Rules rules : {Rules::standard, Rules::roll20, Rules::foundry}) {
        if (rules == context.rules || !read_as(text, context, rules, {context.edition}))
            continue;
        names += fmt::format("{}{}", names.empty() ? "" : " or ", name_of(rules));
        if (rules == Rules::standard)
            break;
    }
    return names.empty()
               ? ""
               : fmt::format(" The {} rules accept it; check that they read it as you mean.", names);
}

/// Keeps the suggestions that would themselves be accepted, and names them in the message.
Error with_advice(Error error, std::string_view text, const Context& context) {
    std::erase_if(error.suggestions, [&](const Suggestion& suggestion) {
        return suggestion.formula.size() > limits::bytes || !read_any(suggestion.formula, context);
    });
    for (const auto& [meaning, formula] : error.suggestions) {
        error.message += fmt::format(" To {}{}, write ", Cursor{meaning}.peek(), meaning.substr(1));
        append_printable(error.message, formula);
        error.message += '.';
    }
    if (error.suggestions.empty() && source_of(text) == Source::unmarked)
        error.message += other_rules_hint(text, context);
    return error;
}

ParseResult read_as_dice(std::string_view text, const Context& context, Rules rules, Dialect dialect) {
    auto tree = std::make_shared<Tree>();
    tree->text = text;
    tree->rules = rules;
    if (rules == Rules::d20)
        tree->least = 1;

    Parser parser{Cursor{text}, *tree, context.names, rules, dialect};
    parser.packs = context.packs;
    if (rules != Rules::fortuna)
        parser.formulas = context.formulas;
    skip_command(parser);
    if (rules == Rules::roller) {
        read_roller(parser);
    } else {
        read_repeats(parser);
        read_frame(parser);
        if (rules == Rules::fortuna)
            read_fortuna(parser);
        else if (dialect.strict || !read_pool(parser))
            read_formula(parser);
    }
    if (!parser.in.error())
        review(parser);
    if (const auto& error = parser.in.error())
        return *error;
    return tree;
}

/// Nothing unless the text calls a game's roll, which it may under any rules.
std::optional<ParseResult> read_as_call(std::string_view text, const Context& context, Rules rules,
                                        Dialect dialect) {
    auto tree = std::make_shared<Tree>();
    tree->text = text;
    // These two have no arithmetic of their own that inputs could be read by.
    tree->rules = rules == Rules::fortuna || rules == Rules::roller ? Rules::standard : rules;
    Parser parser{Cursor{text}, *tree, context.names, tree->rules, dialect, context.formulas, context.packs};
    skip_command(parser);
    read_repeats(parser);
    read_frame(parser);
    if (!parser.revised() || !sees_game_call(parser))
        return std::nullopt;
    read_game_call(parser);
    if (const auto& error = parser.in.error())
        return ParseResult{*error};
    return ParseResult{std::move(tree)};
}

} // namespace

void Parser::warn(std::string warning) {
    if (std::ranges::find(tree.warnings, warning) == tree.warnings.end())
        tree.warnings.push_back(std::move(warning));
}

ParseResult read_as(std::string_view text, const Context& context, Rules rules, Dialect dialect) {
    ParseResult reading = read_as_dice(text, context, rules, dialect);
    // A call is tried second, so that no pack can change what a formula means.
    if (auto call = reading ? std::nullopt : read_as_call(text, context, rules, dialect))
        return *std::move(call);
    return reading;
}

Result<Formula> parse(std::string_view text, const Context& context) {
    if (text.size() > limits::bytes)
        return Error{fmt::format("The formula is {} bytes long, and the limit is 4,096.", text.size())};
    NamedNumbers found;
    Context noted = context;
    noted.names = noting(context.names, found);
    ParseResult reading = read_any(text, noted);
    if (!reading)
        return with_advice(reading.error(), text, context);
    Tree& tree = **reading;
    tree.names = std::move(found);
    // A secrecy flag may stand among a label's words. In a pick it may be a column's name.
    if (!tree.label.empty() || !tree.comment.empty() || !tree.pasted_from.empty())
        tree.secret = tree.secret || asks_for_secrecy(tree.picking ? tree.comment : text);
    if (tree.label.empty() &&
        (!tree.pasted_from.empty() || tree.rules == Rules::roll20 || tree.rules == Rules::foundry))
        tree.label = tree.comment;
    return Formula{*std::move(reading)};
}

} // namespace diecast::dice
