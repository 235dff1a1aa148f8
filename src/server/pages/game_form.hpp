// The table's game, as much of it as a phone needs to make a form for its rolls.
#pragma once

#include "diecast/dice/games.hpp"
#include "server/pages/json.hpp"

namespace diecast::pages {

/// Null if there is no game. assets/web/messages.d.ts describes the fields.
Json game_form_of(const std::optional<dice::Game>& game);

} // namespace diecast::pages
