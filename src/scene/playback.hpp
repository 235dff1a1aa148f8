// A throw at any instant. Frames depend on the time alone, so the frame rate cannot change a result.
#pragma once

#include "scene/frame.hpp"
#include "scene/throw.hpp"

namespace diecast::scene {

/// With `tidy`, the landed dice end by moving into a row.
Frame frame_at(const Throw& thrown, float seconds, bool tidy = false);

/// When the picture stops changing.
float still_after(const Throw& thrown, bool tidy = false);

} // namespace diecast::scene
