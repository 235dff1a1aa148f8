#include "scene/card_words.hpp"

#include "diecast/text/excerpt.hpp"
#include "diecast/text/replace.hpp"
#include "scene/piece.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <ranges>

namespace diecast::scene {
namespace {

constexpr std::size_t most_bytes = 600; // More than any card has room for.
constexpr std::string_view step_arrow = " -> ";
constexpr auto nowhere = std::string_view::npos;

/// `text::trimmed` is in a library that brings in GLib, which this folder must do without.
std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(' ')));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

/// "Weather" for `[[Tables^weather]]`, `[](Tables.md#Weather)` or `#weather`.
std::string name_of_pick(std::string_view formula) {
    const std::size_t open = formula.find("[[");
    std::string_view target = formula.substr(open == nowhere ? 0 : open + 2);
    target = target.substr(0, target.find_first_of(open == nowhere ? "|)" : "|]"));
    if (const std::size_t last = target.find_last_of("#^/("); last != nowhere)
        target.remove_prefix(last + 1);
    if (target.ends_with(".md"))
        target.remove_suffix(3);
    std::string name{trimmed(target)};
    text::replace_all(name, "%20", " ");
    std::ranges::replace(name, '-', ' ');
    if (!name.empty() && name.front() >= 'a' && name.front() <= 'z')
        name.front() = static_cast<char>(name.front() - 'a' + 'A');
    return name;
}

std::string narrative_pool(const dice::Outcome& outcome) {
    std::vector<std::string> kinds;
    for (const dice::Group& group : outcome.groups | std::views::take(most_bytes))
        kinds.push_back(fmt::format("{} {}", group.dice.size(), faces_for(group.kind).front().name));
    return fmt::format("{}", fmt::join(kinds, ", "));
}

struct Reworded {
    std::string dice;  ///< In place of the group's notation.
    std::string words; ///< For the end of the line.
};

/// Only for dice that have just one modifier, and one of the commonest.
std::optional<Reworded> reworded(const dice::Group& group) {
    const std::string_view notation = group.notation;
    const std::size_t sides = notation.find('d');
    const std::size_t end = sides == nowhere ? nowhere : notation.find_first_not_of("0123456789", sides + 1);
    if (end == nowhere || end == sides + 1)
        return std::nullopt;
    const std::string dice{notation.substr(0, end)};
    const std::string_view modifier = notation.substr(end);
    const std::string_view name = modifier.substr(0, modifier.find_last_not_of("0123456789") + 1);
    if (modifier == "!")
        return Reworded{dice + " exploding"};
    if (name == ">=" && name != modifier)
        return Reworded{dice, fmt::format(", counting {} or more", modifier.substr(2))};
    const bool keeps_best = name == "kh" || name == "dl";
    if (!keeps_best && name != "kl" && name != "dh")
        return std::nullopt;
    const auto kept = std::ranges::count(group.dice, true, &dice::Die::kept);
    if (dice == "2d20" && kept == 1)
        return Reworded{"1d20", keeps_best ? " with advantage" : " with disadvantage"};
    return Reworded{fmt::format("{} {} of {}", keeps_best ? "best" : "worst", kept, dice)};
}

/// The formula as the verbose text opens with it, which has no command or label of pasted text.
std::string_view bare_formula(const dice::Outcome& outcome) {
    const std::size_t arrow = outcome.text.find(step_arrow);
    std::string_view formula =
        std::string_view{arrow == nowhere ? outcome.formula : outcome.text}.substr(0, arrow);
    const auto repeats = formula.find_first_not_of("0123456789 ");
    if (repeats != nowhere && repeats > 0 && formula[repeats] == '#')
        formula.remove_prefix(repeats + 1);
    return trimmed(formula.substr(0, std::min(formula.find('|'), most_bytes)));
}

