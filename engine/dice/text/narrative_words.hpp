// The names of narrative dice and their symbols.
#pragma once

#include "diecast/dice/outcome.hpp"

#include <array>
#include <string>
#include <string_view>

namespace diecast::dice {

/// In the order of `Narrative`. JSON uses them too.
inline constexpr std::array<std::string_view, 7> narrative_names{
    "boost", "setback", "ability", "difficulty", "proficiency", "challenge", "force"};

/// "2 successes, 1 threat", or nothing if there are none.
std::string symbols_text(const Symbols& symbols);
/// "success + advantage", or "blank".
std::string face_text(Narrative die, std::int64_t face);

} // namespace diecast::dice
