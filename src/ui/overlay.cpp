#include "ui/overlay.hpp"

#include "compat/glfw.hpp"
#include "compat/imgui.hpp"
#include "diecast/text/text.hpp"
#include "platform/system.hpp"
#include "ui/character/page.hpp"
#include "ui/kit/arrange.hpp"
#include "ui/kit/finish.hpp"
#include "ui/panels/result_panel.hpp"
#include "ui/panels/table_panel.hpp"

namespace diecast::ui {
namespace {

/// Dear ImGui needs a frame to see an event, one to be asked to move the focus, and one to move it.
constexpr int settling_frames = 3;

bool nothing_is_under_way() {
    return !ImGui::IsAnyItemActive() && !compat::focus_is_moving() &&
           !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

bool keyboard_is_idle(const Kit& kit) {
    return !kit.tabbing && kit.editing != Editor::id && kit.wanted_focus.empty() &&
           !ImGui::IsAnyMouseDown() && nothing_is_under_way();
}

/// As when a row has deleted itself, or its page has closed.
bool focus_is_lost(const Kit& kit) {
    return !kit.focus_drawn && nothing_is_under_way();
}

} // namespace

Overlay::Overlay(Window& window, State& state)
    : state_(state),
      gui_(window),
      kit_{.census = Census{platform::environment("DIECAST_WIDGETS").value_or("")}},
      box_(state),
      sidebar_(state, box_) {}

void Overlay::set_layout(const Layout& layout) {
    if (layout == layout_)
        return;
    layout_ = layout;
    if (layout.scale != kit_.scale)
        restyle(kit_, layout.scale);
    settle();
}

void Overlay::open(const std::filesystem::path& path) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored) || text::folded(path.extension().string()) == ".md") {
        if (const Status status = sidebar_.notes().open(path))
            show(Page::notes);
        else
            state_.report(status.error().message);
    } else if (holds_character(path)) {
        compat::stop_editing();
        sidebar_.character().flow().open(path);
        show(Page::character);
    } else {
        state_.set_surface_image(path);
    }
}

bool Overlay::ask_to_close() {
    sidebar_.character().flow().quit();
    if (closing())
        return false;
    idle_.touch();
    show(Page::character);
    return true;
}

bool Overlay::closing() {
    return sidebar_.character().flow().quitting();
}

void Overlay::show(Page page) {
    sidebar_.tabs().open(page);
    state_.preferences.compact = false;
}

scene::View Overlay::view() const {
    scene::View view = layout_.view;
    if (idle_.hidden() || state_.preferences.compact)
        view.free = scene::View::whole(view.size).free;
    return view;
}

bool Overlay::advance(double now) {
    const bool wanted = state_.peeking || !state_.notices.empty() || ImGui::IsAnyMouseDown();
    // Someone who is reading is not idle.
    const bool may_hide = state_.preferences.fullscreen && !wanted && !reading();
    const bool faded = idle_.advance(now, {.may_hide = may_hide, .still = state_.reduced_motion()});
    const bool generated = sidebar_.character().advance();
    return sidebar_.notes().advance() || generated || faded;
}

void Overlay::handle(const Input& input) {
    if (!std::holds_alternative<Exposed>(input))
        idle_.touch();
    if (!is_echo_of_press(input) && !intercept(input))
        gui_.feed(input);
    settle();
    recover_focus();
}

void Overlay::recover_focus() {
    if (!focus_is_lost(kit_))
        return;
    compat::forget_focus();
    if (std::exchange(kit_.tabbing, false))
        settle();
}

void Overlay::draw() {
    box_.finish_starting();
    // A list that has just grown or gained a scroll bar is right only in its second frame.
    lay_out_panels();
    // A widget can also go with no input, as when the table is cleared from elsewhere.
    if (kit_.tabbing)
        recover_focus();
    lay_out_panels();
    if (state_.preferences.high_contrast)
        raise_contrast(*ImGui::GetDrawData());
    if (idle_.opacity() < 1)
        fade(*ImGui::GetDrawData(), idle_.opacity());
    unseen_ = idle_.hidden();
    if (!unseen_)
        Gui::draw();
}

/// A Space that presses a control is not also typed into the field which that control opens.
bool Overlay::is_echo_of_press(const Input& input) {
    if (const auto* key = std::get_if<Key>(&input))
        space_pressed_control_ = key->key == GLFW_KEY_SPACE && key->down && kit_.editing.empty();
    const auto* character = std::get_if<Character>(&input);
    return character != nullptr && character->code_point == ' ' && space_pressed_control_;
}

/// Does what is the same wherever the focus is. Gives true if the panels should not see the event.
bool Overlay::intercept(const Input& input) {
    if (sidebar_.reading_notes() && !state_.preferences.compact && sidebar_.notes().handle(kit_, input))
        return true;
    if (const auto* key = std::get_if<Key>(&input))
        return intercept(*key);
    if (const auto* character = std::get_if<Character>(&input))
        make_ready_for(*character);
    if (const auto* drop = std::get_if<Drop>(&input))
        open(drop->file);
    const auto* button = std::get_if<Button>(&input);
    if (button)
        kit_.tabbing = false;
    // The touch that brings the controls back presses none of them.
    return button != nullptr && button->down && unseen_;
}

