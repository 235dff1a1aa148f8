// Finds where on a face a shape can be largest.
#pragma once

#include "scene/glyph.hpp"

namespace diecast::engraving {

/// Points that a shape lies within, about its middle. Y is up.
using Silhouette = std::vector<glm::vec2>;

/// A box with its corners cut off, since few numerals fill theirs.
Silhouette blunt_box(glm::vec2 half);

struct Placement {
    glm::vec2 centre{};
    float scale = 0;
};

/// The flat part of a face, anticlockwise in the plane of its cell.
struct FlatFace {
    scene::Contour corners;

    /// As large as fits, up to `most`, with `border` left clear, and near the middle.
    Placement fit(const Silhouette& shape, float border, float most = 1e9f) const;
};

} // namespace diecast::engraving
