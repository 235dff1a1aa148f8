#include "ui/settings/editor_parts.hpp"

#include "ui/widgets/choices.hpp"
#include "ui/widgets/page.hpp"

namespace diecast::ui {

scene::Showcase set_of_dice(const scene::Style& style) {
    return {.dice = {scene::highest_of(6), scene::highest_of(20), scene::highest_of(12)}, .style = style};
}

void choose_style(UiContext& ui, const Box& box, const char* id, const game::PackLibrary& packs,
                  std::string& name, const char* none) {
    std::vector<std::string> names{""};
    std::vector<std::string> titles{none};
    std::size_t chosen = 0;
    const auto current = packs.all().style(name);
    for (const auto& style : packs.styles()) {
        chosen = style == current ? names.size() : chosen;
        names.push_back(style->name);
        titles.push_back(capitalised(style->name));
    }
    if (chosen == 0 && !name.empty()) {
        chosen = names.size();
        names.push_back(name);
        titles.push_back(name + " (missing)");
    }
    if (const auto picked = dropdown(ui, box, id, titles, chosen))
        name = names.at(*picked);
}

std::vector<Box> button_boxes(const UiContext& ui, std::size_t count) {
    Box row = next_row(ui, 44).inset(0, ui.px(6));
    const float between = ui.px(6);
    std::vector<Box> boxes;
    for (; count > 0; --count) {
        boxes.push_back(
            row.cut_left(std::round((row.width() + between) / static_cast<float>(count)) - between));
        row.cut_left(between);
    }
    return boxes;
}

bool confirm_deletion(UiContext& ui, const Box& box, const char* id, Confirmation<bool>& confirmation) {
    const bool asked = confirmation.asked(true);
    return confirmation.given(true, draw_button(ui, box, id, asked ? "Delete?" : "Delete",
                                                asked ? ButtonKind::primary : ButtonKind::plain));
}

void draw_packs_advice(UiContext& ui, const game::PackLibrary& packs) {
    for (const std::string& problem : packs.all().problems)
        advice(ui, "pack-problem", problem, palette::gold);
    if (!packs.folder().empty())
        advice(ui, "pack-advice", "Packs of styles and dice go in " + packs.folder().string());
}

void draw_refusal(UiContext& ui, const char* id, const std::string& refusal) {
    if (!refusal.empty())
        advice(ui, id, refusal, palette::bad);
}

} // namespace diecast::ui
