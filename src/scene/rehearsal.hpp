#pragma once

#include "scene/scene.hpp"

namespace diecast::scene {

/// The same table with the usual dice, a glow, a badge and a card on it. Drawing it once, unseen, has the
/// driver compile every shader, so that the first real throw does not wait for that.
Scene rehearsal_of(Scene scene);

} // namespace diecast::scene
