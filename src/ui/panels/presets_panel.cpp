#include "ui/panels/presets_panel.hpp"

#include "compat/glfw.hpp"
#include "compat/imgui.hpp"
#include "diecast/text/text.hpp"
#include "ui/kit/arrange.hpp"
#include "ui/kit/buttons.hpp"
#include "ui/kit/field.hpp"

#include <algorithm>

namespace diecast::ui {
namespace {

constexpr const char* name_id = "preset-name";
constexpr int chord_modifiers = GLFW_MOD_SHIFT | GLFW_MOD_CONTROL | GLFW_MOD_ALT | GLFW_MOD_SUPER;

/// As `store::preset_keys` spells it. Empty for a key that no preset can have.
std::string name_of(const Key& key) {
    const int held = key.modifiers & chord_modifiers;
    if (held == 0 && key.key >= GLFW_KEY_F1 && key.key <= GLFW_KEY_F10)
        return 'F' + std::to_string(key.key - GLFW_KEY_F1 + 1);
    if ((held == GLFW_MOD_CONTROL || held == GLFW_MOD_ALT) && key.key >= GLFW_KEY_0 && key.key <= GLFW_KEY_9)
        return (held == GLFW_MOD_ALT ? "Alt+" : "Ctrl+") + std::to_string(key.key - GLFW_KEY_0);
    return {};
}

bool is_modifier(const Key& key) {
    return key.key >= GLFW_KEY_LEFT_SHIFT && key.key <= GLFW_KEY_RIGHT_SUPER;
}

/// GLFW names a key for its place on an American keyboard, and Z is elsewhere on many others.
bool is_undo(const Key& key) {
    if ((key.modifiers & chord_modifiers) != GLFW_MOD_CONTROL || key.key == GLFW_KEY_UNKNOWN)
        return false;
    const char* name = glfwGetKeyName(key.key, key.scancode);
    const bool latin = name != nullptr && *name >= ' ' && *name <= '~';
    return latin ? *name == 'z' : key.key == GLFW_KEY_Z;
}

bool roll_bound_preset(State& state, const std::string& key) {
    state.presets().refresh();
    const store::PresetList& all = state.presets().all();
    const auto bound = std::ranges::find(all, key, &store::Preset::key);
    if (bound != all.end())
        roll_preset(state, *bound);
    return bound != all.end();
}

/// Not if the box no longer holds its formula: the user has moved on to something else.
bool delete_pressed_preset(State& state, std::int64_t id) {
    const store::PresetList& all = state.presets().all();
    const auto preset = std::ranges::find(all, id, &store::Preset::id);
    if (preset == all.end() || preset->formula != state.preferences.formula)
        return false;
    state.presets().remove(id);
    return true;
}

void save_box_as(State& state, const std::string& name) {
    const host::Preferences& now = state.preferences;
    store::Preset preset{.name = text::tidied(name), .formula = now.formula, .rules = now.rules};
    if (preset.name.empty())
        preset.name = text::tidied(now.formula);
    preset.name = store::free_name(state.presets().all(), preset);
    if (const Status status = state.presets().save(preset); !status)
        state.report(status.error().message);
}

} // namespace

void PresetsPanel::draw(Kit& kit, State& state, float most_height) {
    host::Presets& presets = state.presets();
    rows_.select(presets);
    const bool deleted = presets.last_step() != nullptr && presets.last_step()->deletion;
    draw_heading(kit, state);
    if (new_name_)
        draw_naming(kit, state);
    else if (rows_.size() == 0 && !deleted)
        paragraph(kit, "no-presets", "Save a formula to roll it with one click.",
                  {Font::small, palette::faint});

    if (rows_.size() > 0) {
        const float row = kit.px(PresetRows::height);
        const float rows =
            std::min(static_cast<float>(rows_.size()), std::max(std::floor(most_height / row), 2.f));
        const Scrolling list{kit, "presets", next_row(kit, rows * row / kit.scale)};
        rows_.draw(kit, state, 24, [&](const Box& box, const store::Preset& preset) {
            if (icon_button(kit, box, "delete-preset", "Delete " + preset.name, Icon::cross, 12))
                presets.remove(preset.id);
        });
    }
    if (deleted)
        draw_undo(kit, presets);
}

bool PresetsPanel::handle(State& state, const Key& key, bool typing) {
    if (!key.down || is_modifier(key))
        return false;
    // The formula box takes the keyboard whenever it is idle, so `typing` alone cannot tell whom a key is
    // for. Delete and Ctrl-Z are the presets' if the very last thing that the user did was to a preset.
    host::Presets& presets = state.presets();
    const std::optional<std::int64_t> pressed = std::exchange(presets.pressed, std::nullopt);
    const bool just_changed = std::exchange(presets.just_changed, false);
    if (key.key == GLFW_KEY_DELETE && (key.modifiers & chord_modifiers) == 0)
        return pressed && delete_pressed_preset(state, *pressed);
    if (is_undo(key) && (just_changed || !typing) && presets.last_step()) {
        presets.undo();
        presets.just_changed = true;
        return true;
    }
    const std::string name = name_of(key);
    return !name.empty() && roll_bound_preset(state, name);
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
    if (confirmed && state.check_formula())
        save_box_as(state, *new_name_);
    else if (!cancelled && !compat::key_pressed(ImGuiKey_Escape))
        return;
    new_name_.reset();
    kit.tabbing = false;
}

} // namespace diecast::ui
