#include "ui/widgets/buttons.hpp"

#include "compat/imgui.hpp"
#include "compat/imgui_focus.hpp"
#include "ui/widgets/page.hpp"

namespace diecast::ui {
namespace {

struct ButtonStyle {
    Colour background;
    TextStyle style;
};

ButtonStyle button_style(ButtonKind kind, bool lit) {
    switch (kind) {
    case ButtonKind::primary:
        return {lit ? palette::bright_gold : palette::gold, {Font::strong, palette::on_gold}};
    case ButtonKind::plain: return {lit ? palette::hovered : palette::raised, {Font::body, palette::text}};
    case ButtonKind::chosen:
        return {palette::with_alpha(palette::gold, 36), {Font::strong, palette::bright_gold}};
    case ButtonKind::disabled: return {palette::clear, {Font::body, palette::disabled}};
    case ButtonKind::quiet: break;
    }
    return {lit ? palette::raised : palette::clear,
            {Font::caption, lit ? palette::bright_gold : palette::gold}};
}

std::string_view value_of(ButtonKind kind) {
    if (kind == ButtonKind::disabled)
        return "disabled";
    return kind == ButtonKind::chosen ? "chosen" : "";
}

} // namespace

Interaction interact(UiContext& ui, const Box& box, const char* id, std::string_view label,
                     std::string_view value) {
    const ScopedCursor cursor{box};
    const bool clicked =
        compat::tab_stop_button(id, {std::max(box.width(), 1.f), std::max(box.height(), 1.f)});
    ui.dump.add(id, label, value);
    ui.focus_drawn = ui.focus_drawn || ImGui::IsItemFocused();
    const bool focused = ui.tabbing && ImGui::IsItemFocused();
    const bool keyed = compat::key_pressed(ImGuiKey_Enter) || compat::key_pressed(ImGuiKey_Space);
    return {.pressed = clicked || (focused && keyed),
            .pressed_aside = ImGui::IsItemClicked(ImGuiMouseButton_Right),
            .hovered = !ui.tabbing && compat::item_hovered(),
            .held = ImGui::IsItemActive(),
            .focused = focused};
}

void show_focus(const UiContext& ui, const Box& box, const Interaction& interaction, float radius) {
    if (!interaction.focused)
        return;
    outline(ui, box, palette::text, radius);
    outline(ui, box.inset(ui.px(1), ui.px(1)), palette::text, radius - 1);
}

void hint(UiContext& ui, const Box& box, const Interaction& interaction, std::string_view text) {
    if (!interaction.hovered && !interaction.focused)
        return;
    // Below the widget if there is room, so that the formula stays in view.
    const bool above = box.max.y + ui.px(60) > ImGui::GetIO().DisplaySize.y;
    const float width = std::min(text_width(ui, Font::small, text), ui.px(300)) + ui.px(21);
    const float left =
        std::min(std::max(box.centre().x - width / 2, ui.px(4)), ImGui::GetIO().DisplaySize.x - width);
    ImGui::SetNextWindowPos({left, above ? box.min.y - ui.px(4) : box.max.y + ui.px(4)}, ImGuiCond_Always,
                            {0, above ? 1.f : 0.f});
    tooltip(ui, text);
}

void dump_text(UiContext& ui, const Box& box, const char* id, std::string_view label,
               std::string_view value) {
    const ScopedCursor cursor{box};
    ImGui::Dummy({box.width(), box.height()});
    ui.dump.add(id, label, value);
}

bool button(UiContext& ui, const Box& box, const char* id, std::string_view label, ButtonKind kind,
            Icon icon) {
    return draw_button(ui, box, id, label, kind, icon).pressed;
}

Interaction draw_button(UiContext& ui, const Box& box, const char* id, std::string_view label,
                        ButtonKind kind, Icon icon) {
    Interaction state = interact(ui, box, id, label, value_of(kind));
    state.pressed = state.pressed && kind != ButtonKind::disabled;
    const ButtonStyle look = button_style(kind, state.hovered && !state.held);
    fill(ui, box, look.background);
    if (kind == ButtonKind::chosen)
        outline(ui, box, palette::with_alpha(palette::gold, 150));
    if (kind == ButtonKind::chosen && ui.high_contrast)
        outline(ui, box.inset(ui.px(1), ui.px(1)), palette::gold, corner_radius - 1);
    if (kind == ButtonKind::disabled && !ui.high_contrast)
        outline(ui, box, palette::line);

    const float icon_size = kind == ButtonKind::quiet ? 14 : 19;
    const float icon_room = icon == Icon::none ? 0 : ui.px(icon_size * 1.35f);
    const float slack = box.width() - icon_room - text_width(ui, look.style.font, label);
    Box content = box.inset(std::max(std::floor(slack / 2), ui.px(4)), 0);
    const ImVec2 icon_centre{content.cut_left(icon_room).min.x + ui.px(icon_size / 2), box.centre().y};
    draw_icon(ui, icon, icon_centre, look.style.colour, icon_size);
    draw_text(ui, content, label, look.style);
    // The ring would be lost against gold.
    show_focus(ui, kind == ButtonKind::primary ? box.inset(-ui.px(3), -ui.px(3)) : box, state);
    return state;
}

bool icon_button(UiContext& ui, const Box& box, const char* id, std::string_view label, Icon icon,
                 float icon_size) {
    const Interaction state = interact(ui, box, id, label);
    if (state.hovered)
        fill(ui, box, palette::hovered);
    hint(ui, box, state, label);
    draw_icon(ui, icon, box.centre(), state.hovered ? palette::text : palette::faint, icon_size);
    show_focus(ui, box, state);
    return state.pressed;
}

Interaction stepper(UiContext& ui, const Box& box, const char* id, std::string_view label, int by,
                    bool usable) {
    const Interaction state = interact(ui, box, id, label, usable ? "" : "disabled");
    if (state.hovered && !state.held && usable)
        fill(ui, box, palette::hovered);
    draw_icon(ui, by > 0 ? Icon::plus : Icon::minus, box.centre(),
              usable ? palette::text : palette::disabled);
    show_focus(ui, box, state);
    return state;
}

Interaction list_row(UiContext& ui, const Box& box, const char* id, std::string_view label,
                     std::string_view value) {
    const Interaction state = interact(ui, box, id, label, value);
    const Box lit = box.inset(-ui.px(6), 0);
    if (state.hovered)
        fill(ui, lit, state.held ? palette::hovered : palette::raised, 6);
    show_focus(ui, lit, state, 6);
    return state;
}

} // namespace diecast::ui
