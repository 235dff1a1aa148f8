#include "ui/panels/reading_panel.hpp"

#include "ui/kit/arrange.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/text.hpp"

namespace diecast::ui {
namespace {

/// Room for two lines is always kept, so that the lists below seldom jump as the user types.
constexpr float least_height = 36;

void caution(Kit& kit, const char* id, std::string_view text, ImU32 colour) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    draw_icon(kit, Icon::warning, {corner.x + kit.px(7), corner.y + kit.px(8)}, colour, 14);
    ImGui::Indent(kit.px(22));
    paragraph(kit, id, text, {Font::small, colour}, {.most_lines = 6});
    ImGui::Unindent(kit.px(22));
}

void explain(Kit& kit, const Draft& draft) {
    if (!draft.last_whole()) {
        paragraph(kit, "advice", "Press Enter to roll, or drag across the table to throw the dice that way.",
                  {Font::small, palette::faint});
        return;
    }
    // While a formula is half typed, the last reading stays, dimmed.
    const bool whole = static_cast<bool>(draft.parsed());
    paragraph(kit, whole ? "reading" : "last-reading", capitalised(draft.last_whole()->reading()),
              {Font::small, whole ? palette::muted : palette::thinned(palette::muted, 90)},
              {.most_lines = 4});
    if (!whole)
        return;
    for (const std::string& warning : draft.parsed()->warnings()) {
        space(kit, 4);
        caution(kit, "warning", warning, palette::gold);
    }
}

} // namespace

void draw_reading_panel(Kit& kit, State& state) {
    const float top = ImGui::GetCursorPosY();
    if (const Error* mistake = state.mistake())
        caution(kit, "mistake", mistake->message, palette::bad);
    else
        explain(kit, state.draft());
    ImGui::Dummy({0, std::max(0.f, top + kit.px(least_height) - ImGui::GetCursorPosY())});
}

} // namespace diecast::ui
