#pragma once

#include "scene/frame.hpp"

namespace diecast::scene {

/// Landed dice sliding into a row, from `progress` 0 to 1. A die whose way is crossed by another's
/// passes over it.
Frame tidied(const Frame& landed, float progress);

} // namespace diecast::scene
