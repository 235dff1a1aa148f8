#include "ui/state/journal.hpp"

#include <cassert>

namespace diecast::ui {

Journal::Journal(store::Store& store) : store_(store) {
    load_more();
}

std::int64_t Journal::keep(const dice::Outcome& outcome, const store::Occasion& occasion) {
    return in_the_air_.emplace_back(store::keep_roll(store_, outcome, occasion)).id;
}

const store::Entry& Journal::announce() {
    assert(!in_the_air_.empty());
    entries_.push_front(std::move(in_the_air_.front()));
    in_the_air_.pop_front();
    return entries_.front();
}

void Journal::reveal(std::int64_t id) {
    store::reveal_roll(store_, id);
    for (store::Entry& entry : entries_)
        entry.occasion.revealed = entry.occasion.revealed || entry.id == id;
}

void Journal::load_more() {
    if (complete_)
        return;
    store::Page page;
    if (!entries_.empty())
        page.before = entries_.back().id;
    const std::vector<store::Entry> earlier = store::history(store_, page);
    entries_.insert(entries_.end(), earlier.begin(), earlier.end());
    complete_ = std::ssize(earlier) < page.limit;
}

} // namespace diecast::ui
