// Several rolls in one text. A `;` may also be punctuation, in a comment or a label.
#include "dice/games/call.hpp"
#include "dice/notation/chat.hpp"
#include "dice/tree/tree.hpp"
#include "diecast/dice/limits.hpp"
#include "diecast/dice/pack.hpp"
#include "diecast/dice/variation.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace diecast::dice {
namespace {

constexpr std::size_t most_rolls_together = 32;

/// As in `&gt;` and `&#124;`, which pasted text has for signs.
bool ends_entity(const Cursor& in) {
    std::size_t begin = in.position();
    while (begin > 0 && (is_name_part(in.at(begin - 1)) || in.at(begin - 1) == '#'))
        --begin;
    const std::string_view name = std::string_view{in.clean()}.substr(begin, in.position() - begin);
    return begin > 0 && in.at(begin - 1) == '&' &&
           (name.starts_with('#') || name == "gt" || name == "lt" || name == "amp" || name == "quot");
}

/// The stretches between the semicolons that are outside all brackets.
std::vector<Span> clauses_of(std::string_view text) {
    std::vector<Span> clauses{{0, text.size()}};
    int depth = 0;
    for (Cursor in{text}; !in.at_end(); in.advance()) {
        if (is_one_of(in.peek(), "([{")) {
            ++depth;
        } else if (is_one_of(in.peek(), ")]}")) {
            depth = std::max(depth - 1, 0);
        } else if (in.peek() == ';' && depth == 0 && !ends_entity(in)) {
            const Span sign = in.span(in.position(), in.position() + 1);
            clauses.back().end = sign.begin;
            clauses.push_back({sign.end, text.size()});
        }
    }
    return clauses;
}

/// Reads a text before its rules, names, notes and packs are known. Any word passes for a name.
Result<Formula> read_loosely(std::string_view text) {
    const auto any_word = [](std::string_view name) {
        return std::ranges::any_of(name, is_digit) ? std::nullopt : std::optional{2.0};
    };
    Context context{.names = any_word, .notes = any_notes(), .packs = {any_pack()}};
    const Result<Formula> formula = parse(text, context);
    context.rules = Rules::foundry;
    return formula ? formula : parse(text, context);
}

/// Whether a `;` after this text cannot be part of a comment or a label.
bool ends_without_words(std::string_view text) {
    const Result<Formula> formula = read_loosely(text);
    return formula && formula->comment().empty() && formula->label().empty();
}

/// Whether a clause is a roll even where words could stand: "1d8 + 2" is, and "then 1d8" and "60" are not.
bool is_plainly_a_roll(std::string_view clause) {
    Cursor in{clause};
    in.skip_spaces();
    if (in.at_end() || sees_written_dice(in) || command_at(in))
        return true;
    const Result<Formula> formula = read_loosely(clause);
    if (!formula || is_one_of(in.peek(), "+-"))
        return false;
    if (const auto& call = formula->tree().call) // Not "goblin(s)".
        return call->roll || std::ranges::any_of(call->stand_in, is_digit);
    if (formula->picks() || formula->tree().pool)
        return !is_letter(in.peek());
    return holds_dice(clause) || (is_digit(in.peek()) && !formula->comment().empty());
}

std::string_view trimmed_roll(std::string_view text) {
    Cursor in{text};
    in.skip_spaces();
    const std::size_t begin = in.position();
    if (in.at_end())
        return {};
    in.seek(in.end());
    const Span place = in.since(begin);
    return text.substr(place.begin, place.end - place.begin);
}

Error in_whole_text(Error error, std::string_view text, std::string_view part) {
    const auto offset = static_cast<std::size_t>(part.data() - text.data());
    const Span place = error.place.value_or(Span{0, part.size()});
    error.place = Span{offset + place.begin, offset + place.end};
    for (Suggestion& suggestion : error.suggestions)
        suggestion.formula = std::string{text}.replace(offset, part.size(), suggestion.formula);
    return error;
}

} // namespace

std::vector<std::string_view> separate_rolls(std::string_view text) {
    const std::vector<Span> clauses = text.size() > limits::bytes ? std::vector<Span>{} : clauses_of(text);
    const auto view = [&](Span part) { return text.substr(part.begin, part.end - part.begin); };
    std::vector<Span> parts;
    bool among_words = false;
    for (const Span clause : clauses) {
        if (parts.empty() || is_plainly_a_roll(view(clause)) ||
            (!among_words && ends_without_words(view(parts.back())))) {
            parts.push_back(clause);
            among_words = false;
        } else {
            parts.back().end = clause.end;
            among_words = true;
        }
    }
    std::vector<std::string_view> rolls;
    for (const Span part : parts) {
        if (const std::string_view roll = trimmed_roll(view(part)); !roll.empty())
            rolls.push_back(roll);
    }
    return parts.size() < 2 || rolls.empty() ? std::vector{text} : rolls;
}

Result<std::vector<Formula>> parse_rolls(std::string_view text,
                                         const std::function<Result<Formula>(std::string_view)>& read) {
    const std::vector<std::string_view> parts = separate_rolls(text);
    if (parts.size() > most_rolls_together)
        return Error{fmt::format("That is {} rolls, and {} at most can be thrown together.", parts.size(),
                                 most_rolls_together)};
    std::vector<Formula> formulas;
    for (const std::string_view part : parts) {
        Result<Formula> formula = read(part);
        if (!formula)
            return part.size() == text.size() ? formula.error() : in_whole_text(formula.error(), text, part);
        formulas.push_back(*std::move(formula));
    }
    return formulas;
}

std::string text_of(std::span<const Formula> formulas) {
    std::string text;
    for (const Formula& formula : formulas)
        text += (text.empty() ? "" : "; ") + formula.text();
    return text;
}

} // namespace diecast::dice
