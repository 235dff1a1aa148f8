// Reads the definition of one of a pack's rolls.
#pragma once

#include "dice/packs/pack_json.hpp"

namespace diecast::dice::games {

/// `number` is its place in the pack, from 1, and `dice` has the pack's dice.
Result<std::shared_ptr<const GameRoll>> read_roll(const Json& json, std::size_t number,
                                                  std::shared_ptr<const Pack> dice,
                                                  std::vector<std::string>* warnings);

} // namespace diecast::dice::games
