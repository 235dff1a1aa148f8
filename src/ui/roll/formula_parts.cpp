// Nothing here knows the grammar. It guesses where the text divides, and asks the parser if that is so.
#include "ui/roll/formula_parts.hpp"

#include "base/numbers.hpp"
#include "diecast/dice/pack.hpp"
#include "diecast/text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace diecast::ui {
namespace {

using text::trimmed;
using Text = std::string_view;

constexpr Text digits = "0123456789";
constexpr Text alphabet = "abcdefghijklmnopqrstuvwxyz_";

std::size_t end_of_run(Text text, Text characters, std::size_t from = 0) {
    return std::min(text.find_first_not_of(characters, from), text.size());
}

/// The places of all bytes that no bracket holds.
std::vector<std::size_t> outer_places(Text text) {
    std::vector<std::size_t> places;
    int round = 0;
    int square = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '[' || text[i] == ']')
            square += text[i] == '[' ? 1 : -1;
        else if (square == 0 && Text{"({)}"}.find(text[i]) != Text::npos)
            round += text[i] == '(' || text[i] == '{' ? 1 : -1;
        else if (square == 0 && round == 0)
            places.push_back(i);
    }
    return places;
}

/// Brackets may hold any sum, but no check and no narrative pool.
Result<dice::Formula> as_sum(Text text, dice::Context context) {
    if (takes_one_kind(context.rules))
        context.rules = dice::Rules::standard;
    return dice::parse(fmt::format("({})", text), context);
}

/// In brackets, `1d20>=15` is a count. So a text is a sum only if they leave its meaning as it is.
bool is_sum(Text text, const dice::Context& context) {
    const Result<dice::Formula> bracketed = as_sum(text, context);
    if (!bracketed || takes_one_kind(context.rules))
        return static_cast<bool>(bracketed);
    const Result<dice::Formula> bare = dice::parse(text, context);
    return !bare || bare->printed() == bracketed->printed();
}

// Each `cut_` takes something off `text`.

std::string cut_opening(Text& text) {
    const std::string lower = text::folded(text);
    std::size_t end = lower.starts_with("dice:") ? lower.find(':') + 1 : 0;
    if (lower.starts_with('/') || lower.starts_with("[[/")) {
        end = end_of_run(lower, alphabet, lower.find('/') + 1);
        if (lower[end - 1] == 'd') // No command ends in d, so this is the die of "/rd20".
            --end;
    }
    end = end_of_run(text, " ", end);
    const std::size_t mark = end_of_run(text, "0123456789 ", end);
    if (mark > end && text.substr(mark).starts_with('#'))
        end = end_of_run(text, " ", mark + 1);
    return std::string{std::exchange(text, text.substr(end)).substr(0, end)};
}

std::string cut_closing(Text& text, Text opening, Text label) {
    std::size_t end = opening.starts_with("[[") ? text.rfind("]]") : Text::npos;
    if (!label.empty() && text.ends_with(label))
        end = std::min(end, text.size() - label.size());
    for (const std::size_t place : outer_places(text)) {
        if (Text{"|#&\\"}.find(text[place]) != Text::npos)
            end = std::min(end, place);
    }
    const Text body = trimmed(text.substr(0, end));
    return std::string{std::exchange(text, body).substr(body.size())};
}

void cut_advantage(Text& text, Advantage& advantage) {
    const std::string lower = text::folded(text);
    const std::size_t begin = lower.find_last_not_of(alphabet) + 1;
    const Text word = Text{lower}.substr(begin);
    const Text before = trimmed(text.substr(0, begin));
    const bool follows_a_term = !before.empty() && Text{"+-*/^<>="}.find(before.back()) == Text::npos;
    if (!follows_a_term || (word != "adv" && word != "advantage" && word != "dis" && word != "disadvantage"))
        return;
    advantage = word.starts_with('a') ? Advantage::advantage : Advantage::disadvantage;
    text = before;
}

/// A comparison may also count dice, so the check is what follows the longest sum.
void cut_check(Text& text, FormulaParts& parts, const dice::Context& context) {
    if (is_sum(text, context))
        return;
    const std::vector<std::size_t> places = outer_places(text);
    const auto begin = std::ranges::find_if(places.rbegin(), places.rend(), [&](std::size_t place) {
        return Text{"vV<>="}.find(text[place]) != Text::npos && is_sum(text.substr(0, place), context);
    });
    if (begin == places.rend())
        return;
    const Text check = text.substr(*begin);
    for (const Text word : {"v", "vs", ">=", "<="}) {
        if (text::folded(check).starts_with(word))
            parts.difficulty = whole_number(check.substr(word.size()));
    }
    parts.under = parts.difficulty && check.starts_with('<');
    parts.other_check = parts.difficulty ? "" : check;
    text = trimmed(text.substr(0, *begin));
}

