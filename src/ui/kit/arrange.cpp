#include "ui/kit/arrange.hpp"

#include "compat/imgui.hpp"
#include "ui/kit/text.hpp"

namespace diecast::ui {
namespace {

/// A region reaches this far beyond its rows on each side, for its scroll bar and for rows that light up.
constexpr float region_margin = 14;

} // namespace

Box next_row(const Kit& kit, float height) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, kit.px(height)});
    return Box::of_last_item();
}

void space(const Kit& kit, float height) {
    next_row(kit, height);
}

Box rest_of_page() {
    return Box::at(ImGui::GetCursorScreenPos(), ImGui::GetContentRegionAvail());
}

Box take_rest_of_page(const Kit& kit, float least_height) {
    return next_row(kit, std::max(rest_of_page().height() / kit.scale, least_height));
}

Box heading(const Kit& kit, std::string_view title) {
    Box row = next_row(kit, 32);
    draw_text(kit, row.cut_left(text_width(kit, Font::caption, title)), title,
              {Font::caption, palette::faint});
    return row.inset(0, kit.px(2));
}

void fill(const Kit& kit, const Box& box, ImU32 colour, float radius) {
    ImGui::GetWindowDrawList()->AddRectFilled(box.min, box.max, colour, kit.px(radius));
    // On black, it is the border that shows where a control is.
    if (kit.high_contrast && (colour == palette::raised || colour == palette::hovered))
        outline(kit, box, palette::track, radius);
}

void outline(const Kit& kit, const Box& box, ImU32 colour, float radius) {
    compat::stroke_rectangle(box.min, box.max, colour, kit.px(radius), kit.px(1));
}

Sheet::Sheet(const char* id, const Box& box, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(box.min);
    ImGui::SetNextWindowSize({box.width(), box.height()});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::Begin(id, nullptr,
                 flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleVar();
}

Sheet::~Sheet() {
    ImGui::End();
}

Place::Place(const Box& box) : cursor_(ImGui::GetCursorScreenPos()) {
    ImGui::SetCursorScreenPos(box.min);
}

Place::~Place() {
    compat::restore_cursor(cursor_);
}

Scrolling::Scrolling(const Kit& kit, const char* id, const Box& box)
    : place_(box.inset(-kit.px(region_margin), 0)) {
    const float margin = kit.px(region_margin);
    ImGui::SetNextWindowContentSize({box.width() + margin, 0});
    compat::begin_region(id, {box.width() + 2 * margin, std::max(box.height(), 1.f)});
    ImGui::Indent(margin);
}

Scrolling::~Scrolling() {
    ImGui::EndChild();
}

} // namespace diecast::ui
