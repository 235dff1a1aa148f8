// Dice that are placed rather than thrown.
#pragma once

#include "scene/frame.hpp"

#include <span>

namespace diecast::scene {

/// The pieces upright and in reading order, in as few rows as fit the tray.
Frame row_frame(std::span<const Piece> pieces, physics::Tray tray);

/// Small upright pieces along the rim, for those that could not be thrown. As many as there is room for.
std::vector<DieInFrame> tokens_on_rim(std::span<const Piece> pieces, physics::Tray tray);

/// The same die at another place, turned about the vertical so that its numeral is upright.
physics::Pose upright_at(const DieInFrame& die, glm::vec3 position);

} // namespace diecast::scene
