#include "ui/presets/presets_panel.hpp"

#include "compat/glfw.hpp"
#include "compat/imgui.hpp"
#include "diecast/text/text.hpp"
#include "store/disclosure.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/page.hpp"
#include "ui/windows/input.hpp"

#include <algorithm>

namespace diecast::ui {
namespace {

void draw_group(UiContext& ui, Box row, const std::string& name) {
    dump_text(ui, row, "preset-group", name, "");
    row.cut_top(ui.px(8));
    const float width = std::min(text_width(ui, Font::caption, name), row.width());
    draw_text(ui, row.cut_left(width), name, {Font::caption, palette::muted});
    row.cut_left(ui.px(gap));
    row.cut_top(std::round(row.height() / 2));
    if (row.width() > 0)
        fill(ui, row.cut_top(ui.px(1)), palette::line, 0);
}

void draw_key(const UiContext& ui, Box& row, const std::string& key) {
    const Box cap = row.cut_right(text_width(ui, Font::small, key) + ui.px(10)).inset(0, ui.px(6));
    outline(ui, cap, palette::track, 4);
    draw_text(ui, cap, key, {Font::small, palette::muted, Align::centre});
    row.cut_right(ui.px(gap));
}

/// The name comes first, and the formula has what room is left.
void draw_words(const UiContext& ui, Box row, const store::Preset& preset, const std::string& name,
                std::string_view formula, bool pressed) {
    if (!preset.key.empty())
        draw_key(ui, row, preset.key);
    const bool owner_goes_unsaid = preset.player.empty() || preset.player == preset.group;
    const std::string title = owner_goes_unsaid ? name : preset.player + " · " + name;
    const float room = row.width() - text_width(ui, Font::body, title) - ui.px(12);
    if (room >= ui.px(24))
        draw_text(ui, row.cut_right(room), formula, {Font::small, palette::faint, Align::right});
    draw_text(ui, row, title, {.colour = pressed ? palette::bright_gold : palette::text});
}

constexpr int chord_modifiers = GLFW_MOD_SHIFT | GLFW_MOD_CONTROL | GLFW_MOD_ALT | GLFW_MOD_SUPER;

/// As `store::preset_keys` spells it. Empty for a key that no preset can have.
std::string preset_key_name(const Key& key) {
    const int held = key.modifiers & chord_modifiers;
    if (held == 0 && key.key >= GLFW_KEY_F1 && key.key <= GLFW_KEY_F10)
        return 'F' + std::to_string(key.key - GLFW_KEY_F1 + 1);
    const int chord = held & ~GLFW_MOD_SHIFT;
    if ((chord == GLFW_MOD_CONTROL || chord == GLFW_MOD_ALT) && key.digit)
        return (chord == GLFW_MOD_ALT ? "Alt+" : "Ctrl+") + std::to_string(*key.digit);
    return {};
}

bool is_modifier(const Key& key) {
    return key.key >= GLFW_KEY_LEFT_SHIFT && key.key <= GLFW_KEY_RIGHT_SUPER;
}

bool is_undo(const Key& key) {
    return is_with_control(key, GLFW_KEY_Z) && (key.modifiers & GLFW_MOD_SHIFT) == 0;
}

bool roll_bound_preset(game::Presets& presets, FormulaBox& box, const std::string& key) {
    presets.refresh();
    const store::PresetList& all = presets.all();
    const auto bound = std::ranges::find(all, key, &store::Preset::key);
    if (bound != all.end())
        box.roll_preset(*bound);
    return bound != all.end();
}

/// It does nothing if the box no longer holds its formula: the user has moved on to something else.
bool delete_pressed_preset(game::Presets& presets, FormulaBox& box, std::int64_t id) {
    const store::PresetList& all = presets.all();
    const auto preset = std::ranges::find(all, id, &store::Preset::id);
    if (preset == all.end() || preset->formula != box.text())
        return false;
    presets.remove(id);
    return true;
}

} // namespace

bool draw_presets_cover(UiContext& ui, ScreenState& screen) {
    if (!screen.covering_presets())
        return false;
    Box row = next_row(ui, 30);
    row.max.x += ui.px(6);
    const Box show = row.cut_right(ui.px(56));
    constexpr std::string_view words = "Covered in full screen. Hold F12.";
    dump_text(ui, row, "presets-covered", words, "");
    draw_text(ui, row, words, {Font::small, palette::faint});
    const Interaction interaction = draw_button(ui, show, "uncover-presets", "Show", ButtonKind::quiet);
    hint(ui, show, interaction, "Show the presets and named numbers to all, until you leave full screen");
    screen.presets_uncovered = interaction.pressed;
    return true;
}

Status save_as_preset(game::Game& game, const FormulaBox& box, const std::string& name) {
    store::Preset preset{.name = text::tidied(name),
                         .formula = box.text(),
                         .rules = box.rules(),
                         .player = chosen_options(game).player};
    if (preset.name.empty())
        preset.name = text::tidied(box.text());
    preset.name = store::free_name(game.presets.all(), preset);
    return game.presets.save(preset);
}

std::string shown_preset_name(const std::string& name, const FormulaBox& box) {
    if (!box.withholds_formulas() || name.empty())
        return name;
    dice::Outcome none;
    store::RollInfo info{.label = name, .disclosure = store::Disclosure::verdict};
    store::reduce(none, info);
    return info.label.empty() ? "Hidden" : info.label;
}

std::string shown_formula(const store::Preset& preset, const ScreenState& screen, const FormulaBox& box) {
    if (screen.masking() && std::ranges::any_of(dice::separate_rolls(preset.formula), dice::asks_for_secrecy))
        return "Secret";
    return box.withholds_formulas() ? "Hidden" : preset.formula;
}

void answer_preset(const Interaction& interaction, const store::Preset& preset, game::Presets& presets,
                   FormulaBox& box) {
    if (interaction.pressed_aside) {
        box.next.to_box = true;
        box.roll_preset(preset);
    } else if (interaction.pressed) {
        // Delete would be meant for the text of a preset that was put in the box.
        presets.pressed = box.next.to_box ? std::nullopt : std::optional{preset.id};
        box.roll_preset(preset);
    } else if (interaction.focused && compat::key_pressed(ImGuiKey_Delete)) {
        presets.remove(preset.id);
    }
}

void follow_presets(game::Presets& presets) {
    presets.refresh();
    if (ImGui::IsAnyMouseDown()) {
        presets.pressed.reset();
        presets.just_changed = false;
    }
}

void PresetRows::select(const std::string& search) {
    follow_presets(presets_);
    if (!changed_.take() && search == search_)
        return;

    search_ = search;
    rows_.clear();
    const text::Search wanted{search};
    std::string group;
    for (const store::Preset& preset : presets_.all()) {
        if (!wanted.finds(preset.name + '|' + preset.formula + '|' + preset.group + '|' + preset.player +
                          '|' + preset.key))
            continue;
        if (std::exchange(group, preset.group) != preset.group)
            rows_.push_back({.group = group});
        rows_.push_back(preset);
    }
}

void PresetRows::draw(UiContext& ui, float buttons_width,
                      const std::function<void(Box, const store::Preset&)>& buttons) const {
    draw_rows_in_view(rows_.size(), ui.px(height), [&](std::size_t place) {
        const store::Preset& preset = rows_[place];
        Box row = next_row(ui, height);
        if (preset.id == 0) {
            draw_group(ui, row, shown_preset_name(preset.group, box_));
            return;
        }
        ImGui::PushID(static_cast<int>(preset.id));
        row.max.x += ui.px(4);
        const Box end = row.cut_right(ui.px(buttons_width)).inset(0, ui.px(1));
        row.cut_right(ui.px(gap));
        draw_preset(ui, row, preset);
        buttons(end, preset);
        ImGui::PopID();
    });
}

void PresetRows::draw_preset(UiContext& ui, const Box& row, const store::Preset& preset) const {
    // Which preset was pressed would tell what a secret roll is.
    const bool pressed = presets_.pressed == preset.id && !box_.concealed();
    if (pressed)
        fill(ui, row.inset(-ui.px(6), ui.px(1)), palette::with_alpha(palette::gold, 24), 6);
    const std::string formula = shown_formula(preset, screen_, box_);
    const std::string name = shown_preset_name(preset.name, box_);
    const Interaction interaction = list_row(ui, row, "preset", name, formula);
    draw_words(ui, row, preset, name, formula, pressed);
    if (interaction.hovered)
        tooltip(ui, name + ": " + formula);
    answer_preset(interaction, preset, presets_, box_);
}

void draw_undo(UiContext& ui, game::Presets& presets, const FormulaBox& box) {
    Box row = next_row(ui, 28);
    row.max.x += ui.px(6);
    const Box undo = row.cut_right(ui.px(52));
    draw_text(ui, row, shown_preset_name(presets.last_step()->words, box), {Font::small, palette::faint});
    if (button(ui, undo, "undo", "Undo", ButtonKind::quiet))
        presets.undo();
}

bool handle_preset_key(game::Presets& presets, FormulaBox& box, const Key& key, bool typing) {
    if (!key.down || is_modifier(key))
        return false;
    // The formula box takes the keyboard whenever it is idle, so `typing` alone cannot tell whom a key is
    // for. Delete and Ctrl-Z are the presets' if the very last thing that the user did was to a preset.

    const std::optional<std::int64_t> pressed = std::exchange(presets.pressed, std::nullopt);
    const bool just_changed = std::exchange(presets.just_changed, false);
    if (key.key == GLFW_KEY_DELETE && (key.modifiers & chord_modifiers) == 0)
        return pressed && delete_pressed_preset(presets, box, *pressed);
    if (is_undo(key) && (just_changed || !typing) && presets.last_step()) {
        presets.undo();
        presets.just_changed = true;
        return true;
    }
    const std::string name = preset_key_name(key);
    return !name.empty() && roll_bound_preset(presets, box, name);
}

} // namespace diecast::ui