/// "Axe · words", if the formula has the comment "Axe".
std::string after_comment(std::string_view formula, const std::string& words) {
    const std::size_t sign = formula.find('#');
    const std::string_view comment = sign == nowhere ? "" : trimmed(formula.substr(sign + 1));
    return comment.empty() ? words : fmt::format("{} · {}", comment, words);
}

/// "Hope 7  ·  Fear 3, (2)". A die that does not count is in brackets.
std::string dice_of_game(const dice::Outcome& outcome) {
    std::string text;
    for (const dice::Group& group : outcome.groups) {
        std::vector<std::string> faces;
        for (const dice::Die& die : group.dice | std::views::take(most_bytes / 2)) {
            const std::string face = (die.subtracted ? "-" : "") + face_in_words(group.kind, die.face);
            faces.push_back(die.kept ? face : '(' + face + ')');
        }
        if (!faces.empty() && text.size() < most_bytes)
            text += fmt::format("{}{}{}{}", text.empty() ? "" : "  ·  ", group.label,
                                group.label.empty() ? "" : " ", fmt::join(faces, ", "));
    }
    return text::excerpt(text, most_bytes);
}

/// Takes a check's plain difficulty off the end of its formula, since the card says it in words.
void drop_difficulty(std::string& formula, const dice::Check& check) {
    const std::string number = fmt::format("{}", check.difficulty);
    if (!formula.ends_with(number))
        return;
    const std::string_view before =
        trimmed(std::string_view{formula}.substr(0, formula.size() - number.size()));
    for (const std::string_view sign : {">=", "<=", "vs", "v"}) {
        if (before.ends_with(sign)) {
            formula = std::string{trimmed(before.substr(0, before.size() - sign.size()))};
            if (formula.ends_with(')') && formula.rfind('(') == 0)
                formula = formula.substr(1, formula.size() - 2);
            return;
        }
    }
}

/// "1d20: 17  ·  2d4: 1, 3".
std::string dice_that_picked(const dice::Outcome& outcome) {
    std::string text;
    for (const dice::Group& group : outcome.groups) {
        if (text.size() > most_bytes)
            break;
        std::vector<std::int64_t> faces;
        std::ranges::transform(group.dice | std::views::take(most_bytes), std::back_inserter(faces),
                               &dice::Die::face);
        text += fmt::format("{}{}: {}", text.empty() ? "" : "  ·  ", group.notation, fmt::join(faces, ", "));
    }
    return text;
}

void unbracket_labels(std::string& text, const dice::Outcome& outcome) {
    for (const dice::Group& group : outcome.groups | std::views::take(most_bytes)) {
        if (!group.label.empty()) {
            text::replace_all(text, " [" + group.label + "]", " " + group.label);
            text::replace_all(text, "[" + group.label + "]", " " + group.label);
        }
    }
}

/// "[4, 6]" becomes "(4, 6)", and "[18]" just "18". A success's star becomes a tick.
std::string without_square_brackets(std::string_view text) {
    std::string plain;
    for (std::size_t open = text.find('['); open != nowhere; open = text.find('[')) {
        const std::size_t close = text.find(']', open);
        std::string faces{text.substr(open + 1, close == nowhere ? nowhere : close - open - 1)};
        text::replace_all(faces, "*", "✓");
        const bool is_one = faces.find_first_of(", -") == nowhere && !faces.empty();
        plain += fmt::format("{}{}", text.substr(0, open), is_one ? faces : "(" + faces + ")");
        text = close == nowhere ? "" : text.substr(close + 1);
    }
    return plain + std::string{text};
}

} // namespace

