// Landed dice sliding into a row.
#pragma once

#include "scene/throw.hpp"

#include <span>

namespace diecast::scene {

/// Seconds from when the dice rest until they begin to move.
inline constexpr float pause_before_tidying = 0.6f;

/// Lengthens the flights of a planned throw, so that its dice slide into a row, clear of `others`.
/// Nothing changes if there is no room for the row, or no way to it.
void add_tidying(Throw& thrown, std::span<const physics::Landed> others = {});

} // namespace diecast::scene
