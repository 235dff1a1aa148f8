#include "render/thumbnail.hpp"

#include "render/gl.hpp"

#include <stdexcept>

namespace diecast::render {

Result<Thumbnail> Thumbnail::draw(Renderer& renderer, const scene::Scene& scene) {
    const Result<scene::Image> image = renderer.picture(scene);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glUseProgram(0); // Dear ImGui restores the program that it finds, which may go with the renderer.
    if (!image)
        return image.error();
    try {
        return Thumbnail{std::make_shared<const Texture>(*image)};
    } catch (const std::runtime_error& error) {
        return Error{error.what()};
    }
}

unsigned Thumbnail::name() const {
    return texture_->name();
}

} // namespace diecast::render
