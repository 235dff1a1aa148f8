// Words in a window whose driver can draw nothing else.
#pragma once

#include "scene/camera.hpp"

#include <string>

namespace diecast::render {

/// Writes on a plate in the middle of the view's free part. It needs no shader, texture or framebuffer, but
/// only clears small boxes, and so it is slow.
void draw_message(const std::string& text, const scene::View& view);

} // namespace diecast::render
