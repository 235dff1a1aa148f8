#pragma once

#include "compat/imgui.hpp"

#include <initializer_list>

namespace diecast::ui {

/// Draws in a square from -1 to 1, with +Y down.
struct Sketch {
    using Points = std::initializer_list<ImVec2>;

    ImVec2 centre;
    float radius = 0;
    float thickness = 0;
    ImU32 colour = 0;

    ImVec2 place(ImVec2 point) const { return {centre.x + point.x * radius, centre.y + point.y * radius}; }

    ImDrawList& path(Points points) const {
        ImDrawList& list = *ImGui::GetWindowDrawList();
        for (const ImVec2 point : points)
            list.PathLineTo(place(point));
        return list;
    }
    void line(Points points) const { compat::stroke_path(path(points), colour, thickness); }
    void loop(Points points) const {
        compat::stroke_path(path(points), colour, thickness, ImDrawFlags_Closed);
    }
    /// A convex shape with a ground. Its corners go clockwise.
    void shape(Points points, ImU32 ground) const {
        path(points).PathFillConvex(ground);
        loop(points);
    }
    void dot(ImVec2 point, float size) const {
        ImGui::GetWindowDrawList()->AddCircleFilled(place(point), size * radius, colour, 16);
    }
};

} // namespace diecast::ui
