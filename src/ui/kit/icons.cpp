#include "ui/kit/icons.hpp"

#include "compat/imgui.hpp"

namespace diecast::ui {
namespace {

/// Draws in a square from -1 to 1, with +Y down.
struct Sketch {
    ImVec2 centre;
    float radius = 0;
    float thickness = 0;
    ImU32 colour = 0;

    ImVec2 place(ImVec2 point) const { return {centre.x + point.x * radius, centre.y + point.y * radius}; }

    ImDrawList& path(std::initializer_list<ImVec2> points) const {
        ImDrawList& list = *ImGui::GetWindowDrawList();
        for (const ImVec2 point : points)
            list.PathLineTo(place(point));
        return list;
    }
    void line(std::initializer_list<ImVec2> points) const {
        compat::stroke_path(path(points), colour, thickness);
    }
    void loop(std::initializer_list<ImVec2> points) const {
        compat::stroke_path(path(points), colour, thickness, ImDrawFlags_Closed);
    }
    void dot(ImVec2 point, float size) const {
        ImGui::GetWindowDrawList()->AddCircleFilled(place(point), size * radius, colour, 16);
    }
};

// An icosahedron seen squarely on one face: its outline, clockwise from the top, and that face.
constexpr float across = 0.866f;
constexpr float inner = 0.618f;

std::array<ImVec2, 6> outline() {
    return {{{0, -1}, {across, -0.5f}, {across, 0.5f}, {0, 1}, {-across, 0.5f}, {-across, -0.5f}}};
}

ImVec2 near_corner(std::size_t i) {
    const ImVec2 outer = outline().at(2 * (i % 3));
    return {outer.x * inner, outer.y * inner};
}

void draw_d20(const Sketch& sketch) {
    const auto rim = outline();
    sketch.loop({rim[0], rim[1], rim[2], rim[3], rim[4], rim[5]});
    for (std::size_t i = 0; i < 3; ++i) {
        for (const ImVec2 end :
             {near_corner(i + 1), rim.at((2 * i + 5) % 6), rim.at(2 * i), rim.at(2 * i + 1)})
            sketch.line({near_corner(i), end});
    }
}

void draw_sliders(const Sketch& sketch) {
    for (const ImVec2 knob : {ImVec2{0.35f, -0.62f}, ImVec2{-0.4f, 0}, ImVec2{0.2f, 0.62f}}) {
        sketch.line({{-0.95f, knob.y}, {0.95f, knob.y}});
        sketch.dot(knob, 0.29f);
    }
}

} // namespace

void draw_icon(const Kit& kit, Icon icon, ImVec2 centre, ImU32 colour, float size) {
    const Sketch sketch{centre, size * kit.scale / 2, (icon == Icon::d20 ? 1.1f : 1.5f) * kit.scale, colour};
    switch (icon) {
    case Icon::none: break;
    case Icon::cross:
        sketch.line({{-0.55f, -0.55f}, {0.55f, 0.55f}});
        sketch.line({{-0.55f, 0.55f}, {0.55f, -0.55f}});
        break;
    case Icon::plus:
        sketch.line({{-0.65f, 0}, {0.65f, 0}});
        sketch.line({{0, -0.65f}, {0, 0.65f}});
        break;
    case Icon::tick: sketch.line({{-0.65f, 0}, {-0.2f, 0.45f}, {0.65f, -0.5f}}); break;
    case Icon::chevron_down: sketch.line({{-0.55f, -0.25f}, {0, 0.3f}, {0.55f, -0.25f}}); break;
    case Icon::sliders: draw_sliders(sketch); break;
    case Icon::question:
        sketch.line({{-0.48f, -0.42f},
                     {-0.35f, -0.72f},
                     {0, -0.88f},
                     {0.35f, -0.74f},
                     {0.48f, -0.42f},
                     {0.34f, -0.14f},
                     {0, 0.08f},
                     {0, 0.36f}});
        sketch.dot({0, 0.78f}, 0.14f);
        break;
    case Icon::warning:
        sketch.loop({{0, -0.85f}, {0.92f, 0.75f}, {-0.92f, 0.75f}});
        sketch.line({{0, -0.3f}, {0, 0.2f}});
        sketch.dot({0, 0.45f}, 0.11f);
        break;
    case Icon::d20: draw_d20(sketch); break;
    }
}

void draw_logo(const Kit& kit, ImVec2 centre, float size) {
    const Sketch sketch{centre, size * kit.scale / 2};
    const auto rim = outline();
    sketch.path({rim[0], rim[1], rim[2], rim[3], rim[4], rim[5]}).PathFillConvex(palette::hex(0x741020));
    sketch.path({near_corner(0), near_corner(1), near_corner(2)}).PathFillConvex(palette::crimson);
    draw_icon(kit, Icon::d20, centre, palette::gold, size);
}

} // namespace diecast::ui
