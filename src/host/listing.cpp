#include "host/listing.hpp"

#include <algorithm>

namespace diecast::host {
namespace {

constexpr std::int64_t page_size = 100;

/// The earliest id that a quick search looks at, or 0 if it can look at all.
std::int64_t quick_search_floor(store::Store& store, const store::Selection& selection) {
    store::Selection latest{.before = selection.before, .limit = 1, .game = selection.game};
    const std::vector<store::Entry> newest = store::history(store, latest);
    latest.before = newest.empty() ? 0 : newest.front().id - Listing::quick_search_depth;
    return store::history(store, latest).empty() ? 0 : latest.before;
}

} // namespace

void Listing::select(store::Store& store, const store::Selection& selection, std::int64_t revision) {
    if (selection == selection_ && revision == revision_)
        return;
    const bool same = selection.game == selection_.game && selection.search == selection_.search;
    selection_ = selection;
    revision_ = revision;
    since_ = selection.search.empty() ? 0 : quick_search_floor(store, selection);
    if (same && std::ssize(entries_) > page_size) {
        // It is read as far back as it was, so that it stays where the user scrolled it.
        store::Selection seen = selection;
        seen.limit = std::numeric_limits<std::int64_t>::max();
        seen.since = std::max(since_, entries_.back().id);
        entries_ = store::history(store, seen);
        complete_ = false;
        return;
    }
    entries_.clear();
    load(store);
}

void Listing::load_more(store::Store& store) {
    if (!complete_)
        load(store);
}

void Listing::search_further(store::Store& store) {
    since_ = 0;
    load(store);
}

void Listing::load(store::Store& store) {
    store::Selection page = selection_;
    page.limit = page_size;
    page.since = since_;
    if (!entries_.empty())
        page.before = entries_.back().id;
    const std::vector<store::Entry> earlier = store::history(store, page);
    entries_.insert(entries_.end(), earlier.begin(), earlier.end());
    complete_ = std::ssize(earlier) < page_size;
}

} // namespace diecast::host
