#include "ui/controls.hpp"

#include "compat/glfw.hpp"
#include "compat/imgui.hpp"
#include "diecast/text/text.hpp"
#include "platform/clock.hpp"
#include "platform/system.hpp"
#include "ui/character/character_page.hpp"
#include "ui/presets/presets_panel.hpp"
#include "ui/roll/play_keys.hpp"
#include "ui/roll/table_panel.hpp"
#include "ui/widgets/page.hpp"
#include "ui/widgets/recent_folders.hpp"
#include "ui/windows/window.hpp"

#include <algorithm>
#include <utility>

namespace diecast::ui {
namespace {

/// Dear ImGui needs a frame to see an event, one to be asked to move the focus, and one to move it.
constexpr int settling_frames = 3;

bool nothing_is_under_way() {
    return !ImGui::IsAnyItemActive() && !compat::focus_is_moving() &&
           !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

bool keyboard_is_idle(const UiContext& ui) {
    return !ui.tabbing && ui.editing != SourceEditor::id && ui.wanted_focus.empty() &&
           !ImGui::IsAnyMouseDown() && nothing_is_under_way();
}

/// The focus is lost when a row has deleted itself, or its page has closed.
bool focus_is_lost(const UiContext& ui) {
    return !ui.focus_drawn && nothing_is_under_way();
}

} // namespace

void IdleFade::reset() {
    fades_at_.reset();
    opacity_ = 1;
}

bool IdleFade::advance(double now, Conditions conditions) {
    if (!conditions.may_hide) {
        fades_at_.reset();
        return std::exchange(opacity_, 1.f) != 1;
    }
    fades_at_ = fades_at_.value_or(now + delay_seconds);
    const double late = now - *fades_at_;
    const double faded = conditions.still && late >= 0 ? 1 : std::clamp(late / fade_seconds, 0.0, 1.0);
    const auto opacity = static_cast<float>(1 - faded);
    return std::exchange(opacity_, opacity) != opacity;
}

std::optional<double> IdleFade::next_change() const {
    return hidden() ? std::nullopt : fades_at_;
}

Controls::Controls(Window& window, server::Service& service, ScreenState& screen, FormulaBox& box)
    : game_(service.game),
      screen_(screen),
      box_(box),
      imgui_(window),
      ui_{.dump = WidgetDump{platform::environment("DIECAST_WIDGETS").value_or("")},
          .portraits = &portraits_},
      handling_(service.game, service.notebook, screen),
      sidebar_(service, screen, box) {
    ui_.recent_folders = load_recent_folders(game_.store);
}

void Controls::set_layout(const Layout& layout) {
    if (layout == layout_)
        return;
    layout_ = layout;
    if (layout.scale != ui_.scale)
        restyle(ui_, layout.scale);
    settle();
}

void Controls::open(const std::filesystem::path& path) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored) || text::folded(path.extension().string()) == ".md") {
        if (const Status status = sidebar_.notes().open(path))
            show(Page::notes);
        else
            game_.report(status.error().message);
    } else if (holds_character(path)) {
        compat::stop_editing();
        sidebar_.character().flow().open(path);
        show(Page::character);
    } else {
        game_.set_surface_image(path);
    }
}

bool Controls::ask_to_close() {
    sidebar_.character().flow().quit();
    if (closing())
        return false;
    idle_.reset();
    show(Page::character);
    return true;
}

bool Controls::closing() {
    return sidebar_.character().flow().quitting();
}

void Controls::show(Page page) {
    sidebar_.navigation().open(page);
    game_.preferences.compact = false;
}

scene::View Controls::view() const {
    scene::View view = layout_.view;
    if (idle_.hidden() || game_.preferences.compact)
        view.free = scene::View::whole(view.size).free;
    // Where there is an audience window, that is the screen which lies flat.
    view.four_sided = game_.preferences.four_sides && !game_.preferences.audience;
    return view;
}

