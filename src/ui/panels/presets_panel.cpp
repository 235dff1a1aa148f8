#include "ui/panels/presets_panel.hpp"

#include "compat/imgui.hpp"
#include "ui/kit/arrange.hpp"
#include "ui/kit/buttons.hpp"
#include "ui/kit/field.hpp"

#include <algorithm>

namespace diecast::ui {
namespace {

constexpr float row_height = 32;
constexpr const char* name_id = "preset-name";

std::string trimmed(const std::string& text) {
    const std::size_t first = text.find_first_not_of(' ');
    return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(' ') + 1 - first);
}

} // namespace

void PresetsPanel::draw(Kit& kit, State& state, float most_height) {
    draw_heading(kit, state);
    if (new_name_)
        draw_naming(kit, state);
    else if (state.presets().all().empty() && !removed_)
        paragraph(kit, "no-presets", "Save a formula to roll it with one click.",
                  {Font::small, palette::faint});

    // A copy, as a row may remove itself.
    const std::vector<store::Preset> presets = state.presets().all();
    if (!presets.empty()) {
        const float row = kit.px(row_height);
        // Half a row in view shows that there are more.
        const float rows =
            std::min(static_cast<float>(presets.size()), std::max(std::floor(most_height / row), 2.f) - 0.4f);
        const Scrolling list{kit, "presets", next_row(kit, rows * row / kit.scale)};
        for (const store::Preset& preset : presets)
            draw_row(kit, state, preset);
    }
    if (removed_)
        draw_undo(kit, state);
}

void PresetsPanel::draw_heading(Kit& kit, State& state) {
    Box rest = heading(kit, "Presets");
    rest.max.x += kit.px(6);
    if (new_name_ || !button(kit, rest.cut_right(kit.px(66)), "new-preset", "Save", Tone::quiet, Icon::plus))
        return;
    if (state.check_formula()) {
        new_name_.emplace();
        kit.wanted_focus = name_id;
    }
}

void PresetsPanel::draw_naming(Kit& kit, State& state) {
    Box row = next_row(kit);
    space(kit, 6);
    const Box cancel = row.cut_right(kit.px(30)).inset(0, kit.px(3));
    const Box confirm = row.cut_right(kit.px(30)).inset(0, kit.px(3));
    row.cut_right(kit.px(4));

    const bool entered = text_field(kit, row, name_id, *new_name_, {.hint = "Name this roll"}).entered;
    const bool confirmed = icon_button(kit, confirm, "save-preset", "Save", Icon::tick) || entered;
    const bool cancelled = icon_button(kit, cancel, "cancel-preset", "Cancel", Icon::cross);
    if (confirmed && state.check_formula()) {
        const std::string name = trimmed(*new_name_);
        const Preferences& now = state.preferences;
        state.presets().save(
            {.name = name.empty() ? now.formula : name, .formula = now.formula, .rules = now.rules});
        removed_.reset();
    } else if (!cancelled && !compat::key_pressed(ImGuiKey_Escape)) {
        return;
    }
    new_name_.reset();
    kit.tabbing = false;
}

void PresetsPanel::draw_row(Kit& kit, State& state, const store::Preset& preset) {
    ImGui::PushID(static_cast<int>(preset.id));
    Box row = next_row(kit, row_height);
    row.max.x += kit.px(4);
    const Box cross = row.cut_right(kit.px(24)).inset(0, kit.px(4));
    row.cut_right(kit.px(8));
    if (list_row(kit, row, "preset", preset.name, preset.formula).pressed) {
        state.set_formula(preset.formula, preset.rules);
        state.roll();
    }
    const float formula_width = text_width(kit, Font::small, preset.formula);
    const float room =
        std::max(row.width() - text_width(kit, Font::body, preset.name) - kit.px(12), row.width() * 0.35f);
    draw_text(kit, row.cut_right(std::min(formula_width, room)), preset.formula,
              {Font::small, palette::faint, Align::right});
    row.cut_right(kit.px(12));
    draw_text(kit, row, preset.name);

    if (icon_button(kit, cross, "delete-preset", "Delete " + preset.name, Icon::cross, 12)) {
        removed_ = preset;
        state.presets().remove(preset.id);
    }
    ImGui::PopID();
}

void PresetsPanel::draw_undo(Kit& kit, State& state) {
    Box row = next_row(kit, 28);
    row.max.x += kit.px(6);
    const Box undo = row.cut_right(kit.px(52));
    draw_text(kit, row, "Deleted " + removed_->name, {Font::small, palette::faint});
    if (button(kit, undo, "undo", "Undo", Tone::quiet))
        state.presets().save(*std::exchange(removed_, std::nullopt));
}

} // namespace diecast::ui
