#pragma once

#include <imgui.h>

#include <cstddef>

namespace diecast::ui {

/// Within a scrolling region, calls `draw` with the place of each row that is in view or that Tab may reach
/// next. Each must take `height` pixels of the page.
void draw_rows_in_view(std::size_t count, float height, const auto& draw) {
    ImGuiListClipper in_view;
    in_view.Begin(static_cast<int>(count), height);
    while (in_view.Step()) {
        for (int i = in_view.DisplayStart; i < in_view.DisplayEnd; ++i)
            draw(static_cast<std::size_t>(i));
    }
}

/// Whether such a region is scrolled to within two screenfuls of its end.
inline bool near_end_of_rows(std::size_t count, float height) {
    return ImGui::GetScrollY() + 2 * ImGui::GetWindowHeight() > height * static_cast<float>(count);
}

} // namespace diecast::ui
