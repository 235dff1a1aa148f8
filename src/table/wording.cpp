#include "table/wording.hpp"

#include "diecast/dice/wording.hpp"
#include "diecast/text/excerpt.hpp"
#include "diecast/text/text.hpp"
#include "scene/card_words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>

namespace diecast::table {
namespace {

constexpr std::size_t longest_line = 600; // Bytes.
/// A longer series has no tags, and no rows of its own in the list, so its rolls are not told apart.
constexpr std::size_t longest_numbered = 100;

bool are_alike(const Appearance& a, const Appearance& b) {
    return a.label == b.label &&
           (a.outcome ? a.outcome->formula : "") == (b.outcome ? b.outcome->formula : "");
}

std::string dice_of(const Appearance& seen) {
    return seen.outcome ? scene::what_was_rolled(*seen.outcome) : "";
}

/// What the labels of a mixed series all begin with. Empty if there is no such thing.
std::string shared_label(std::span<const Appearance> series) {
    const auto first_part = [](const Appearance& seen) {
        return seen.label.substr(0, seen.label.find(label_divider));
    };
    const std::string shared = first_part(series.front());
    const bool all_have_it = std::cmp_equal(std::ranges::count(series, shared, first_part), series.size());
    return all_have_it ? shared : "";
}

/// What follows `shared` in its label, which may be nothing.
std::string own_label(const Appearance& seen, const std::string& shared) {
    return shared.empty()
               ? seen.label
               : seen.label.substr(std::min(seen.label.size(), shared.size() + label_divider.size()));
}

std::string joined(const std::vector<std::string>& parts, std::string_view between) {
    return text::excerpt(fmt::format("{}", fmt::join(parts, between)), longest_line);
}

/// "Successes: 20, 15  ·  Failures: 6", or "Hard success: 24  ·  Failures: 70". The best tone comes first.
std::string totals_by_verdict(std::vector<scene::Summary> checks) {
    const auto title_of_list = [](const scene::Summary& check) -> std::string {
        if (const std::string meaning = check.meaning(); !meaning.empty())
            return meaning;
        return check.verdict->tone < dice::Tone::mixed ? "Successes" : "Failures";
    };
    std::ranges::stable_sort(checks, {}, [&](const scene::Summary& check) {
        return std::pair{check.verdict->tone, title_of_list(check)};
    });
    std::vector<std::string> lists;
    for (auto check = checks.begin(); check != checks.end();) {
        const std::string title = title_of_list(*check);
        std::vector<std::string> totals;
        for (; check != checks.end() && title_of_list(*check) == title; ++check)
            totals.push_back(check->total);
        // The totals are empty where the audience is told only the verdicts.
        lists.push_back(totals.front().empty() ? fmt::format("{} ×{}", title, totals.size())
                                               : title + ": " + joined(totals, ", "));
    }
    return joined(lists, "  ·  ");
}

/// "3 of 4", or where some are neither a success nor a failure, how many have each tone: "2✓ 1≈ 1✗".
std::string score_of(std::span<const scene::Summary> checks) {
    if (const std::string tally = tally_of(checks); !tally.empty())
        return tally;
    std::vector<std::string> counts;
    for (const dice::Tone tone : dice::all_tones) {
        const auto has_it = [tone](const scene::Summary& check) { return check.verdict->tone == tone; };
        if (const auto count = std::ranges::count_if(checks, has_it); count > 0)
            counts.push_back(fmt::format("{}{}", count, scene::sign_of(tone)));
    }
    return joined(counts, " ");
}

/// The player, and the label that the series shares, or else this one.
std::string heading_with_label(std::span<const Appearance> series, const std::string& label) {
    const std::string shared = shared_label(series);
    const std::string& player = series.back().player;
    return (player.empty() ? "" : scene::isolated(player) + ": ") + (shared.empty() ? label : shared);
}

/// An attack's damage is as much its result as its total is.
std::string with_tallies(const std::string& label, const dice::Outcome& outcome) {
    const std::string tallies = outcome.title.empty() ? "" : dice::parts_of_brief(outcome).tallies;
    return tallies + (tallies.empty() || label.empty() ? "" : " · ") + label;
}

/// "Axe · Foundry". Chat's mark comes first, or a viewer could push it off the tag with a long formula.
std::string with_source(const std::string& label, std::string_view source) {
    const std::string title = dice::source_title(source);
    return source == dice::chat_source ? fmt::format("{}{}{}", title, label_divider, label)
                                       : fmt::format("{}{}{}", label, label_divider, title);
}

scene::Card card_of_several(std::span<const Appearance> series, std::vector<scene::Summary> rolls) {
    // Unlike a tag, the card has room for a game's tallies, such as each attack's damage.
    for (std::size_t i = 0; i < rolls.size(); ++i) {
        if (const auto& outcome = series[i].outcome; outcome && !outcome->title.empty())
            rolls[i].total = text::excerpt(outcome->brief, longest_summary);
    }
    std::vector<scene::Summary> checks;
    std::vector<std::string> totals;
    std::vector<std::string> named_totals;
    scene::Card card;
    for (std::size_t i = 0; i < rolls.size(); ++i) {
        if (rolls[i].verdict) {
            card = checks.empty() ? scene::card_at_rest(*series[i].outcome) : scene::Card{};
            checks.push_back(rolls[i]);
        } else if (!rolls[i].total.empty()) {
            totals.push_back(rolls[i].total);
            named_totals.push_back(rolls[i].label + ": " + rolls[i].total);
        }
    }
    card.heading = heading_for(series);
    if (checks.size() > 1) {
        card.total = score_of(checks);
        card.remark = totals_by_verdict(checks);
    }
    if (checks.empty()) {
        card.total = joined(totals, ", ");
        card.remark = is_mixed(series) ? joined(named_totals, "  ·  ") : "";
    } else if (!totals.empty() && !is_mixed(series)) {
        // One roll was repeated, and only some of its results have a verdict.
        totals.clear();
        std::ranges::transform(rolls, std::back_inserter(totals), &scene::Summary::total);
        card = {.heading = card.heading, .total = joined(totals, ", "), .remark = totals_by_verdict(checks)};
    } else if (!totals.empty()) {
        // The heading is the largest line, so the damage goes there.
        card.heading = heading_with_label(series, checks.front().label);
        card.heading += (card.heading.empty() ? "" : " · ") + joined(named_totals, " · ");
    }
    for (const Appearance& seen : series) {
        if (card.warning.empty() && seen.outcome && !seen.outcome->warnings.empty())
            card.warning = scene::card_at_rest(*seen.outcome).warning;
    }
    return card;
}

} // namespace

bool is_mixed(std::span<const Appearance> series) {
    return !std::ranges::all_of(series,
                                [&](const Appearance& seen) { return are_alike(seen, series.front()); });
}

bool is_one_roll_each(std::span<const Appearance> series) {
    const std::string shared = shared_label(series);
    return series.size() > 2 && !shared.empty() && std::ranges::all_of(series, [&](const Appearance& seen) {
               return seen.label != shared && seen.outcome && !scene::verdict_of(*seen.outcome);
           });
}

std::size_t number_in(std::span<const Appearance> series, std::size_t index) {
    if (series.size() > longest_numbered)
        return 0;
    const auto is_alike = [&](const Appearance& other) { return are_alike(other, series[index]); };
    const auto before = static_cast<std::size_t>(std::ranges::count_if(series.first(index), is_alike));
    return before > 0 || std::ranges::any_of(series.subspan(index + 1), is_alike) ? before + 1 : 0;
}

scene::Summary summary_of(std::span<const Appearance> series, std::size_t index) {
    const Appearance& seen = series[index];
    if (!seen.outcome)
        return {.label = "Secret roll"};
    const dice::Outcome& outcome = *seen.outcome;
    std::string name = seen.secret ? "Secret" + (seen.player.empty() ? "" : ": " + seen.player) : seen.player;
    std::string label = seen.label;
    if (series.size() <= longest_numbered && is_mixed(series)) {
        const std::string own = own_label(seen, shared_label(series));
        // The first roll of a throw goes by the throw's label, and a later one with none of its own by its
        // dice.
        label = own.empty() && are_alike(seen, series.front()) ? label : own;
    }
    if (const std::size_t number = number_in(series, index); number > 0)
        name = fmt::format("#{} {}", number, name);
    else if (label.empty() && outcome.title.empty())
        label = dice_of(seen);
    else if (label.empty() && name.empty()) // A game's inputs would leave no room for its verdict.
        label = outcome.title.substr(0, outcome.title.rfind(": "));
    if (series.size() <= longest_numbered && !is_mixed(series))
        label = with_tallies(label, outcome);
    if (!outcome.source.empty() && name.empty())
        name = dice::source_title(outcome.source);
    else if (!outcome.source.empty())
        label = with_source(label, outcome.source);
    return {.name = name.empty() && label.empty() ? "Game master" : text::tidied(name),
            .label = text::excerpt(text::tidied(label), longest_summary),
            .total = text::excerpt(dice::short_total(outcome), longest_summary),
            .colour = seen.colour,
            .verdict = scene::verdict_of(outcome),
            .critical = outcome.critical};
}

std::string tally_of(std::span<const scene::Summary> rolls) {
    const auto success = [](const scene::Summary& roll) {
        return roll.verdict ? scene::is_success(roll.verdict->tone) : std::nullopt;
    };
    if (!std::ranges::all_of(rolls, [&](const scene::Summary& roll) { return success(roll).has_value(); }))
        return {};
    return fmt::format("{} of {}", std::ranges::count(rolls, true, success), rolls.size());
}

std::string title_of(std::span<const Appearance> series) {
    const std::string shared = is_mixed(series) ? shared_label(series) : series.back().label;
    std::vector<std::string> parts;
    for (const Appearance& seen : series | std::views::take(shared.empty() ? longest_numbered : 0))
        parts.push_back(seen.label.empty() ? dice_of(seen) : seen.label);
    parts.erase(std::ranges::unique(parts).begin(), parts.end());
    return text::excerpt(text::tidied(shared.empty() ? joined(parts, ", ") : shared), longest_summary);
}

std::string heading_for(std::span<const Appearance> series) {
    const Appearance& last = series.back();
    if (!last.outcome)
        return "Secret roll";
    std::string heading = is_mixed(series) ? title_of(series) : scene::title_of(*last.outcome, last.label);
    if (series.size() > 1 && !is_mixed(series))
        heading += fmt::format("{}{} rolls", heading.empty() ? "" : ", ", series.size());
    if (last.player.empty())
        return heading.empty() ? "Game master" : heading;
    return scene::isolated(last.player) + (heading.empty() ? "" : ": " + heading);
}

scene::Card result_card(std::span<const Appearance> series, std::span<const scene::Summary> rolls) {
    const Appearance& last = series.back();
    scene::Card card;
    if (series.size() > 1) {
        card = card_of_several(series, {rolls.begin(), rolls.end()});
    } else {
        card = last.outcome ? scene::card_at_rest(*last.outcome, last.styling) : scene::Card{};
        card.heading = heading_for(series);
    }
    scene::add_remark(card, last.secret ? "Secret" : "");
    for (const std::string& remark : last.remarks)
        scene::add_remark(card, remark);
    return card;
}

} // namespace diecast::table
