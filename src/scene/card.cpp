#include "scene/card.hpp"

#include "diecast/dice/wording.hpp"
#include "diecast/text/excerpt.hpp"
#include "scene/card_words.hpp"
#include "scene/throw.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>

namespace diecast::scene {
namespace {

constexpr std::size_t longest_text = 600; // Bytes: more than any card has room for.
constexpr std::size_t longest_label = 60;
constexpr std::size_t most_subtotals = 12;

/// A dark die is known by its pattern or its ink, and its own colour would not show on the card.
Colour boldest_colour(const Style& style) {
    constexpr float visible = 2;
    for (const Colour colour : {style.colour, style.second_colour}) {
        if (contrast(colour, rgb(panel_hex)) >= visible)
            return colour;
    }
    return style.ink;
}

/// "17 (9 damage)" becomes a large 17, with the tallies on a line of their own. A brief that the game has
/// worded itself stays whole.
void set_tallies_apart(Card& card, const dice::Outcome& outcome) {
    const dice::BriefParts parts = dice::parts_of_brief(outcome);
    if (parts.tallies.empty())
        return;
    card.total = parts.total;
    for (auto [name, count] : outcome.tallies) {
        std::ranges::replace(name, '_', ' ');
        if (count != 0)
            card.subtotals.push_back({name, std::to_string(count)});
    }
}

} // namespace

std::string Summary::meaning() const {
    const std::optional<bool> success = verdict ? is_success(verdict->tone) : std::nullopt;
    return !verdict || (success && verdict->text == verdict_word(*success)) ? "" : verdict->text;
}

std::string heading_of(const dice::Outcome& outcome, std::string_view label) {
    if (!outcome.source.empty())
        return outcome.formula;
    // Under Roller's rules an empty formula is a roll, which only the text spells out.
    if (outcome.formula.empty())
        return outcome.text.substr(0, outcome.text.find(' '));
    const std::size_t working = outcome.text.find(" -> ");
    const bool repeats_label = !label.empty() && outcome.formula.find(label) != std::string::npos;
    return repeats_label && outcome.picked.empty() && working != std::string::npos
               ? outcome.text.substr(0, working)
               : outcome.formula;
}

std::string title_of(const dice::Outcome& outcome, std::string_view label) {
    std::string rolled = what_was_rolled(outcome);
    if (label.empty())
        return rolled;
    // The formula's comment may be where the label came from.
    if (const std::string repeat = fmt::format("{} · ", label); rolled.starts_with(repeat))
        rolled.erase(0, repeat.size());
    return isolated(label) + (rolled.empty() || !outcome.picked.empty() ? "" : " · " + rolled);
}

Card card_in_flight(const dice::Outcome& outcome) {
    return {.heading = what_was_rolled(outcome)};
}

Card card_at_rest(const dice::Outcome& outcome) {
    Card card{what_was_rolled(outcome),
              text::excerpt(outcome.brief, longest_text),
              how_it_came_about(outcome),
              {},
              outcome.critical,
              text::excerpt(fmt::format("{}", fmt::join(outcome.warnings, " ")), longest_text)};
    card.verdict = verdict_of(outcome);
    add_remark(card, natural_words(outcome));
    for (const std::string& remark : outcome.remarks)
        add_remark(card, remark);
    if (!outcome.title.empty())
        set_tallies_apart(card, outcome);
    if (!outcome.source.empty())
        add_remark(card, "From " + dice::source_title(outcome.source));
    if (outcome.botch)
        add_remark(card, "Botch");
    if (outcome.stunt_points > 0)
        add_remark(card, fmt::format("Stunt points: {}", *outcome.stunt_points));
    for (const auto& [label, total] : outcome.subtotals | std::views::take(most_subtotals))
        card.subtotals.push_back(
            {label.empty() ? "other" : text::excerpt(label, longest_label), fmt::format("{:.10g}", total)});
    if (outcome.subtotals.size() > most_subtotals)
        card.subtotals.back() = {.total = "…"};
    return card;
}

Card card_at_rest(const dice::Outcome& outcome, const Styling& styling) {
    Card card = card_at_rest(outcome);
    for (Subtotal& subtotal : card.subtotals) {
        const auto group = std::ranges::find(outcome.groups, subtotal.label, &dice::Group::label);
        const auto place = static_cast<std::size_t>(group - outcome.groups.begin());
        if (!subtotal.label.empty() && place < styling.styles.size() && styling.styles[place])
            subtotal.colour = boldest_colour(*styling.styles[place]);
    }
    return card;
}

std::string unthrown_remark(const Throw& thrown) {
    const std::size_t count = unthrown_pieces(thrown).size() + thrown.left_out;
    return count == 0 ? ""
                      : fmt::format("{} more {} rolled, but not thrown", count, count == 1 ? "die" : "dice");
}

Card card_at_rest(const dice::Outcome& outcome, const Throw& thrown, const Styling& styling) {
    Card card = card_at_rest(outcome, styling);
    add_remark(card, unthrown_remark(thrown));
    return card;
}

std::string isolated(std::string_view name) {
    constexpr std::string_view open =
        "\u200e\u2068"; // NOLINT(misc-misleading-bidirectional): `close` ends it.
    constexpr std::string_view close = "\u2069";
    return fmt::format("{}{}{}", open, name, close);
}

void add_remark(Card& card, std::string_view remark) {
    if (!remark.empty())
        card.remark += fmt::format("{}{}", card.remark.empty() ? "" : "  ·  ", remark);
}

} // namespace diecast::scene
