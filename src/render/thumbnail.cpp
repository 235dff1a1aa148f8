#include "render/thumbnail.hpp"

#include "render/gl.hpp"

namespace diecast::render {

Result<Thumbnail> Thumbnail::draw(Renderer& renderer, const scene::Scene& scene) {
    const Result<scene::Image> image = renderer.picture(scene);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glUseProgram(0); // Dear ImGui restores the program that it finds, which may go with the renderer.
    if (!image)
        return image.error();
    return Thumbnail{std::make_shared<const Texture>(*image)};
}

unsigned Thumbnail::name() const {
    return texture_->name();
}

} // namespace diecast::render
