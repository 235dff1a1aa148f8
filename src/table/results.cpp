#include "table/results.hpp"

#include "diecast/text/excerpt.hpp"
#include "diecast/text/text.hpp"
#include "table/wording.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace diecast::table {
namespace {

constexpr std::size_t usual_rows = 12;
constexpr std::size_t most_rows = 32;
/// A longer series takes one row of the list, and not one for each roll.
constexpr std::size_t longest_listed_series = 12;
/// Rolls with one label are listed together if they come this soon after each other, in seconds: from
/// different players, who are answering one call, or from one who rolls for several creatures.
constexpr double one_call_seconds = 30;
constexpr double one_player_seconds = 3;

/// Only its verdict says how good a game's total is: in some games the lower is the better.
std::pair<int, double> rank_of(const Appearance& seen) {
    if (!seen.outcome)
        return {};
    const dice::Outcome& outcome = *seen.outcome;
    if (outcome.verdict)
        return {static_cast<int>(dice::Tone::mixed) - static_cast<int>(outcome.verdict->tone), 0.0};
    return {0, outcome.check && outcome.check->under ? -outcome.total : outcome.total};
}

} // namespace

void Results::add(std::span<const Appearance> series, double now) {
    const Appearance& last = series.back();
    const bool mixed = is_mixed(series);
    Entry entry{.id = last.id,
                .player = last.player,
                .label = mixed ? "" : text::folded(last.label),
                .thrown_at = now,
                .parent = last.parent};
    std::vector<scene::Summary> rolls;
    for (const Appearance& seen : series) {
        rolls.push_back(summary_of(series, rolls.size()));
        entry.rows.push_back({rolls.back(), rank_of(seen), {seen.id}});
    }
    entry.in_flight = {.heading = heading_for(series)};
    entry.at_rest = result_card(series, rolls);
    entry.title = title_of(series);
    entry.is_ranked = !entry.label.empty() || is_one_roll_each(series);
    if (series.size() > longest_listed_series) {
        const scene::Summary one = summary_of(series.last(1), 0);
        entry.rows = {
            {{one.name, entry.title, text::excerpt(entry.at_rest.total, longest_summary), one.colour}}};
        entry.label.clear();
    }

    entries_.push_back(std::move(entry));
}

/// The latest, since a roll that is shown again has the id of its first showing.
std::deque<Results::Entry>::iterator Results::find(std::int64_t id) {
    const auto entry = std::ranges::find(entries_ | std::views::reverse, id, &Entry::id).base();
    return entry == entries_.begin() ? entries_.end() : entry - 1;
}

void Results::add_remark(std::int64_t id, std::string_view remark) {
    if (const auto entry = find(id); entry != entries_.end())
        scene::add_remark(entry->at_rest, remark);
}

void Results::land(std::int64_t id, double now) {
    const auto entry = find(id);
    if (entry == entries_.end())
        return;
    entry->landed_at = now;
    std::rotate(entry, entry + 1, entries_.end());
    replace_earlier(now);

    const auto has_landed = [](const Entry& each) { return each.landed_at.has_value(); };
    if (std::cmp_greater(std::ranges::count_if(entries_, has_landed), 2 * most_rows))
        entries_.erase(std::ranges::find_if(entries_, has_landed));
    make_list(now);
}

/// The newest entry has no row of its own if it amends a listed roll, or shows one again. That roll's row
/// takes the result, so that a roll is counted once, and stays among those that it was made with.
void Results::replace_earlier(double now) {
    const auto newest = entries_.end() - 1;
    const std::int64_t earlier = newest->parent != 0 ? newest->parent : newest->id;
    const auto has_shown = [earlier](const Row& row) { return std::ranges::count(row.ids, earlier) > 0; };
    for (auto entry = entries_.begin(); newest->rows.size() == 1 && entry != newest; ++entry) {
        const auto row = std::ranges::find_if(entry->rows, has_shown);
        if (row == entry->rows.end())
            continue;
        Row latest = std::exchange(newest->rows, {}).front();
        if (newest->parent != 0)
            row->ids.push_back(newest->id);
        if (entry->rows.size() > 1) {
            latest.summary.name = row->summary.name;
            latest.summary.label = row->summary.label;
        }
        // A replay of a roll that has since been amended does not bring its old total back.
        if (row->ids.back() == newest->id)
            *row = {latest.summary, latest.rank, row->ids};
        entry->landed_at = now;
        std::rotate(entry, entry + 1, newest);
        return;
    }
}

void Results::sweep() {
    for (Entry& entry : entries_)
        entry.swept = true;
}

std::optional<Results::Newest> Results::newest() const {
    if (entries_.empty() || entries_.back().swept)
        return std::nullopt;
    return Newest{entries_.back().id, entries_.back().landed_at.has_value()};
}

std::optional<scene::Card> Results::card() const {
    if (!newest())
        return std::nullopt;
    return entries_.back().landed_at ? entries_.back().at_rest : entries_.back().in_flight;
}

bool Results::belongs(const Entry& entry, const Group& group) {
    if (entry.label.empty() || entry.label != group.front()->label)
        return false;
    const auto within = [&](double seconds, bool same_player_only) {
        return std::ranges::any_of(group, [&](const Entry* other) {
            return (!same_player_only || other->player == entry.player) &&
                   std::abs(other->thrown_at - entry.thrown_at) <= seconds;
        });
    };
    const bool has_rolled = std::ranges::count(group, entry.player, &Entry::player) > 0;
    return has_rolled ? within(one_player_seconds, true) : within(one_call_seconds, false);
}

scene::ListSection Results::section_of(const Group& group) {
    std::vector<Row> rows;
    for (const Entry* entry : group | std::views::reverse)
        rows.insert(rows.end(), entry->rows.begin(), entry->rows.end());
    if (group.front()->is_ranked)
        std::ranges::stable_sort(rows, std::greater{}, &Row::rank);

    scene::ListSection section;
    for (Row& row : rows | std::views::take(most_rows))
        section.rows.push_back(std::move(row.summary));
    if (rows.size() == 1)
        return section;
    const std::string tally = rows.size() > most_rows ? "" : tally_of(section.rows);
    section.title = (tally.empty() ? "" : tally + " · ") + group.back()->title;
    // The title says what they are for.
    const auto is_title = [&](const std::string& label) {
        return text::folded(label) == text::folded(group.back()->title);
    };
    for (scene::Summary& row : section.rows) {
        const std::size_t end = row.label.rfind(label_divider);
        if (!row.name.empty() && is_title(row.label))
            row.label.clear();
        else if (end != std::string::npos && is_title(row.label.substr(0, end)))
            row.label.erase(0, end + label_divider.size());
    }
    return section;
}

void Results::make_list(double now) {
    std::vector<Group> groups; // Newest first, and so is each.
    for (const Entry& entry : entries_ | std::views::reverse) {
        if (!entry.landed_at || entry.rows.empty())
            continue;
        const auto group =
            std::ranges::find_if(groups, [&](const Group& each) { return belongs(entry, each); });
        (group == groups.end() ? groups.emplace_back() : *group).push_back(&entry);
    }
    list_.clear();
    std::size_t rows = 0;
    for (const Group& group : groups) {
        scene::ListSection section = section_of(group);
        const bool is_fresh = now - group.front()->landed_at.value_or(0) < reading_seconds;
        const std::size_t limit = is_fresh ? most_rows : usual_rows;
        if (rows >= limit)
            break;
        section.rows.resize(std::min(section.rows.size(), limit - rows));
        rows += section.rows.size();
        list_.push_back(std::move(section));
    }
}

} // namespace diecast::table
