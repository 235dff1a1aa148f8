#include "ui/widgets/icons.hpp"

#include <numbers>

namespace diecast::ui {
namespace {

void draw_broom(const UnitCanvas& canvas) {
    canvas.line({{0.85f, -0.85f}, {0.15f, -0.15f}});
    canvas.loop({{-0.12f, -0.36f}, {0.36f, 0.12f}, {-0.12f, 0.9f}, {-0.9f, 0.12f}});
    canvas.line({{-0.16f, 0.16f}, {-0.5f, 0.5f}});
}

void draw_sliders(const UnitCanvas& canvas) {
    for (const ImVec2 knob : {ImVec2{0.35f, -0.62f}, ImVec2{-0.4f, 0}, ImVec2{0.2f, 0.62f}}) {
        canvas.line({{-0.95f, knob.y}, {0.95f, knob.y}});
        canvas.dot(knob, 0.29f);
    }
}

/// Angles are in turns, clockwise from the right.
void draw_arc(const UnitCanvas& canvas, float size, float from, float to) {
    constexpr float turn = 2 * std::numbers::pi_v<float>;
    ImDrawList& list = canvas.path({});
    list.PathArcTo(canvas.centre, size * canvas.radius, from * turn, to * turn, 24);
    compat::stroke_path(list, canvas.colour, canvas.thickness);
}

/// `side` is 1 for one that points left, and -1 for its mirror image.
void draw_turning_arrow(const UnitCanvas& canvas, float side) {
    canvas.line({{-0.35f * side, -0.75f}, {-0.8f * side, -0.3f}, {-0.35f * side, 0.15f}});
    canvas.line({{-0.8f * side, -0.3f},
                 {0.3f * side, -0.3f},
                 {0.65f * side, -0.15f},
                 {0.8f * side, 0.2f},
                 {0.65f * side, 0.55f},
                 {0.3f * side, 0.7f},
                 {-0.2f * side, 0.7f}});
}

void draw_person(const UnitCanvas& canvas) {
    draw_arc({canvas.place({0, -0.42f}), canvas.radius, canvas.thickness, canvas.colour}, 0.4f, 0, 1);
    draw_arc({canvas.place({0, 0.95f}), canvas.radius, canvas.thickness, canvas.colour}, 0.75f, 0.52f, 0.98f);
}

void draw_broadcast(const UnitCanvas& canvas) {
    canvas.dot({0, 0}, 0.24f);
    for (const float size : {0.6f, 1.05f}) {
        draw_arc(canvas, size, -0.13f, 0.13f);
        draw_arc(canvas, size, 0.37f, 0.63f);
    }
}

void draw_clock(const UnitCanvas& canvas) {
    draw_arc(canvas, 0.88f, 0, 1);
    canvas.line({{0, -0.5f}, {0, 0.05f}, {0.38f, 0.28f}});
}

void draw_book(const UnitCanvas& canvas) {
    for (const float side : {-0.95f, 0.95f})
        canvas.loop(
            {{0, -0.55f}, {side / 2, -0.75f}, {side, -0.75f}, {side, 0.6f}, {side / 2, 0.6f}, {0, 0.8f}});
}

void draw_list(const UnitCanvas& canvas) {
    for (const float y : {-0.6f, 0.f, 0.6f}) {
        canvas.dot({-0.75f, y}, 0.15f);
        canvas.line({{-0.35f, y}, {0.9f, y}});
    }
}

void draw_star(const UnitCanvas& canvas) {
    canvas.loop({{0, -0.9f},
                 {0.28f, -0.3f},
                 {0.93f, -0.22f},
                 {0.45f, 0.23f},
                 {0.57f, 0.87f},
                 {0, 0.55f},
                 {-0.57f, 0.87f},
                 {-0.45f, 0.23f},
                 {-0.93f, -0.22f},
                 {-0.28f, -0.3f}});
}

/// A corner of a regular polygon, counted clockwise from the top.
ImVec2 polygon_corner(int i, int corners, float radius = 1) {
    const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(i) / static_cast<float>(corners);
    return {radius * std::sin(angle), -radius * std::cos(angle)};
}

void draw_polygon(const UnitCanvas& canvas, int corners, float radius, ImU32 background) {
    const auto path = [&]() -> ImDrawList& {
        for (int i = 0; i < corners; ++i)
            canvas.path({polygon_corner(i, corners, radius)});
        return canvas.path({});
    };
    path().PathFillConvex(background);
    compat::stroke_path(path(), canvas.colour, canvas.thickness, ImDrawFlags_Closed);
}

/// The crystal from above, lying corner to corner: its square top between its two points.
void draw_d4(const UnitCanvas& canvas, ImU32 body) {
    const ImVec2 top{0.04f, -0.72f};
    const ImVec2 right{0.72f, -0.04f};
    const ImVec2 bottom{-0.04f, 0.72f};
    const ImVec2 left{-0.72f, 0.04f};
    canvas.shape({top, {0.88f, -0.88f}, right, bottom, {-0.88f, 0.88f}, left}, body);
    canvas.line({top, right});
    canvas.line({left, bottom});
}

void draw_square(const UnitCanvas& canvas, ImU32 body) {
    constexpr float side = 0.8f;
    constexpr float cut = 0.66f;
    canvas.shape({{-cut, -side},
                  {cut, -side},
                  {side, -cut},
                  {side, cut},
                  {cut, side},
                  {-cut, side},
                  {-side, cut},
                  {-side, -cut}},
                 body);
}

void draw_d6(const UnitCanvas& canvas, ImU32 body) {
    draw_square(canvas, body);
    canvas.dot({0, 0}, 0.14f);
    for (int i = 1; i < 8; i += 2)
        canvas.dot(polygon_corner(i, 8, 0.56f), 0.14f);
}

void draw_fate(const UnitCanvas& canvas, ImU32 body) {
    draw_square(canvas, body);
    canvas.line({{-0.36f, -0.16f}, {0.36f, -0.16f}});
    canvas.line({{0, -0.52f}, {0, 0.2f}});
    canvas.line({{-0.36f, 0.45f}, {0.36f, 0.45f}});
}

void draw_d8(const UnitCanvas& canvas, ImU32 body) {
    canvas.shape({{0, -1}, {0.84f, 0}, {0, 1}, {-0.84f, 0}}, body);
    canvas.line({{-0.84f, 0}, {0.2f, 0.22f}, {0.84f, 0}});
    canvas.line({{0, -1}, {0.2f, 0.22f}, {0, 1}});
}

void draw_d10(const UnitCanvas& canvas, ImU32 body) {
    canvas.shape({{0, -1}, {0.95f, -0.12f}, {0.95f, 0.28f}, {0, 1}, {-0.95f, 0.28f}, {-0.95f, -0.12f}}, body);
    canvas.line({{0, -1}, {0.5f, 0.18f}, {0, 0.5f}, {-0.5f, 0.18f}, {0, -1}});
    canvas.line({{0.5f, 0.18f}, {0.95f, 0.28f}});
    canvas.line({{-0.5f, 0.18f}, {-0.95f, 0.28f}});
    canvas.line({{0, 0.5f}, {0, 1}});
}

void draw_d12(const UnitCanvas& canvas, ImU32 body) {
    draw_polygon(canvas, 10, 0.97f, body);
    draw_polygon(canvas, 5, 0.58f, IM_COL32_BLACK_TRANS);
    for (int i = 0; i < 5; ++i)
        canvas.line({polygon_corner(i, 5, 0.58f), polygon_corner(i, 5, 0.97f)});
}

/// An icosahedron seen squarely on one face.
void draw_d20(const UnitCanvas& canvas, ImU32 body) {
    constexpr float inner = 0.618f;
    draw_polygon(canvas, 6, 1, body);
    for (int i = 0; i < 6; i += 2) {
        for (const ImVec2 end : {polygon_corner(i + 2, 6, inner), polygon_corner(i - 1, 6),
                                 polygon_corner(i, 6), polygon_corner(i + 1, 6)})
            canvas.line({polygon_corner(i, 6, inner), end});
    }
}

void draw_d100(const UnitCanvas& canvas, ImU32 body) {
    for (const float offset : {-0.34f, 0.34f})
        draw_d10(
            {canvas.place({offset, offset}), canvas.radius * 0.68f, canvas.thickness * 0.85f, canvas.colour},
            body);
}

} // namespace

void draw_icon(const UiContext& ui, Icon icon, ImVec2 centre, Colour colour, float size) {
    const UnitCanvas canvas{centre, size * ui.scale / 2, 1.5f * ui.scale, ui.rgba(colour)};
    switch (icon) {
    case Icon::none: break;
    case Icon::cross:
        canvas.line({{-0.55f, -0.55f}, {0.55f, 0.55f}});
        canvas.line({{-0.55f, 0.55f}, {0.55f, -0.55f}});
        break;
    case Icon::plus:
        canvas.line({{-0.65f, 0}, {0.65f, 0}});
        canvas.line({{0, -0.65f}, {0, 0.65f}});
        break;
    case Icon::minus: canvas.line({{-0.65f, 0}, {0.65f, 0}}); break;
    case Icon::tick: canvas.line({{-0.65f, 0}, {-0.2f, 0.45f}, {0.65f, -0.5f}}); break;
    case Icon::chevron_up: canvas.line({{-0.55f, 0.25f}, {0, -0.3f}, {0.55f, 0.25f}}); break;
    case Icon::chevron_down: canvas.line({{-0.55f, -0.25f}, {0, 0.3f}, {0.55f, -0.25f}}); break;
    case Icon::chevron_left: canvas.line({{0.25f, -0.55f}, {-0.3f, 0}, {0.25f, 0.55f}}); break;
    case Icon::chevron_right: canvas.line({{-0.25f, -0.55f}, {0.3f, 0}, {-0.25f, 0.55f}}); break;
    case Icon::sliders: draw_sliders(canvas); break;
    case Icon::undo: draw_turning_arrow(canvas, 1); break;
    case Icon::redo: draw_turning_arrow(canvas, -1); break;
    case Icon::person: draw_person(canvas); break;
    case Icon::question:
        canvas.line({{-0.48f, -0.42f},
                     {-0.35f, -0.72f},
                     {0, -0.88f},
                     {0.35f, -0.74f},
                     {0.48f, -0.42f},
                     {0.34f, -0.14f},
                     {0, 0.08f},
                     {0, 0.36f}});
        canvas.dot({0, 0.78f}, 0.14f);
        break;
    case Icon::warning:
        canvas.loop({{0, -0.85f}, {0.92f, 0.75f}, {-0.92f, 0.75f}});
        canvas.line({{0, -0.3f}, {0, 0.2f}});
        canvas.dot({0, 0.45f}, 0.11f);
        break;
    case Icon::broom: draw_broom(canvas); break;
    case Icon::panel:
        canvas.loop({{-0.9f, -0.75f}, {0.9f, -0.75f}, {0.9f, 0.75f}, {-0.9f, 0.75f}});
        canvas.line({{-0.28f, -0.75f}, {-0.28f, 0.75f}});
        break;
    case Icon::star: draw_star(canvas); break;
    case Icon::clock: draw_clock(canvas); break;
    case Icon::broadcast: draw_broadcast(canvas); break;
    case Icon::book: draw_book(canvas); break;
    case Icon::folder:
        canvas.loop(
            {{-0.9f, -0.7f}, {-0.3f, -0.7f}, {-0.05f, -0.4f}, {0.9f, -0.4f}, {0.9f, 0.7f}, {-0.9f, 0.7f}});
        break;
    case Icon::list: draw_list(canvas); break;
    case Icon::pencil:
        canvas.loop({{-0.8f, 0.8f}, {-0.68f, 0.25f}, {0.4f, -0.83f}, {0.83f, -0.4f}, {-0.25f, 0.68f}});
        break;
    case Icon::pin:
        canvas.shape({{-0.3f, -0.8f}, {0.3f, -0.8f}, {0.36f, 0.15f}, {-0.36f, 0.15f}}, canvas.colour);
        canvas.line({{-0.7f, 0.2f}, {0.7f, 0.2f}});
        canvas.line({{0, 0.2f}, {0, 0.95f}});
        break;
    case Icon::d20: draw_die(ui, DiePicture::d20, centre, size, {.edges = colour}); break;
    }
}

void draw_die(const UiContext& ui, DiePicture picture, ImVec2 centre, float size, DieColours paint) {
    constexpr std::array painters{draw_d4,  draw_d6,   draw_d8,   draw_d10,   draw_d12,
                                  draw_d20, draw_d100, draw_fate, draw_square};
    painters.at(static_cast<std::size_t>(picture))(
        {centre, size * ui.scale / 2, 1.1f * ui.scale, ui.rgba(paint.edges)}, ui.rgba(paint.body));
}

} // namespace diecast::ui
