// Reading what a call asks to have rolled: whose roll it is, who may see it, and which preset.
#pragma once

#include "server/api.hpp"

namespace diecast::server {

/// True for `hidden=true`, `isSecret=1`, `public=false`, `mode=blind`, and `label=Trap?secret=true`, in which
/// an `&` was meant.
bool hints_at_secrecy(const Fields::Field& field);

/// The caller and their `request_id`, or empty.
std::string request_name(const ApiCall& call);

/// Reads `player`, `label`, `secret`, `show`, `announce` and `channel`. While the Secret switch is on, the
/// game master's own rolls are secret unless they say `secret=false`.
Result<game::RollOptions> options_of(const ApiCall& call, bool secret_switch);
/// The same, but a name or a label that is too long is cut, and a formula's text may ask for secrecy.
Result<game::RollOptions> options_of_shown_roll(const ApiCall& call);

using RollRequests = std::vector<game::RollRequest>; ///< They are thrown together.

RollRequests requests_for(std::span<const dice::Formula> formulas, const game::RollOptions& options);

/// The preset's name is the label, and its owner the player, unless the call gives others.
std::variant<RollRequests, Response> preset_requests(const ApiCall& call, game::RollOptions options,
                                                     game::Game& game, const notebook::Notebook& notebook);

} // namespace diecast::server
