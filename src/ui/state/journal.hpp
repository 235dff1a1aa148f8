#pragma once

#include "store/history.hpp"

#include <deque>

namespace diecast::ui {

/// The history as the user may see it: a roll is stored at once, but listed only when its dice have landed.
class Journal {
public:
    explicit Journal(store::Store& store);

    /// Gives the roll's id.
    std::int64_t keep(const dice::Outcome& outcome, const store::Occasion& occasion);
    /// Lists the earliest roll that was kept and is not yet listed.
    const store::Entry& announce();

    /// Makes a secret roll public.
    void reveal(std::int64_t id);

    /// Newest first, as far back as has been loaded.
    const std::deque<store::Entry>& entries() const { return entries_; }
    /// Adds a page of earlier rolls, if there are any.
    void load_more();

private:
    store::Store& store_;
    std::deque<store::Entry> entries_;
    std::deque<store::Entry> in_the_air_;
    bool complete_ = false;
};

} // namespace diecast::ui
