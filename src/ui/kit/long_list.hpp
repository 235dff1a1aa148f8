#pragma once

#include <imgui.h>

#include <cstddef>

namespace diecast::ui {

/// Within a scrolling region, calls `draw` with the place of each row that is in view or that Tab may reach
/// next. Each must take `height` pixels of the page.
void draw_rows_in_view(std::size_t count, float height, const auto& draw) {
    ImGuiListClipper in_view;
    in_view.Begin(static_cast<int>(count), height);
    // The rows just out of view may be headings, which Tab passes over.
    const auto step = [&] {
        const ImDrawList& list = *ImGui::GetWindowDrawList();
        const ImVec2 min = list.GetClipRectMin();
        const ImVec2 max = list.GetClipRectMax();
        ImGui::PushClipRect({min.x, min.y - 2 * height}, {max.x, max.y + 2 * height}, false);
        const bool more = in_view.Step();
        ImGui::PopClipRect();
        return more;
    };
    while (step()) {
        for (int i = in_view.DisplayStart; i < in_view.DisplayEnd; ++i)
            draw(static_cast<std::size_t>(i));
    }
}

/// Whether such a region is scrolled to within two screenfuls of its end.
inline bool near_end_of_rows(std::size_t count, float height) {
    return ImGui::GetScrollY() + 2 * ImGui::GetWindowHeight() > height * static_cast<float>(count);
}

} // namespace diecast::ui