/// Whatever is typed outside a text field is the start of a formula. Space presses buttons.
void Overlay::make_ready_for(const Character& character) {
    if (character.code_point != ' ' && kit_.editing.empty()) {
        kit_.tabbing = false;
        state_.preferences.compact = false;
        settle();
    }
}

bool Overlay::intercept(const Key& key) {
    if (is_peek(key))
        state_.peeking = key.down;
    if (!key.down)
        return false;
    if (sidebar_.tabs().page() == Page::character && !state_.preferences.compact &&
        sidebar_.character().handle(kit_, key))
        return true;
    if (PresetsPanel::handle(state_, key, !kit_.editing.empty()))
        return true;
    if (const std::optional<Command> command = command_of(key)) {
        obey(*command);
        return true;
    }
    const bool in_list = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    if (key.key == GLFW_KEY_TAB || (in_list && (key.key == GLFW_KEY_UP || key.key == GLFW_KEY_DOWN)))
        kit_.tabbing = true;
    if (key.key == GLFW_KEY_ENTER && state_.preferences.compact && !kit_.tabbing) {
        state_.roll_again();
        return true;
    }
    if (key.key != GLFW_KEY_ESCAPE || in_list)
        return intercept_in_formula(key);
    if (state_.throwing()) {
        state_.skip();
        return true;
    }
    // Left to itself, a text field would throw away what was typed.
    compat::stop_editing();
    if (kit_.editing == Editor::id)
        kit_.wanted_focus = FormulaPanel::field_id;
    kit_.tabbing = false;
    return false;
}

bool Overlay::intercept_in_formula(const Key& key) {
    if (kit_.editing != FormulaPanel::field_id || (key.key != GLFW_KEY_UP && key.key != GLFW_KEY_DOWN))
        return false;
    if (key.key == GLFW_KEY_UP)
        box_.recall_earlier();
    else
        box_.recall_later();
    return true;
}

void Overlay::obey(Command command) {
    host::Preferences& preferences = state_.preferences;
    const std::pair shown_before{preferences.compact, sidebar_.tabs().page()};
    switch (command) {
    case Command::roll: box_.roll(); break;
    case Command::roll_again: state_.roll_again(); break;
    case Command::raise_modifier: box_.apply(box_.builder().with_modifier_changed(1)); break;
    case Command::lower_modifier: box_.apply(box_.builder().with_modifier_changed(-1)); break;
    case Command::clear_table: state_.clear_table(); break;
    case Command::fullscreen: preferences.fullscreen = !preferences.fullscreen; break;
    case Command::larger_text: change_text_size(state_, 1); break;
    case Command::smaller_text: change_text_size(state_, -1); break;
    case Command::usual_text: preferences.font_change = 0; break;
    case Command::compact: preferences.compact = !preferences.compact; break;
    case Command::next_page: sidebar_.tabs().turn(1); break;
    case Command::previous_page: sidebar_.tabs().turn(-1); break;
    case Command::help: sidebar_.tabs().toggle(Page::help); break;
    }
    if (std::pair{preferences.compact, sidebar_.tabs().page()} == shown_before)
        return;
    // Whatever had the focus may have gone.
    kit_.tabbing = false;
    if (sidebar_.tabs().page() != shown_before.second)
        preferences.compact = false;
}

void Overlay::settle() {
    for (int i = 0; i < settling_frames; ++i)
        lay_out_panels();
}

void Overlay::lay_out_panels() {
    gui_.begin_frame(layout_.view.size);
    kit_.census.begin_frame();
    kit_.editing.clear();
    kit_.focus_drawn = false;
    kit_.high_contrast = state_.preferences.high_contrast;
    box_.follow();
    draw_panels();
    // The formula box has the keyboard whenever nothing else wants it.
    if (keyboard_is_idle(kit_))
        kit_.wanted_focus = FormulaPanel::field_id;
    Gui::end_frame();
}

/// All are on one sheet, so that Tab reaches them all.
void Overlay::draw_panels() {
    const bool compact = state_.preferences.compact;
    if (compact)
        ImGui::SetNextWindowFocus();
    const Sheet sheet{"window", Box::of(scene::View::whole(layout_.view.size).free),
                      ImGuiWindowFlags_NoBackground};
    if (compact)
        draw_reopening_button(kit_, state_);
    else
        sidebar_.draw_tabs(kit_, layout_);
    draw_result_panel(kit_, state_, view());
    if (!compact)
        sidebar_.draw(kit_, layout_);
    // Hidden controls are still laid out, so that a half-typed formula keeps its caret.
    if (idle_.hidden())
        kit_.census.begin_frame();
    draw_table_panel(kit_, state_, view().free);
}

} // namespace diecast::ui
