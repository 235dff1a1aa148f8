#include "render/bitmap.hpp"

#include <epoxy/gl.h>

namespace diecast::render {

Bitmap::Bitmap(const scene::Image& image) : width_(static_cast<float>(image.width)) {
    GLint bound = 0;
    glGetIntegerv(GL_TEXTURE_BINDING_2D, &bound);
    glGenTextures(1, &name_);
    glBindTexture(GL_TEXTURE_2D, name_);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.bytes.data());
    glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(bound));
}

Bitmap::~Bitmap() {
    glDeleteTextures(1, &name_);
}

} // namespace diecast::render
