#include "notebook/written_results.hpp"

#include "diecast/dice/wording.hpp"
#include "diecast/text/text.hpp"
#include "store/disclosure.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

namespace diecast::notebook {
namespace {

constexpr std::string_view arrow = " -> ";
constexpr std::string_view between_rolls = "; ";
constexpr auto nowhere = std::string_view::npos;

bool among(char letter, std::string_view letters) {
    return letters.find(letter) != nowhere;
}

bool is_wordlike(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0;
}

/// No backtick is left, because a backslash does not stop one from closing a span.
std::string one_line(std::string_view text) {
    std::string line{text};
    std::ranges::replace_if(line, [](char letter) { return among(letter, "\r\n\t"); }, ' ');
    std::ranges::replace(line, '`', '\'');
    return text::printable(text::trimmed(line));
}

/// Only what could mean something is escaped, so that "[17] + 3 -> 20" stays as it is.
bool needs_escape(std::string_view text, std::size_t at) {
    const char before = at > 0 ? text[at - 1] : '\0';
    const char after = at + 1 < text.size() ? text[at + 1] : '\0';
    switch (text[at]) {
    case '\\':
    case '$': return true;
    case '*':
    case '~': return before != ' ' || after != ' ';
    case '_': return !is_wordlike(before) || !is_wordlike(after);
    case '[': return among(before, "[]") || among(after, "[^") || at == 0;
    case ']':
    case '(': return before == ']';
    case ':': return among(before, ":]") || at == 0 || after == '/';
    case '%':
    case '=': return before == text[at];
    case '#': return after != ' ' || at == 0;
    case '^': return before == ' ' || at == 0;
    case '<':
    case '&': return std::isalpha(static_cast<unsigned char>(after)) != 0 || among(after, "/!?#");
    case '.': return text.substr(0, at).ends_with("www");
    default: return false;
    }
}

/// At the start of a line, it might otherwise open a list, a quote or a rule.
std::string without_block_marker(std::string text) {
    const std::size_t at = text.find_first_not_of("0123456789");
    if (at == nowhere)
        return text;
    const bool stands_alone = at + 1 == text.size() || among(text[at + 1], " -");
    if ((stands_alone && among(text[at], at == 0 ? "-+=" : ".)")) || text.starts_with('>'))
        text.insert(at, 1, '\\');
    return text;
}

std::string with_pipes_escaped(std::string_view text) {
    std::string result;
    for (const char letter : text)
        result.append(letter == '|' ? "\\" : "").push_back(letter);
    return result;
}

/// As `inert`, but the first `[[link]]` stays a link.
std::string inert_but_link(std::string_view text) {
    const std::size_t begin = text.find("[[");
    const std::size_t end = begin == nowhere ? nowhere : text.find("]]", begin);
    const std::string_view link = end == nowhere ? "" : text.substr(begin, end + 2 - begin);
    if (link.empty() || link != one_line(link) || link.find("::") != nowhere || link.find("%%") != nowhere)
        return inert(text);
    const std::string_view rest = text.substr(end + 2);
    return fmt::format("{}{}{}{}", inert(text.substr(0, begin)), link, rest.starts_with(' ') ? " " : "",
                       inert(rest));
}

bool is_link(std::string_view markdown) {
    return markdown.starts_with("[[") && markdown.find("]]") == markdown.size() - 2;
}

/// What a roll on notes gave, in plain words, unless that is a link.
std::string_view words_picked(const dice::Outcome& outcome) {
    return outcome.picked.size() == 1 && is_link(outcome.picked.front()) ? outcome.picked.front()
                                                                         : outcome.brief;
}

/// Where the flag that opens at `bar` ends: at the next, at a comment or at the result.
std::size_t end_of_flag(std::string_view text, std::size_t bar) {
    int depth = 0;
    std::size_t at = bar + 1;
    for (; at < text.size(); ++at) {
        depth += static_cast<int>(among(text[at], "([")) - static_cast<int>(among(text[at], ")]"));
        if (depth <= 0 &&
            (text[at] == '|' || text.substr(at).starts_with(" #") || text.substr(at).starts_with(arrow)))
            break;
    }
    return at;
}

/// Flags such as `|none` say how a chip looks, which means nothing beside a written result.
std::string without_display_flags(std::string_view text) {
    std::string result;
    std::size_t done = 0;
    for (std::size_t bar = text.find('|'); bar != nowhere; bar = text.find('|', done)) {
        const std::size_t end = end_of_flag(text, bar);
        const auto flagged = dice::parse(fmt::format("1{}", text.substr(bar, end - bar)));
        const bool is_display = flagged && flagged->display() != dice::Display{};
        result += text.substr(done, (is_display ? bar : end) - done);
        done = end;
    }
    return result.append(text.substr(done));
}

std::string inert_brief(const dice::Outcome& outcome) {
    const std::string_view words = words_picked(outcome);
    return words == outcome.brief ? inert(brief_with_verdict(outcome)) : inert_but_link(words);
}

std::string inert_result(const dice::Outcome& outcome) {
    return outcome.picked.empty() ? inert(without_display_flags(outcome.text)) : inert_brief(outcome);
}

std::string stored_result(const dice::Outcome& outcome) {
    if (!outcome.picked.empty())
        return one_line(words_picked(outcome));
    const std::string text = without_display_flags(outcome.text);
    const std::size_t at = text.find(arrow);
    return one_line(at == nowhere ? outcome.brief : text.substr(at + arrow.size()));
}

std::string joined(std::span<const dice::Outcome> outcomes, std::string (*words)(const dice::Outcome&)) {
    std::string result;
    for (const dice::Outcome& outcome : outcomes)
        result.append(result.empty() ? "" : between_rolls).append(words(outcome));
    return result;
}

} // namespace

std::string inert(std::string_view text) {
    const std::string line = one_line(text);
    std::string result;
    for (std::size_t at = 0; at < line.size(); ++at)
        result.append(needs_escape(line, at) ? "\\" : "").push_back(line[at]);
    return result;
}

std::string stored_form(std::span<const dice::Outcome> outcomes) {
    const std::string stored = joined(outcomes, stored_result);
    return stored.empty() ? "(nothing)" : stored;
}

std::string brief_of_stored(std::string_view stored) {
    std::string brief;
    for (std::size_t begin = 0; begin < stored.size();) {
        const std::string_view one = stored.substr(begin, stored.find(between_rolls, begin) - begin);
        const std::size_t at = one.rfind(arrow);
        brief.append(brief.empty() ? "" : ", ").append(one.substr(at == nowhere ? 0 : at + arrow.size()));
        begin += one.size() + between_rolls.size();
    }
    return brief;
}

store::TextEdit edit_for(const notes::Document& document, const notes::RollSpan& span,
                         std::span<const dice::Outcome> outcomes, const dice::Display& display) {
    store::TextEdit edit{span.span};
    if (span.in_dice_block || span.kind == notes::RollSpan::Kind::kept) {
        edit = {{span.formula_end, span.contents.end}, std::string{arrow} + stored_form(outcomes)};
        while (edit.place.end > edit.place.begin && document.text[edit.place.end - 1] == ' ')
            --edit.place.end; // Padding inside the backticks stays.
    } else {
        edit.text =
            without_block_marker(joined(outcomes, display.formula == false ? inert_brief : inert_result));
    }
    if (span.in_cell)
        edit.text = with_pipes_escaped(edit.text);
    return edit;
}

std::string log_line(std::string_view time, const dice::Outcome& outcome, std::string_view player,
                     std::string_view label) {
    const std::string who = player.empty() ? "Rolled" : inert(player) + " rolled";
    const std::string why = label.empty() ? "" : fmt::format(" ({})", inert(label));
    if (store::is_reduced(outcome))
        return fmt::format("- {} {}: {}{}", time, who, inert(store::result_in_words(outcome)), why);
    const std::string what =
        outcome.picked.empty() ? "" : inert_but_link(without_display_flags(outcome.formula)) + ": ";
    std::string line = fmt::format("- {} {} {}{}{}", time, who, what, inert_result(outcome), why);
    if (!outcome.source.empty())
        line += ", in " + inert(dice::source_title(outcome.source));
    for (const std::string& warning : outcome.warnings)
        line += " — Warning: " + inert(warning);
    return line;
}

} // namespace diecast::notebook
