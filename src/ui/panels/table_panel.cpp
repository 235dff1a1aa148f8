#include "ui/panels/table_panel.hpp"

#include "compat/imgui.hpp"
#include "ui/kit/arrange.hpp"

#include <glm/geometric.hpp>

namespace diecast::ui {
namespace {

/// A shorter drag is a click.
constexpr float shortest_drag = 24;

ImVec2 point(glm::vec2 position) {
    return {position.x, position.y};
}

void draw_arrow(const Kit& kit, glm::vec2 from, glm::vec2 to) {
    const glm::vec2 along = glm::normalize(to - from) * kit.px(16);
    const glm::vec2 aside{-along.y * 0.55f, along.x * 0.55f};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircleFilled(point(from), kit.px(5), palette::gold, 24);
    list.AddLine(point(from), point(to - along), palette::gold, kit.px(3));
    list.AddTriangleFilled(point(to), point(to - along + aside), point(to - along - aside), palette::gold);
}

void follow_pointer(const Kit& kit, State& state) {
    const ImGuiIO& io = ImGui::GetIO();
    const glm::vec2 from{io.MouseClickedPos[0].x, io.MouseClickedPos[0].y};
    const glm::vec2 to{io.MousePos.x, io.MousePos.y};
    const bool dragged = ImGui::IsMousePosValid() && glm::distance(from, to) >= kit.px(shortest_drag);
    if (ImGui::IsItemActive() && dragged)
        draw_arrow(kit, from, to);
    if (!ImGui::IsItemDeactivated())
        return;
    if (dragged)
        state.roll(glm::normalize(glm::vec2{to.x - from.x, from.y - to.y}));
    else
        state.skip();
}

} // namespace

void draw_table_panel(Kit& kit, State& state, const scene::Rect& area) {
    const Box box = Box::of(area);
    const Place place{box};
    compat::pointer_only_button("table", {box.width(), box.height()});
    // The card is drawn with the dice, but belongs in the census.
    const scene::Card card = state.card().value_or(scene::Card{});
    kit.census.note("table", card.total, card.remark);
    follow_pointer(kit, state);
}

} // namespace diecast::ui
