// Trials of the current context's driver, for `diecast doctor`.
#pragma once

#include "render/renderer.hpp"

#include <string>
#include <vector>

namespace diecast::render {

struct Driver {
    std::string name; ///< With its maker and its versions of OpenGL and GLSL.
    std::string limits;
};

Driver describe_driver();

/// A red d6 on slate, with a white 4 upright on top.
scene::Scene known_die();
/// Whether a picture shows that die, and that numeral. An error says what is wrong with it.
Status check_known_die(const scene::Image& picture);

/// Draws with every material, pattern, surface and effect, and gives each failure.
std::vector<std::string> try_every_shader(Renderer& renderer);

} // namespace diecast::render
