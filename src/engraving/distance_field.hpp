// The signed distances to the edge of the ink, over one cell of an atlas. They are negative within the ink,
// and in a die's units of length.
#pragma once

#include "scene/atlas.hpp"
#include "scene/image.hpp"

#include <algorithm>

namespace diecast::engraving {

class DistanceField {
public:
    DistanceField(const scene::Cell& cell, int texels);

    /// The side of a texel.
    float step() const { return step_; }
    /// The texel that has this point of the face in it.
    glm::ivec2 texel_at(glm::vec2 point) const { return glm::floor((point + cell_.reach) / step_); }
    /// Where a texel of this cell is in the atlas.
    glm::ivec2 in_atlas(glm::ivec2 texel) const { return cell_.place * texels_ + texel; }

    /// Inks a shape that lies within `half` of `centre`. `distance` is given offsets from there.
    template <typename Distance>
    void add(glm::vec2 centre, glm::vec2 half, Distance distance) {
        // The outermost texels stay clear, since the parts of a mesh that bear nothing are mapped to them.
        const glm::ivec2 low = glm::max(texel_at(centre - half - scene::engraving_range), 2);
        const glm::ivec2 high = glm::min(texel_at(centre + half + scene::engraving_range), texels_ - 3);
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                float& least = distances_[index(x, y)];
                least = std::min(least, distance((glm::vec2(x, y) + 0.5f) * step_ - cell_.reach - centre));
            }
        }
    }

    /// Inks what is opaque in a picture, a pixel to a texel, with its bottom left corner at `corner`.
    void add_solid(const scene::Image& picture, glm::ivec2 corner);
    /// The same, but only a line round it.
    void add_keyline(const scene::Image& picture, glm::ivec2 corner);

    void copy_to(scene::Image& atlas) const;

private:
    void add_picture(const scene::Image& picture, glm::ivec2 corner, float (*ink)(float distance));

    std::size_t index(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(texels_) + static_cast<std::size_t>(x);
    }

    scene::Cell cell_;
    int texels_;
    float step_;
    std::vector<float> distances_;
};

} // namespace diecast::engraving
