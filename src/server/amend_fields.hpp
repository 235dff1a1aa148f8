// What a request to /api/amend asks to be done.
#pragma once

#include "diecast/dice/amend.hpp"
#include "server/api.hpp"

namespace diecast::server {

/// Reads one of `reroll`, `add`, `scale` and `action`. Only the game master's `add` may use names.
Result<dice::Amendment> amendment_in(const ApiCall& call, const notebook::Notebook& notebook);

} // namespace diecast::server
