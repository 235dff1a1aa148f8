// The sound of a whole throw, for a clip.
#pragma once

#include "scene/scene.hpp"
#include "scene/throw.hpp"

namespace diecast::audio {

/// Left and right in turn, as the window would play it.
std::vector<float> soundtrack(const scene::Throw& thrown, const scene::Scene& scene, float seconds);

} // namespace diecast::audio
