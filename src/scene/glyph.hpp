// Outlines as distance fields, which stay sharp at any size (Green, "Improved Alpha-Tested Magnification",
// 2007).
#pragma once

#include "scene/outline.hpp"

#include <map>

namespace diecast::scene {

class Glyph {
public:
    /// How far outside its box a glyph knows its distance.
    static constexpr float margin = 0.25f;

    /// Its box is centred on X = 0, wherever the outline lies.
    explicit Glyph(const Outline& outline);

    float width() const { return 2 * high_.x; }
    float middle() const { return (low_.y + high_.y) / 2; }

    /// Negative inside; at least `margin` far outside.
    float distance(glm::vec2 point) const;

private:
    glm::vec2 low_{};
    glm::vec2 high_{};
    std::size_t columns_ = 0;
    std::size_t rows_ = 0;
    std::vector<float> distances_;
};

/// Makes each glyph when it is first asked for.
class Glyphs {
public:
    const Glyph& operator[](char character);

private:
    std::map<char, Glyph> made_;
};

} // namespace diecast::scene
