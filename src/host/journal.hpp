#pragma once

#include "host/listing.hpp"
#include "store/games.hpp"

#include <deque>

namespace diecast::host {

/// The history as the user may see it: a roll is stored at once, but listed only when its dice have landed.
class Journal {
public:
    explicit Journal(store::Store& store);

    /// Puts the roll in the current game, and gives its id.
    std::int64_t keep(const dice::Outcome& outcome, store::Occasion occasion);
    /// Lists a roll that was kept, once all before it are listed.
    store::Entry announce(std::int64_t id);

    /// Makes a secret roll public.
    void reveal(std::int64_t id);

    /// Of the current game, newest first, as far back as has been loaded.
    const std::vector<store::Entry>& entries();
    /// Adds a page of earlier rolls, if there are any.
    void load_more();

    /// The rolls whose dice have landed: of one game, or of all.
    store::Selection landed(std::optional<std::int64_t> game, bool masked = false) const;
    /// Rises whenever what was read of the history may be out of date.
    std::int64_t revision() const { return revision_; }

    /// Newest first.
    const std::vector<store::Game>& games() const { return games_; }
    std::int64_t game() const { return game_; }
    void begin_game();
    void resume_game(std::int64_t id);
    void rename_game(std::int64_t id, std::string_view name);

private:
    store::Store& store_;
    std::vector<store::Game> games_;
    std::int64_t game_;
    Listing listing_;
    std::deque<store::Entry> in_the_air_;
    std::int64_t revision_ = 0;
};

} // namespace diecast::host
