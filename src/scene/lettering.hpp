// Where the glyphs of each label go on a face.
#pragma once

#include "scene/design.hpp"
#include "scene/glyph.hpp"
#include "scene/sheet.hpp"

namespace diecast::scene {

/// One glyph, in the plane of a cell.
struct Stamp {
    const Glyph* glyph = nullptr;
    glm::vec2 centre{};
    glm::vec2 up{0, 1};
    glm::vec2 size{1}; ///< Narrower than it is tall where several digits must share a face.

    float distance(glm::vec2 point) const {
        const glm::vec2 offset = point - centre;
        const glm::vec2 upright{offset.x * up.y - offset.y * up.x, offset.x * up.x + offset.y * up.y};
        return glyph->distance(upright / size) * size.y;
    }
};

std::vector<Stamp> letter_face(const Design& design, const solids::Face& face, const Cell& cell,
                               Glyphs& glyphs);

} // namespace diecast::scene
