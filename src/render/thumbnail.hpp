// A scene drawn into a texture, for the panel to show.
#pragma once

#include "render/renderer.hpp"

namespace diecast::render {

class Texture;

class Thumbnail {
public:
    /// Leaves the window's framebuffer bound.
    static Result<Thumbnail> draw(Renderer& renderer, const scene::Scene& scene);

    /// OpenGL's name for the texture, whose first row is the top one.
    unsigned name() const;

private:
    explicit Thumbnail(std::shared_ptr<const Texture> texture) : texture_(std::move(texture)) {}

    std::shared_ptr<const Texture> texture_;
};

} // namespace diecast::render