std::string what_was_rolled(const dice::Outcome& outcome) {
    if (!outcome.source.empty())
        return outcome.formula;
    if (!outcome.picked.empty())
        return name_of_pick(outcome.formula);
    if (!outcome.title.empty())
        return after_comment(bare_formula(outcome), outcome.title);
    const auto is_narrative = [](const dice::Group& group) {
        return group.kind.family == dice::Family::narrative;
    };
    if (!outcome.groups.empty() && std::ranges::all_of(outcome.groups, is_narrative))
        return narrative_pool(outcome);

    const std::string_view whole = bare_formula(outcome);
    std::string formula{trimmed(whole.substr(0, whole.find('#')))};
    if (outcome.check)
        drop_difficulty(formula, *outcome.check);
    std::string ending;
    std::size_t at = 0;
    for (const dice::Group& group : outcome.groups | std::views::take(most_bytes)) {
        const std::size_t found = formula.find(group.notation, at);
        if (found == nowhere)
            continue;
        const Reworded words = reworded(group).value_or(Reworded{group.notation});
        // Words at the end would not say which dice they are about, if there were two sets of them.
        const bool is_clear = words.words.empty() || ending.empty();
        formula.replace(found, group.notation.size(), is_clear ? words.dice : group.notation);
        ending += is_clear ? words.words : "";
        at = found + (is_clear ? words.dice : group.notation).size();
    }
    for (const auto& [word, meaning] :
         {std::pair{" adv", " with advantage"}, {" dis", " with disadvantage"}}) {
        if (formula.ends_with(word))
            formula.replace(formula.rfind(' '), nowhere, meaning);
    }
    unbracket_labels(formula, outcome);
    text::replace_all(formula, "+", " + ");
    text::replace_all(formula, "  ", " ");
    return after_comment(whole, formula + ending);
}

std::string how_it_came_about(const dice::Outcome& outcome) {
    if (!outcome.picked.empty())
        return dice_that_picked(outcome);
    if (!outcome.title.empty() || !outcome.source.empty())
        return dice_of_game(outcome);
    const std::size_t first = outcome.text.find(step_arrow);
    if (first == nowhere)
        return {};
    std::string working = outcome.text.substr(first + step_arrow.size(), most_bytes);
    // The last step is the total, and under the standard rules its verdict.
    const std::string total = std::string{step_arrow} + outcome.brief;
    const std::size_t last = working.rfind(step_arrow);
    const std::string_view ending = last == nowhere ? "" : std::string_view{working}.substr(last);
    const bool has_verdict = outcome.check && !outcome.check->efficacy && ending.starts_with(total + ", ");
    if (ending == total || has_verdict)
        working.resize(last);
    text::replace_all(working, step_arrow, " → ");
    unbracket_labels(working, outcome);
    working = without_square_brackets(working);
    if (has_verdict)
        return fmt::format("{} against {}{}", working, outcome.check->difficulty,
                           outcome.check->under ? " or less" : "");
    return working == outcome.brief ? "" : working;
}

std::string_view verdict_word(bool success) {
    return success ? "Success" : "Failure";
}

std::optional<dice::Verdict> verdict_of(const dice::Outcome& outcome) {
    if (outcome.verdict || !outcome.check)
        return outcome.verdict;
    const bool success = outcome.check->success;
    return dice::Verdict{success ? "success" : "failure", std::string{verdict_word(success)},
                         success ? dice::Tone::success : dice::Tone::failure};
}

std::optional<bool> is_success(dice::Tone tone) {
    return tone == dice::Tone::mixed ? std::nullopt : std::optional{tone < dice::Tone::mixed};
}

std::string_view sign_of(dice::Tone tone) {
    constexpr std::array<std::string_view, dice::all_tones.size()> signs{"★", "✓", "≈", "✗", "!"};
    return signs.at(static_cast<std::size_t>(tone));
}

std::string_view natural_words(const dice::Outcome& outcome) {
    if (outcome.critical == dice::Critical::none || outcome.verdict)
        return {};
    // Another program may count a 19 as critical.
    if (!outcome.source.empty())
        return outcome.critical == dice::Critical::success ? "Critical" : "Fumble";
    return outcome.critical == dice::Critical::success ? "Natural 20" : "Natural 1";
}

} // namespace diecast::scene
