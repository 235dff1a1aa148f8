#include "scene/glyph.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace diecast::scene {
namespace {

constexpr float samples_per_unit = 56;

float signed_distance(const Outline& outline, glm::vec2 point) {
    float nearest_squared = 1e9f;
    bool inside = false;
    for (const Contour& contour : outline) {
        glm::vec2 from = contour.back();
        for (const glm::vec2 to : contour) {
            const glm::vec2 edge = to - from;
            const glm::vec2 offset = point - from;
            const float along =
                std::clamp(glm::dot(offset, edge) / (glm::dot(edge, edge) + 1e-12f), 0.f, 1.f);
            const glm::vec2 gap = offset - along * edge;
            nearest_squared = std::min(nearest_squared, glm::dot(gap, gap));
            if ((from.y > point.y) != (to.y > point.y) && offset.x < edge.x * offset.y / edge.y)
                inside = !inside;
            from = to;
        }
    }
    return inside ? -std::sqrt(nearest_squared) : std::sqrt(nearest_squared);
}

} // namespace

Glyph::Glyph(const Outline& outline) : low_(1e9f), high_(-1e9f) {
    for (const Contour& contour : outline) {
        for (const glm::vec2 corner : contour) {
            low_ = glm::min(low_, corner);
            high_ = glm::max(high_, corner);
        }
    }
    const glm::vec2 samples = (high_ - low_ + 2 * margin) * samples_per_unit + 2.f;
    columns_ = static_cast<std::size_t>(samples.x);
    rows_ = static_cast<std::size_t>(samples.y);
    for (std::size_t row = 0; row < rows_; ++row) {
        for (std::size_t column = 0; column < columns_; ++column)
            distances_.push_back(
                signed_distance(outline, low_ - margin + glm::vec2(column, row) / samples_per_unit));
    }
    high_.x = (high_.x - low_.x) / 2;
    low_.x = -high_.x;
}

float Glyph::distance(glm::vec2 point) const {
    const glm::vec2 at = (point - low_ + margin) * samples_per_unit;
    if (at.x < 0 || at.y < 0 || at.x >= static_cast<float>(columns_ - 1) ||
        at.y >= static_cast<float>(rows_ - 1))
        return margin;
    const glm::ivec2 whole = at;
    const glm::vec2 part = at - glm::vec2(whole);
    const std::size_t below =
        static_cast<std::size_t>(whole.y) * columns_ + static_cast<std::size_t>(whole.x);
    const auto along_row = [&](std::size_t i) { return glm::mix(distances_[i], distances_[i + 1], part.x); };
    return glm::mix(along_row(below), along_row(below + columns_), part.y);
}

const Glyph& Glyphs::operator[](char character) {
    if (const auto found = made_.find(character); found != made_.end())
        return found->second;
    const Outline symbol = symbol_outline(character);
    return made_.emplace(character, symbol.empty() ? letter_outline(character) : symbol).first->second;
}

} // namespace diecast::scene
