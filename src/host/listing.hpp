#pragma once

#include "store/history.hpp"

namespace diecast::host {

/// Selected rolls, newest first, read a page at a time as they are scrolled to.
class Listing {
public:
    /// A search looks only this many rolls back until it is asked to go on, so that typing stays quick.
    static constexpr std::int64_t quick_search_depth = 10'000;

    /// Reads them again if the selection or the journal's revision differs from the last.
    void select(store::Store& store, const store::Selection& selection, std::int64_t revision);

    const std::vector<store::Entry>& entries() const { return entries_; }
    /// Adds a page of earlier rolls, if there are any.
    void load_more(store::Store& store);

    /// Whether the search ended short of the earliest rolls.
    bool stopped_short() const { return complete_ && since_ > 0; }
    void search_further(store::Store& store);

private:
    void load(store::Store& store);

    store::Selection selection_;
    std::int64_t revision_ = -1;
    std::vector<store::Entry> entries_;
    std::int64_t since_ = 0;
    bool complete_ = false;
};

} // namespace diecast::host