bool Controls::advance(double now) {
    screen_.reset_covers();
    const bool wanted =
        screen_.peeking || !game_.notices.empty() || ImGui::IsAnyMouseDown() || handling_.choosing();
    // Someone who has notes or a sheet open may be reading them.
    const bool may_hide = game_.preferences.fullscreen && !wanted && !wide();
    const bool faded = idle_.advance(now, {.may_hide = may_hide, .still = screen_.reduced_motion()});
    const bool generated = sidebar_.character().advance();
    const bool searched = sidebar_.notes().advance();
    const bool pictured = std::exchange(has_new_portraits_, false);
    if (const std::optional<std::string> problem = portraits_.take_problem())
        game_.report(*problem);
    return box_.advance(now) || searched || generated || faded || pictured;
}

void Controls::recover_focus() {
    if (!focus_is_lost(ui_))
        return;
    compat::forget_focus();
    if (std::exchange(ui_.tabbing, false))
        settle();
}

void Controls::lay_out_frame(const scene::Scene& scene, bool changed) {
    card_ = scene.card;
    handling_.follow(scene);
    if (changed) {
        // A change needs a pass of its own, as an event does: Dear ImGui sizes a list by its last frame.
        lay_out_panels();
        // A widget can also go with no input, as when the table is cleared from elsewhere.
        if (ui_.tabbing)
            recover_focus();
    }
    lay_out_panels();
    unseen_ = idle_.hidden();
}

void Controls::draw() {
    imgui_.draw(idle_.opacity());
    has_new_portraits_ = portraits_.make();
    if (has_new_portraits_)
        Desktop::wake();
}

void Controls::settle() {
    for (int i = 0; i < settling_frames; ++i)
        lay_out_panels();
}

void Controls::lay_out_panels() {
    imgui_.begin_frame(layout_.view.size);
    ui_.dump.begin_frame();
    portraits_.begin_frame(screen_.reduced_motion(), game_.rolls.busy() || idle_.hidden());
    ui_.editing.clear();
    ui_.focus_drawn = false;
    set_high_contrast(ui_, game_.preferences.high_contrast);
    const std::vector<std::filesystem::path> recent_before = ui_.recent_folders;
    draw_panels();
    if (ui_.recent_folders != recent_before)
        save_recent_folders(game_.store, ui_.recent_folders);
    // The formula box has the keyboard whenever nothing else wants it.
    if (keyboard_is_idle(ui_) && !handling_.has_keyboard())
        ui_.wanted_focus = FormulaPanel::field_id;
    ImGuiBackend::end_frame();
}

/// All are in one Dear ImGui window, so that Tab reaches them all.
void Controls::draw_panels() {
    const bool compact = game_.preferences.compact;
    if (compact)
        ImGui::SetNextWindowFocus();
    const FixedWindow window{"window", Box::of(scene::View::whole(layout_.view.size).free),
                             ImGuiWindowFlags_NoBackground};
    if (compact)
        draw_reopening_button(ui_, !game_.notices.empty(), game_.preferences.compact);
    else
        sidebar_.navigation().draw(ui_, layout_, game_.preferences.compact);
    handling_.draw(ui_);
    draw_result_panel(ui_, game_, screen_.audience(), box_, view(), card_);
    if (!compact)
        sidebar_.draw(ui_, layout_);
    // Hidden controls are still laid out, so that a half-typed formula keeps its caret.
    if (idle_.hidden())
        ui_.dump.begin_frame();
    draw_table_panel(ui_, game_.table, box_, handling_, view().free, card_);
}

void Controls::handle(const Input& input) {
    if (!std::holds_alternative<Exposed>(input)) {
        idle_.reset();
        portraits_.wake(platform::steady_seconds());
    }
    if (!is_echo_of_press(input) && !intercept(input)) {
        const auto* typed = std::get_if<Character>(&input);
        imgui_.feed(typed ? Character{ui_.stand_ins.encode(typed->code_point)} : input);
    }
    settle();
    recover_focus();
}

/// A Space that presses a control is not also typed into the field which that control opens.
bool Controls::is_echo_of_press(const Input& input) {
    if (const auto* key = std::get_if<Key>(&input))
        space_pressed_control_ = key->key == GLFW_KEY_SPACE && key->down && ui_.editing.empty();
    const auto* character = std::get_if<Character>(&input);
    return character != nullptr && character->code_point == ' ' && space_pressed_control_;
}