/// Takes brackets off the whole sum, if they are there to settle what a comparison means.
void cut_brackets(Text& text, FormulaParts& parts, const dice::Context& context) {
    if (!text.starts_with('(') || !text.ends_with(')') || !outer_places(text).empty())
        return;
    const Text inner = trimmed(text.substr(1, text.size() - 2));
    parts.bracketed = as_sum(inner, context) && (parts.has_check() || !is_sum(inner, context));
    if (parts.bracketed)
        text = inner;
}

/// Gives the length of the sign that `text` opens with, which is 0 if there is none.
std::size_t sign_length(Text text) {
    for (const Text sign : {"+", "-", "−", "–"}) {
        if (text.starts_with(sign) && !text.substr(sign.size()).starts_with('='))
            return sign.size();
    }
    return 0;
}

/// Whether `rest`, after dice, only tells how to roll them or what they are called.
bool only_describes(Text rest) {
    return std::ranges::all_of(outer_places(rest), [&](std::size_t place) {
        return Text{"*/xX^%"}.find(rest[place]) == Text::npos &&
               static_cast<unsigned char>(rest[place]) < 128;
    });
}

Term read_term(Text text, bool negative, const dice::Context& context) {
    if (const auto number = whole_number(text); number && sign_length(text) == 0)
        return {negative, number, "", ""};

    const std::size_t letter = end_of_run(text, "0123456789 ");
    const std::size_t sides = std::min(end_of_run(text, " ", letter + 1), text.size());
    const bool lettered = sides < text.size() && Text{"fF%"}.find(text[sides]) != Text::npos;
    const std::size_t name_end = text.substr(sides).starts_with('{') ? text.find('}', sides) : Text::npos;
    const std::size_t number_end = lettered ? sides + 1 : end_of_run(text, digits, sides);
    const Text rest = text.substr(name_end == Text::npos ? number_end : name_end + 1);
    const Result<dice::Formula> alone = as_sum(text, context);
    const auto dice = alone ? alone->starting_dice() : std::nullopt;
    const bool opens_with_dice =
        sides + rest.size() < text.size() && Text{"dDwW"}.find(text[letter]) != Text::npos;
    if (!opens_with_dice || !only_describes(rest) || !dice || dice->size() != 1)
        return {negative, std::nullopt, "", std::string{text}};
    const dice::DieKind& kind = dice->front().kind;
    if (kind.pack_die)
        return {negative, dice->front().count, "d{" + kind.pack_die->name + '}', std::string{rest}};
    return {negative, dice->front().count,
            kind.family == dice::Family::fate ? "dF" : fmt::format("d{}", kind.high), std::string{rest}};
}

void read_sum(Text text, FormulaParts& parts, const dice::Context& context) {
    std::size_t begin = sign_length(text);
    bool negative = begin > 0 && !text.starts_with('+');
    std::vector<std::size_t> ends = outer_places(text);
    std::erase_if(ends,
                  [&](std::size_t place) { return place < begin || sign_length(text.substr(place)) == 0; });
    ends.push_back(text.size());
    for (const std::size_t end : ends) {
        Text term = trimmed(text.substr(begin, end - begin));
        cut_advantage(term, parts.advantage);
        if (end < text.size() && !as_sum(term, context)) // The sign belongs to what follows, as in 2 * -1.
            continue;
        parts.terms.push_back(read_term(term, negative, context));
        negative = !text.substr(end).starts_with('+');
        begin = end + sign_length(text.substr(end));
    }
}

/// 2d20kh1 is a d20 at advantage, by another name.
void find_advantage_in_dice(FormulaParts& parts) {
    Term& first = parts.terms.front();
    const std::string keep = text::folded(trimmed(first.rest));
    const bool high = keep == "kh1" || keep == "kh" || keep == "k1" || keep == "k";
    const bool low = keep == "kl1" || keep == "kl";
    if (parts.advantage != Advantage::none || first.count != 2 || first.die != "d20" || (!high && !low))
        return;
    parts.advantage = high ? Advantage::advantage : Advantage::disadvantage;
    first = {first.negative, 1, "d20", ""};
}

