#pragma once

#include "host/preferences.hpp"
#include "scene/view.hpp"

namespace diecast::host {

/// An overlay of `size` pixels. Its free part is where the preferences put the dice and the card.
scene::View overlay_view(const Preferences& preferences, glm::ivec2 size);

} // namespace diecast::host
