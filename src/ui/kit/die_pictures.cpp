#include "ui/kit/die_pictures.hpp"

#include "ui/kit/sketch.hpp"

#include <numbers>

namespace diecast::ui {
namespace {

/// A corner of a regular polygon, counted clockwise from the top.
ImVec2 corner(int i, int corners, float radius = 1) {
    const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(i) / static_cast<float>(corners);
    return {radius * std::sin(angle), -radius * std::cos(angle)};
}

void draw_polygon(const Sketch& sketch, int corners, float radius, ImU32 ground) {
    const auto path = [&]() -> ImDrawList& {
        for (int i = 0; i < corners; ++i)
            sketch.path({corner(i, corners, radius)});
        return sketch.path({});
    };
    path().PathFillConvex(ground);
    compat::stroke_path(path(), sketch.colour, sketch.thickness, ImDrawFlags_Closed);
}

void draw_d4(const Sketch& sketch, ImU32 body) {
    const ImVec2 top{0, -0.88f};
    const ImVec2 right{0.98f, 0.8f};
    const ImVec2 left{-0.98f, 0.8f};
    sketch.shape({top, right, left}, body);
    for (const ImVec2 end : {top, right, left})
        sketch.line({{0, 0.24f}, end});
}

void draw_square(const Sketch& sketch, ImU32 body) {
    constexpr float side = 0.8f;
    constexpr float cut = 0.66f;
    sketch.shape({{-cut, -side},
                  {cut, -side},
                  {side, -cut},
                  {side, cut},
                  {cut, side},
                  {-cut, side},
                  {-side, cut},
                  {-side, -cut}},
                 body);
}

void draw_d6(const Sketch& sketch, ImU32 body) {
    draw_square(sketch, body);
    sketch.dot({0, 0}, 0.14f);
    for (int i = 1; i < 8; i += 2)
        sketch.dot(corner(i, 8, 0.56f), 0.14f);
}

void draw_fate(const Sketch& sketch, ImU32 body) {
    draw_square(sketch, body);
    sketch.line({{-0.36f, -0.16f}, {0.36f, -0.16f}});
    sketch.line({{0, -0.52f}, {0, 0.2f}});
    sketch.line({{-0.36f, 0.45f}, {0.36f, 0.45f}});
}

void draw_d8(const Sketch& sketch, ImU32 body) {
    sketch.shape({{0, -1}, {0.84f, 0}, {0, 1}, {-0.84f, 0}}, body);
    sketch.line({{-0.84f, 0}, {0.2f, 0.22f}, {0.84f, 0}});
    sketch.line({{0, -1}, {0.2f, 0.22f}, {0, 1}});
}

void draw_d10(const Sketch& sketch, ImU32 body) {
    sketch.shape({{0, -1}, {0.95f, -0.12f}, {0.95f, 0.28f}, {0, 1}, {-0.95f, 0.28f}, {-0.95f, -0.12f}}, body);
    sketch.line({{0, -1}, {0.5f, 0.18f}, {0, 0.5f}, {-0.5f, 0.18f}, {0, -1}});
    sketch.line({{0.5f, 0.18f}, {0.95f, 0.28f}});
    sketch.line({{-0.5f, 0.18f}, {-0.95f, 0.28f}});
    sketch.line({{0, 0.5f}, {0, 1}});
}

void draw_d12(const Sketch& sketch, ImU32 body) {
    draw_polygon(sketch, 10, 0.97f, body);
    draw_polygon(sketch, 5, 0.58f, palette::clear);
    for (int i = 0; i < 5; ++i)
        sketch.line({corner(i, 5, 0.58f), corner(i, 5, 0.97f)});
}

/// An icosahedron seen squarely on one face.
void draw_d20(const Sketch& sketch, ImU32 body) {
    constexpr float inner = 0.618f;
    draw_polygon(sketch, 6, 1, body);
    for (int i = 0; i < 6; i += 2) {
        for (const ImVec2 end : {corner(i + 2, 6, inner), corner(i - 1, 6), corner(i, 6), corner(i + 1, 6)})
            sketch.line({corner(i, 6, inner), end});
    }
}

void draw_d100(const Sketch& sketch, ImU32 body) {
    for (const float offset : {-0.34f, 0.34f})
        draw_d10(
            {sketch.place({offset, offset}), sketch.radius * 0.68f, sketch.thickness * 0.85f, sketch.colour},
            body);
}

} // namespace

void draw_die(const Kit& kit, DiePicture picture, ImVec2 centre, float size, DiePaint paint) {
    constexpr std::array painters{draw_d4,  draw_d6,   draw_d8,   draw_d10,   draw_d12,
                                  draw_d20, draw_d100, draw_fate, draw_square};
    painters.at(static_cast<std::size_t>(picture))(
        {centre, size * kit.scale / 2, 1.1f * kit.scale, paint.edges}, paint.body);
}

} // namespace diecast::ui