/// Does what is the same wherever the focus is. Gives true if the panels should not see the event.
bool Controls::intercept(const Input& input) {
    if (handling_.handle(ui_, input))
        return true;
    if (sidebar_.shows_notes() && !game_.preferences.compact && sidebar_.notes().handle(ui_, input))
        return true;
    if (const auto* key = std::get_if<Key>(&input))
        return intercept(*key);
    if (const auto* character = std::get_if<Character>(&input))
        make_ready_for(*character);
    if (const auto* drop = std::get_if<Drop>(&input))
        open(drop->file);
    const auto* button = std::get_if<Button>(&input);
    if (button)
        ui_.tabbing = false;
    // The click that brings the controls back presses none of them.
    return button != nullptr && button->down && unseen_;
}

/// Whatever is typed outside a text field is the start of a formula. Space presses buttons.
void Controls::make_ready_for(const Character& character) {
    if (character.code_point != ' ' && ui_.editing.empty()) {
        ui_.tabbing = false;
        game_.preferences.compact = false;
        settle();
    }
}

bool Controls::intercept(const Key& key) {
    if (is_peek(key))
        screen_.peeking = key.down;
    if (!key.down)
        return false;
    if (sidebar_.navigation().page() == Page::character && !game_.preferences.compact &&
        sidebar_.character().handle(ui_, key))
        return true;
    if (handle_preset_key(game_.presets, box_, key, !ui_.editing.empty()))
        return true;
    if (handle_play_key(key, game_, box_, sidebar_.last_rolls())) {
        game_.preferences.compact = false; // Or what the key changed would be out of sight.
        return true;
    }
    if (const std::optional<Command> command = command_of(key)) {
        run_command(*command);
        return true;
    }
    const bool in_list = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    if (key.key == GLFW_KEY_TAB || (in_list && (key.key == GLFW_KEY_UP || key.key == GLFW_KEY_DOWN)))
        ui_.tabbing = true;
    if (key.key == GLFW_KEY_ENTER && game_.preferences.compact && !ui_.tabbing && ui_.editing.empty()) {
        box_.roll_again();
        return true;
    }
    if (key.key != GLFW_KEY_ESCAPE || in_list)
        return intercept_in_formula(key);
    box_.next = {};
    if (game_.rolls.busy()) {
        game_.table.skip();
        return true;
    }
    // Left to itself, a text field would throw away what was typed.
    compat::stop_editing();
    if (ui_.editing == SourceEditor::id)
        ui_.wanted_focus = FormulaPanel::field_id;
    ui_.tabbing = false;
    return false;
}

bool Controls::intercept_in_formula(const Key& key) {
    if (ui_.editing != FormulaPanel::field_id || (key.key != GLFW_KEY_UP && key.key != GLFW_KEY_DOWN))
        return false;
    if (!box_.found().empty())
        box_.move_in_found(key.key == GLFW_KEY_UP ? -1 : 1);
    else if (key.key == GLFW_KEY_UP)
        box_.recall_earlier();
    else
        box_.recall_later();
    return true;
}

void Controls::run_command(Command command) {
    game::Preferences& preferences = game_.preferences;
    const std::pair shown_before{preferences.compact, sidebar_.navigation().page()};
    switch (command) {
    case Command::roll: box_.roll(); break;
    case Command::roll_again: box_.roll_again(); break;
    case Command::raise_modifier: box_.apply(box_.builder().with_modifier_changed(1)); break;
    case Command::lower_modifier: box_.apply(box_.builder().with_modifier_changed(-1)); break;
    case Command::clear_table: game_.table.clear(); break;
    case Command::fullscreen: preferences.fullscreen = !preferences.fullscreen; break;
    case Command::larger_text: screen_.change_text_size(1); break;
    case Command::smaller_text: screen_.change_text_size(-1); break;
    case Command::usual_text: preferences.font_change = 0; break;
    case Command::compact: preferences.compact = !preferences.compact; break;
    case Command::next_page: sidebar_.navigation().turn(1); break;
    case Command::previous_page: sidebar_.navigation().turn(-1); break;
    case Command::help: sidebar_.navigation().toggle(Page::help); break;
    }
    if (std::pair{preferences.compact, sidebar_.navigation().page()} == shown_before)
        return;
    // Whatever had the focus may have gone.
    ui_.tabbing = false;
    if (sidebar_.navigation().page() != shown_before.second)
        preferences.compact = false;
}

} // namespace diecast::ui
