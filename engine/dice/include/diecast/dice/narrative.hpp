// Narrative dice and their symbols, in words.
#pragma once

#include "diecast/dice/outcome.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace diecast::dice {

inline constexpr std::array all_narrative_dice{
    Narrative::boost,       Narrative::setback,   Narrative::ability, Narrative::difficulty,
    Narrative::proficiency, Narrative::challenge, Narrative::force};

/// "boost", as in JSON.
std::string_view name_of(Narrative die);
/// With its `pack_die`.
DieKind kind_of(Narrative die);
/// What the symbols of a pool come to once they have cancelled.
Symbols cancelled(const Tallies& tallies);
/// "success + advantage", or "blank". Empty if the die has no such face; they count from 1.
std::string face_text(Narrative die, std::int64_t face);
/// "2 successes, 1 threat". Empty if there are none.
std::string symbols_text(const Symbols& symbols);

} // namespace diecast::dice
