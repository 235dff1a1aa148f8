// Digits and letters are outlines that FreeType reads from the fonts that are built into the program, so that
// dice look the same on every machine. Signs are polygons that are defined here.
#include "scene/glyph.hpp"

#include "assets/assets.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include <algorithm>
#include <cmath>
#include <memory>
#include <numbers>
#include <stdexcept>
#include <vector>

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

namespace diecast::scene {
namespace {

/// How a typeface's letters are redrawn to fill a face as those of `sans` do, and to be read from as far.
struct Recut {
    float widening = 1;
    float straightening = 0; ///< The slant that is taken away.
    float bolder = 0;
};

Recut recut_of(Typeface typeface) {
    switch (typeface) {
    case Typeface::serif: return {.bolder = 0.004f};
    case Typeface::blackletter: return {.widening = 1.3f, .bolder = 0.012f};
    case Typeface::brush: return {.straightening = 0.17f, .bolder = 0.02f};
    case Typeface::sans:
    case Typeface::technical:
    case Typeface::pips: break;
    }
    return {};
}

glm::vec2 point(const FT_Vector* vector) {
    return {static_cast<float>(vector->x), static_cast<float>(vector->y)};
}

/// Continues the last contour along a Bézier curve of any degree, by de Casteljau's construction.
int add_curve(void* outline, std::initializer_list<const FT_Vector*> controls) {
    Contour& contour = static_cast<Outline*>(outline)->back();
    const glm::vec2 start = contour.back();
    const int steps = controls.size() == 1 ? 1 : 7;
    for (int step = 1; step <= steps; ++step) {
        std::vector<glm::vec2> points{start};
        for (const FT_Vector* control : controls)
            points.push_back(point(control));
        for (; points.size() > 1; points.pop_back()) {
            for (std::size_t i = 0; i + 1 < points.size(); ++i)
                points[i] =
                    glm::mix(points[i], points[i + 1], static_cast<float>(step) / static_cast<float>(steps));
        }
        contour.push_back(points.front());
    }
    return 0;
}

Outline flatten(FT_Outline& curves) {
    using Point = const FT_Vector*;
    const FT_Outline_Funcs functions{
        .move_to =
            [](Point to, void* outline) {
                static_cast<Outline*>(outline)->push_back({point(to)});
                return 0;
            },
        .line_to = [](Point to, void* outline) { return add_curve(outline, {to}); },
        .conic_to = [](Point a, Point to, void* outline) { return add_curve(outline, {a, to}); },
        .cubic_to = [](Point a, Point b, Point to, void* outline) { return add_curve(outline, {a, b, to}); },
    };
    Outline outline;
    FT_Outline_Decompose(&curves, &functions, &outline);
    return outline;
}

void check(FT_Error error) {
    if (error != 0)
        throw std::runtime_error("FreeType cannot read a built-in typeface.");
}

/// A digit, a small letter or '='.
Outline letter_outline(char letter, Typeface typeface) {
    FT_Library library = nullptr;
    check(FT_Init_FreeType(&library));
    const std::unique_ptr<FT_LibraryRec_, FT_Error (*)(FT_Library)> owner(library, FT_Done_FreeType);
    const std::string_view font = assets::file(font_of(typeface).asset);
    FT_Face face = nullptr;
    check(FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(font.data()),
                             static_cast<FT_Long>(font.size()), 0, &face));
    // A zero is round, and so it reaches a little above and below the other digits.
    constexpr float height_of_zero = 1.027f;
    check(FT_Load_Char(face, '0', FT_LOAD_NO_SCALE));
    const auto height = static_cast<float>(face->glyph->metrics.height);
    const float middle = static_cast<float>(face->glyph->metrics.horiBearingY) - height / 2;

