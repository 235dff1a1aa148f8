#include "scene/outline.hpp"

#include "assets/assets.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

#include <glm/common.hpp>

#include <memory>
#include <stdexcept>

namespace diecast::scene {
namespace {

constexpr float digit_height_in_ems = 0.727f; // Inter's.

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
        throw std::runtime_error("FreeType cannot read the built-in typeface.");
}

} // namespace

Outline letter_outline(char letter) {
    FT_Library library = nullptr;
    check(FT_Init_FreeType(&library));
    const std::unique_ptr<FT_LibraryRec_, FT_Error (*)(FT_Library)> owner_of_all(library, FT_Done_FreeType);
    const std::string_view font = assets::file("inter/Inter-Bold.otf");
    FT_Face face = nullptr;
    check(FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(font.data()), std::ssize(font), 0,
                             &face));
    check(FT_Load_Char(face, static_cast<FT_ULong>(letter), FT_LOAD_NO_SCALE));

    Outline outline = flatten(face->glyph->outline);
    for (Contour& contour : outline) {
        for (glm::vec2& corner : contour)
            corner =
                corner / (digit_height_in_ems * static_cast<float>(face->units_per_EM)) - glm::vec2(0, 0.5f);
    }
    return outline;
}

} // namespace diecast::scene
