// Reads a pack's `rolls` and its `game`.
#pragma once

#include "dice/packs/pack_json.hpp"

namespace diecast::dice::games {

/// Adds the rolls and games of a pack's JSON to `pack`, which has its dice already.
Status read_rolls(const Json& json, Pack& pack, std::vector<std::string>* warnings);

} // namespace diecast::dice::games
