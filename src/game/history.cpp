#include "game/history.hpp"

#include "game/roll_styles.hpp"
#include "platform/clock.hpp"

#include <algorithm>

namespace diecast::game {
namespace {

constexpr std::int64_t page_size = 100;

/// The earliest id that a quick search looks at, or 0 if it can look at all.
std::int64_t quick_search_floor(store::Store& store, const store::Selection& selection) {
    store::Selection latest{.before = selection.before, .limit = 1, .game = selection.game};
    const std::vector<store::Entry> newest = store::history(store, latest);
    latest.before = newest.empty() ? 0 : newest.front().id - HistoryList::quick_search_depth;
    return store::history(store, latest).empty() ? 0 : latest.before;
}

} // namespace

RollHistory::RollHistory(store::Store& store, Events& events)
    : store_(store), events_(events), games_(store::games(store)), game_(store::current_game(store)) {}

std::int64_t RollHistory::record(const std::vector<dice::Outcome>& outcomes, store::RollInfo info,
                                 const store::Origin& origin) {
    info.game = game_;
    const std::int64_t first = store::record_series(store_, outcomes, info, origin);
    for (std::int64_t id = first; id < first + std::ssize(outcomes); ++id)
        in_the_air_.insert(id);
    return first;
}

void RollHistory::landed(std::int64_t id) {
    in_the_air_.erase(id);
    events_.publish(Changed{Topic::history});
}

void RollHistory::reveal(std::int64_t id) {
    store::reveal_roll(store_, id);
    events_.publish(Changed{Topic::history});
}

Result<Roll> RollHistory::roll(std::int64_t id) const {
    Result<dice::Outcome> outcome = store::outcome_of(store_, id);
    if (!outcome)
        return outcome.error();
    const std::optional<store::Entry> found = store::entry_of(store_, id);
    if (!found)
        return Error{"That roll is not in the history."};
    return Roll{.id = id,
                .outcome = *std::move(outcome),
                .info = found->info,
                .styles = style_choices_from(store::origin_of(store_, id).styles)};
}

Result<Parent> RollHistory::parent(std::int64_t id) const {
    Result<Roll> found = roll(id);
    if (!found)
        return found.error();
    store::Origin origin = store::origin_of(store_, id);
    // Version 0.1.0 stored only the formula's text, which is enough unless it used names.
    const dice::Recipe plain{{.text = found->outcome.formula, .rules = found->outcome.rules, .edition = 1}};
    Result<dice::Recipe> recipe = origin.recipe.empty() ? plain : dice::recipe_from_json(origin.recipe);
    if (!recipe)
        return recipe.error();
    return Parent{*std::move(found), std::move(origin), *std::move(recipe)};
}

store::Selection RollHistory::selection(Audience audience, std::optional<std::int64_t> game) const {
    return {.game = game,
            .masked = audience != Audience::game_master,
            .in_the_air = {in_the_air_.begin(), in_the_air_.end()}};
}

void RollHistory::begin_game() {
    resume_game(store::add_game(store_, platform::milliseconds_since_1970()));
}

void RollHistory::resume_game(std::int64_t id) {
    game_ = id;
    store::set_current_game(store_, id);
    games_ = store::games(store_);
}

void RollHistory::rename_game(std::int64_t id, std::string_view name) {
    store::rename_game(store_, id, name);
    games_ = store::games(store_);
}

void HistoryList::select(const store::Selection& selection) {
    if (!changed_.take() && selection == selection_)
        return;
    const bool same = selection.game == selection_.game && selection.search == selection_.search;
    selection_ = selection;
    since_ = selection.search.empty() ? 0 : quick_search_floor(store_, selection);
    if (same && std::ssize(entries_) > page_size) {
        // It is read as far back as it was, so that it stays where the user scrolled it.
        store::Selection seen = selection;
        seen.limit = std::numeric_limits<std::int64_t>::max();
        seen.since = std::max(since_, entries_.back().id);
        entries_ = store::history(store_, seen);
        complete_ = false;
        return;
    }
    entries_.clear();
    load_page();
}

void HistoryList::load_more() {
    if (!complete_)
        load_page();
}

void HistoryList::search_further() {
    since_ = 0;
    load_page();
}

void HistoryList::load_page() {
    store::Selection page = selection_;
    page.limit = page_size;
    page.since = since_;
    if (!entries_.empty())
        page.before = entries_.back().id;
    const std::vector<store::Entry> earlier = store::history(store_, page);
    entries_.insert(entries_.end(), earlier.begin(), earlier.end());
    complete_ = std::ssize(earlier) < page_size;
}

} // namespace diecast::game