bool read_pool(const dice::Formula& formula, FormulaParts& parts) {
    constexpr Text letters = "bsgpyrw"; // By dice::Narrative.
    for (const auto& [kind, count] : formula.starting_dice().value_or(std::vector<dice::StartingDice>{})) {
        if (kind.family == dice::Family::narrative)
            parts.terms.push_back({false, count, {letters.at(static_cast<std::size_t>(kind.narrative))}, ""});
    }
    return parts.pool = !parts.terms.empty();
}

std::string sign_before(const Term& term, const FormulaParts& parts) {
    const std::string sign = term.negative ? "-" : "+";
    if (parts.pool)
        return "";
    if (&term == &parts.terms.front())
        return term.negative || (term.is_number() && parts.terms.size() == 1) ? sign : "";
    return parts.tight ? sign : ' ' + sign + ' ';
}

std::string written_term(const Term& term, const FormulaParts& parts) {
    const bool has_advantage =
        parts.advantage_in_dice && parts.advantage != Advantage::none && &term == &parts.terms.front();
    if (has_advantage && term.is_plain() && term.count == 1 && term.die == "d20")
        return parts.advantage == Advantage::advantage ? "2d20kh1" : "2d20kl1";
    return (term.count ? std::to_string(*term.count) : "") + term.die + term.rest;
}

} // namespace

bool is_of_a_tabletop(dice::Rules rules) {
    return rules == dice::Rules::roll20 || rules == dice::Rules::foundry;
}

bool takes_one_kind(dice::Rules rules) {
    return rules == dice::Rules::fortuna || rules == dice::Rules::roller;
}

std::optional<FormulaParts> take_apart(const dice::Formula& formula, const dice::Context& context) {
    if (formula.picks())
        return std::nullopt;
    // Pasted text brings its own rules, which its parts no longer show once they are cut from it.
    dice::Context own = context;
    own.rules = formula.rules();
    FormulaParts parts{.advantage_in_dice = is_of_a_tabletop(own.rules)};
    const std::string printed = formula.printed();
    Text text = trimmed(formula.text());
    parts.opening = cut_opening(text);
    parts.closing = cut_closing(text, parts.opening, formula.label());
    if (own.rules == dice::Rules::roller) // Where the count and the die may be left out.
        text = printed;
    if (!read_pool(formula, parts)) {
        cut_advantage(text, parts.advantage);
        cut_check(text, parts, own);
        cut_brackets(text, parts, own);
        read_sum(text, parts, own);
        find_advantage_in_dice(parts);
    }
    parts.tight = takes_one_kind(own.rules) || (parts.terms.size() > 1 && text.find(' ') == Text::npos &&
                                                std::ranges::all_of(parts.terms, &Term::is_plain));
    const Result<dice::Formula> again = dice::parse(written(parts), context);
    if (!again || again->printed() != printed || (!parts.pool && !as_sum(text, own)))
        return std::nullopt;
    return parts;
}

std::string written(const FormulaParts& parts) {
    std::string text = parts.opening + (parts.bracketed ? "(" : "");
    for (const Term& term : parts.terms)
        text += sign_before(term, parts) + written_term(term, parts);
    text += parts.bracketed ? ")" : "";
    if (parts.advantage != Advantage::none && !parts.advantage_in_dice)
        text += parts.advantage == Advantage::advantage ? " adv" : " dis";
    if (parts.has_check()) {
        const bool joined = parts.tight && !text.empty() && digits.find(text.back()) != Text::npos;
        text += joined ? "" : " ";
        const Text under = joined ? "<=" : "<= ";
        text += parts.difficulty ? fmt::format("{}{}", parts.under ? under : "v", *parts.difficulty)
                                 : parts.other_check;
    }
    return text + parts.closing;
}

std::optional<std::int64_t> whole_number(std::string_view text) {
    text = trimmed(text);
    const bool negative = sign_length(text) > 0 && !text.starts_with('+');
    text = trimmed(text.substr(sign_length(text)));
    if (text.empty() || text.size() > 9 || end_of_run(text, digits) < text.size())
        return std::nullopt;
    const std::int64_t number = base::parse_number<std::int64_t>(text).value_or(0);
    return negative ? -number : number;
}

} // namespace diecast::ui
