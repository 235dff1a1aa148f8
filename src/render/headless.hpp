#pragma once

#include "diecast/dice/result.hpp"

#include <glm/vec2.hpp>

#include <memory>

namespace diecast::render {

/// An OpenGL 3.3 context that needs no display. It is current on the thread that made it.
class Headless {
public:
    /// `window` is the size of the framebuffer that stands in for a window's.
    static Result<Headless> create(glm::ivec2 window = {1, 1});

private:
    using Display = std::unique_ptr<void, void (*)(void*)>;
    explicit Headless(Display display) : display_(std::move(display)) {}

    Display display_;
};

} // namespace diecast::render
