// The parts of a pack's JSON that a roll's JSON and a recipe also hold.
#pragma once

#include "diecast/dice/pack.hpp"

#include <nlohmann/json.hpp>

namespace diecast::dice {

using Json = nlohmann::ordered_json;

Json tallies_json(const Tallies& tallies);
Json definition_of(const PackDie& die);
/// The reverse of `definition_of`.
Result<PackDie> die_defined_by(const Json& json);

/// On one line, with escapes for all else.
std::string ascii_text(const Json& json);

} // namespace diecast::dice
