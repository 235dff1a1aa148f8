#pragma once

#include "scene/image.hpp"

namespace diecast::render {

/// A picture in the current context, for the panels to draw pixel for pixel.
class Bitmap {
public:
    explicit Bitmap(const scene::Image& image);
    Bitmap(const Bitmap&) = delete;
    Bitmap& operator=(const Bitmap&) = delete;
    ~Bitmap();

    /// OpenGL's name for its texture.
    unsigned name() const { return name_; }
    float width() const { return width_; }

private:
    unsigned name_ = 0;
    float width_;
};

} // namespace diecast::render
