#include "ui/overlay.hpp"

#include "compat/glfw.hpp"
#include "compat/imgui.hpp"
#include "platform/system.hpp"
#include "ui/kit/finish.hpp"
#include "ui/panels/table_panel.hpp"

namespace diecast::ui {
namespace {

/// Dear ImGui needs a frame to see an event, one to be asked to move the focus, and one to move it.
constexpr int settling_frames = 3;

bool keyboard_is_idle(const Kit& kit) {
    return !kit.tabbing && kit.wanted_focus.empty() && !ImGui::IsAnyItemActive() &&
           !ImGui::IsAnyMouseDown() && !compat::focus_is_moving() &&
           !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

} // namespace

Overlay::Overlay(Window& window, State& state)
    : state_(state),
      gui_(window),
      kit_{.census = Census{platform::environment("DIECAST_WIDGETS").value_or("")}} {}

void Overlay::set_layout(const Layout& layout) {
    if (layout == layout_)
        return;
    layout_ = layout;
    if (layout.scale != kit_.scale)
        restyle(kit_, layout.scale);
    settle();
}

scene::View Overlay::view() const {
    return idle_.hidden() ? scene::View::whole(layout_.view.size) : layout_.view;
}

bool Overlay::advance(double now) {
    const bool wanted = state_.peeking || !state_.notices.empty() || ImGui::IsAnyMouseDown();
    return idle_.advance(
        now, {.may_hide = state_.preferences.fullscreen && !wanted, .still = state_.reduced_motion()});
}

void Overlay::handle(const Input& input) {
    if (!std::holds_alternative<Exposed>(input))
        idle_.touch();
    if (!intercept(input))
        gui_.feed(input);
    settle();
}

void Overlay::draw() {
    // A list that has just grown or gained a scroll bar is right only in its second frame.
    lay_out_panels();
    lay_out_panels();
    if (state_.preferences.high_contrast)
        raise_contrast(*ImGui::GetDrawData());
    if (idle_.opacity() < 1)
        fade(*ImGui::GetDrawData(), idle_.opacity());
    Gui::draw();
}

/// Does what is the same wherever the focus is. Gives true if the panels should not see the event.
bool Overlay::intercept(const Input& input) {
    if (const auto* key = std::get_if<Key>(&input))
        return key->down && intercept(*key);
    if (const auto* drop = std::get_if<Drop>(&input))
        state_.set_surface_image(drop->file);
    if (std::holds_alternative<Button>(input))
        kit_.tabbing = false;
    // Whatever is typed outside a text field is the start of a formula. Space presses buttons.
    const auto* character = std::get_if<Character>(&input);
    if (character && character->code_point != ' ' && !ImGui::GetIO().WantTextInput) {
        kit_.tabbing = false;
        settle();
    }
    return false;
}

bool Overlay::intercept(const Key& key) {
    const bool in_list = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    if (key.key == GLFW_KEY_TAB || (in_list && (key.key == GLFW_KEY_UP || key.key == GLFW_KEY_DOWN)))
        kit_.tabbing = true;
    if (key.key != GLFW_KEY_ESCAPE || in_list)
        return false;
    if (state_.throwing()) {
        state_.skip();
        return true;
    }
    // Left to itself, a text field would throw away what was typed.
    compat::stop_editing();
    kit_.tabbing = false;
    return false;
}

void Overlay::settle() {
    for (int i = 0; i < settling_frames; ++i)
        lay_out_panels();
}

void Overlay::lay_out_panels() {
    gui_.begin_frame(layout_.view.size);
    kit_.census.begin_frame();
    draw_table_panel(kit_, state_, layout_.view.free);
    sidebar_.draw(kit_, state_, layout_);
    // The formula box has the keyboard whenever nothing else wants it.
    if (keyboard_is_idle(kit_))
        kit_.wanted_focus = FormulaPanel::field_id;
    Gui::end_frame();
}

} // namespace diecast::ui
