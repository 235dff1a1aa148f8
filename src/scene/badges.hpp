// Marks are small round badges beside a die. Each has a shape of its own, so none depends on colour.
#pragma once

#include "scene/frame.hpp"
#include "scene/glyph.hpp"
#include "scene/image.hpp"

namespace diecast::scene {

struct Badge {
    glm::vec3 centre{};
    float radius = 0;
    Colour colour{};
    char glyph = 0;
};

/// They keep to the side of `die` that is farthest from the other dice of `all`.
std::vector<Badge> badges_of(const DieInFrame& die, std::span<const DieInFrame> all = {});

/// A badge's face: its alpha is the signed distance to the glyph's edge.
Image badge_picture(char glyph, Glyphs& glyphs);

} // namespace diecast::scene