    check(FT_Load_Char(face, static_cast<FT_ULong>(letter), FT_LOAD_NO_SCALE));
    const Recut recut = recut_of(typeface);
    Outline outline = flatten(face->glyph->outline);
    for (Contour& contour : outline) {
        for (glm::vec2& corner : contour) {
            corner = (corner - glm::vec2(0, middle)) / height * (height_of_zero - 2 * recut.bolder);
            corner.x = (corner.x - recut.straightening * corner.y) * recut.widening;
        }
    }
    return outline;
}

constexpr float pi = std::numbers::pi_v<float>;

/// `turns` is measured clockwise from the top.
glm::vec2 polar(float radius, float turns) {
    return radius * glm::vec2(std::sin(2 * pi * turns), std::cos(2 * pi * turns));
}

Contour star(int points, float outer, float inner) {
    Contour contour;
    for (int i = 0; i < 2 * points; ++i)
        contour.push_back(
            polar(i % 2 == 0 ? outer : inner, static_cast<float>(i) / static_cast<float>(2 * points)));
    return contour;
}

Contour bar(float half_width, float half_height) {
    return {{-half_width, -half_height},
            {half_width, -half_height},
            {half_width, half_height},
            {-half_width, half_height}};
}

Contour spokes(int arms, float reach, float half_stroke, float turns) {
    const float armpit = half_stroke / std::tan(pi / static_cast<float>(arms));
    Contour contour;
    for (int arm = 0; arm < arms; ++arm) {
        const glm::vec2 out = polar(1, turns + static_cast<float>(arm) / static_cast<float>(arms));
        const glm::vec2 side = glm::vec2(out.y, -out.x) * half_stroke;
        contour.insert(contour.end(), {out * reach - side, out * reach + side, out * armpit + side});
    }
    return contour;
}

Contour circling_arrow() {
    constexpr int steps = 16;
    constexpr float from = 0.24f;
    constexpr float to = 0.97f;
    const auto along = [&](int step) { return from + (to - from) * static_cast<float>(step) / steps; };
    Contour contour;
    for (int step = 0; step <= steps; ++step)
        contour.push_back(polar(0.48f, along(step)));
    contour.insert(contour.end(), {polar(0.64f, to), polar(0.48f, to + 0.16f), polar(0.1f, to)});
    for (int step = steps; step >= 0; --step)
        contour.push_back(polar(0.28f, along(step)));
    return contour;
}

/// Centred on the origin, and empty for a character that is no sign.
Outline sign_outline(char sign) {
    switch (sign) {
    case '-': return {bar(0.46f, 0.105f)};
    case '+': return {spokes(4, 0.46f, 0.105f, 0)};
    case underline: return {bar(0.34f, 0.055f)};
    case cross_mark: return {spokes(4, 0.52f, 0.115f, 0.125f)};
    case again_mark: return {circling_arrow()};
    case burst_mark: return {star(8, 0.64f, 0.3f)};
    case tick_mark:
        return {{{-0.52f, -0.02f},
                 {-0.35f, 0.15f},
                 {-0.14f, -0.07f},
                 {0.36f, 0.43f},
                 {0.53f, 0.26f},
                 {-0.14f, -0.41f}}};
    default: return {};
    }
}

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

Glyph::Glyph(const Outline& outline, float bolder) : low_(1e9f), high_(-1e9f) {
    for (const Contour& contour : outline) {
        for (const glm::vec2 corner : contour) {
            low_ = glm::min(low_, corner - bolder);
            high_ = glm::max(high_, corner + bolder);
        }
    }
    const glm::vec2 samples = (high_ - low_ + 2 * margin) * samples_per_unit + 2.f;
    columns_ = static_cast<std::size_t>(samples.x);
    rows_ = static_cast<std::size_t>(samples.y);
    for (std::size_t row = 0; row < rows_; ++row) {
        for (std::size_t column = 0; column < columns_; ++column)
            distances_.push_back(
                signed_distance(outline, low_ - margin + glm::vec2(column, row) / samples_per_unit) - bolder);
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

const Glyph& Glyphs::of(char character, Typeface typeface) {
    const std::pair key{typeface, character};
    if (const auto found = made_.find(key); found != made_.end())
        return found->second;
    const Outline sign = sign_outline(character);
    Glyph glyph =
        sign.empty() ? Glyph(letter_outline(character, typeface), recut_of(typeface).bolder) : Glyph(sign);
    return made_.emplace(key, std::move(glyph)).first->second;
}

} // namespace diecast::scene
