// A roll in the words of the game, for people who read the table and never see its source text.
#pragma once

#include "diecast/dice/outcome.hpp"

namespace diecast::scene {

/// What was rolled: "1d20 + 5 with advantage", "2d6 fire + 3", "Weather". A modifier that has no short words
/// stays as it was typed, so that none is hidden.
std::string what_was_rolled(const dice::Outcome& outcome);

/// How the total came about: "(4, 6) fire + 3", "18 + 5 against 15". Empty if the total says it all.
std::string how_it_came_about(const dice::Outcome& outcome);

std::string_view verdict_word(bool success);
/// A game's verdict, or the Success or Failure of a check.
std::optional<dice::Verdict> verdict_of(const dice::Outcome& outcome);
/// Nothing for a mixed tone, which is neither a success nor a failure.
std::optional<bool> is_success(dice::Tone tone);
/// Tells the tone without colour, where there is only text: "✓".
std::string_view sign_of(dice::Tone tone);

/// "Natural 20" or "Natural 1". Empty for a game's roll, whose critical may come from any dice.
std::string_view natural_words(const dice::Outcome& outcome);

} // namespace diecast::scene
