// The numerals on dice, and the letters and signs on badges, as signed distance fields, which stay sharp at
// any size (Green, "Improved Alpha-Tested Magnification", 2007). One unit is the height of a digit, and Y is
// up.
#pragma once

#include "scene/style.hpp"

#include <glm/vec2.hpp>

#include <map>
#include <vector>

namespace diecast::scene {

using Contour = std::vector<glm::vec2>;

/// Closed polygons. A point is inside where an odd number of them hold it.
using Outline = std::vector<Contour>;

// Characters for the marks on dice, beside '-' and '+'.
inline constexpr char underline = '_';
inline constexpr char cross_mark = '/';
inline constexpr char again_mark = '@';
inline constexpr char burst_mark = '*';
inline constexpr char tick_mark = '^';

class Glyph {
public:
    /// How far the field reaches outside the glyph's box.
    static constexpr float margin = 0.25f;

    /// Its box is centred on X = 0, wherever the outline lies. Each edge moves outward by `bolder`.
    explicit Glyph(const Outline& outline, float bolder = 0);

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

/// A cache, which makes each glyph when it is first asked for.
class Glyphs {
public:
    const Glyph& of(char character, Typeface typeface = Typeface::sans);

private:
    std::map<std::pair<Typeface, char>, Glyph> made_;
};

} // namespace diecast::scene
