// Each roll belongs to a game.
#pragma once

#include "store/store.hpp"

namespace diecast::store {

struct Game {
    std::int64_t id = 1;
    std::string name;       ///< Empty until the user gives one.
    std::int64_t began = 0; ///< In milliseconds since 1970.

    /// Its name, or else "Game 3".
    std::string title() const;
    bool operator==(const Game&) const = default;
};

/// Newest first.
std::vector<Game> games(Store& store);
/// Gives its id.
std::int64_t add_game(Store& store, std::int64_t began);
void rename_game(Store& store, std::int64_t id, std::string_view name);

/// The game that was last begun or resumed.
std::int64_t current_game(Store& store);
void set_current_game(Store& store, std::int64_t id);

} // namespace diecast::store
