// A finished roll in words and numbers.
#pragma once

#include "dice/rolling/roll_state.hpp"

namespace diecast::dice {

/// Writes the outcome's `text` and `brief`. `root` is the total before it was rounded or raised.
void tell_story(RollState& state, Number root, Number total, Number difficulty);

} // namespace diecast::dice
