// A frame of the panel, and the routing of each input event.
#pragma once

#include "ui/handling/handling_panel.hpp"
#include "ui/sidebar.hpp"
#include "ui/widgets/portraits.hpp"
#include "ui/windows/imgui_backend.hpp"
#include "ui/windows/input.hpp"

#include <optional>

namespace diecast::ui {

/// Fades the controls out of a full screen that has had no input for a while.
class IdleFade {
public:
    static constexpr double delay_seconds = 5;
    static constexpr double fade_seconds = 0.4;

    struct Conditions {
        bool may_hide = false;
        bool still = false; ///< They go at once, with no fade.
    };

    /// Brings the controls back. The wait begins again at the next `advance`.
    void reset();

    /// Gives true if `opacity` has changed.
    bool advance(double now, Conditions conditions);
    /// When `advance` must next be called. It may be in the past.
    std::optional<double> next_change() const;

    float opacity() const { return opacity_; }
    bool hidden() const { return opacity_ == 0; }

private:
    std::optional<double> fades_at_;
    float opacity_ = 1;
};

/// All that is drawn over the table, and all that the user does to it. The caller holds the service's lock,
/// but for `draw` and `write_dump`, which alone can wait for the display or the disk.
class Controls {
public:
    Controls(Window& window, server::Service& service, ScreenState& screen, FormulaBox& box);

    void set_layout(const Layout& layout);
    /// Whether the open page needs the wide panel.
    bool wide() const { return sidebar_.wide(); }

    /// A folder or a file, from the command line or dropped on the window. A failure is reported.
    void open(const std::filesystem::path& path);

    /// Asks about an unsaved character first. Gives true if it had to.
    bool ask_to_close();
    bool closing();

    /// What the table is to be drawn in: the layout's view, or the whole window while the panel is away.
    /// `handle` and `advance` may change it.
    scene::View view() const;

    /// Moves on all that goes by the clock or by other threads. Call it after each batch of input, and when
    /// `next_change` is due. Gives true if there is something new to draw.
    bool advance(double now);
    /// When `advance` must next be called, on its own clock. It may be in the past.
    std::optional<double> next_change() const { return earlier(idle_.next_change(), box_.next_change()); }

    /// Lets the panels act on one event, and come to rest before the next.
    void handle(const Input& input);

    Clipboard& clipboard() { return ui_.clipboard; }

    /// Lays out the frame that `draw` draws, around the scene's card and dice. `changed`: the panels have
    /// something new to show.
    void lay_out_frame(const scene::Scene& scene, bool changed);
    void draw();
    /// Call it once the frame is on the screen.
    void write_dump(bool busy) { ui_.dump.write(busy || portraits_.loading()); }

private:
    void show(Page page);
    bool is_echo_of_press(const Input& input);
    bool intercept(const Input& input);
    bool intercept(const Key& key);
    void make_ready_for(const Character& character);
    bool intercept_in_formula(const Key& key);
    void run_command(Command command);
    void recover_focus();
    void settle();
    void lay_out_panels();
    void draw_panels();

    game::Game& game_;
    ScreenState& screen_;
    FormulaBox& box_;
    ImGuiBackend imgui_;
    Portraits portraits_;
    bool has_new_portraits_ = false;
    UiContext ui_;
    Layout layout_;
    IdleFade idle_;
    bool unseen_ = false; ///< The controls were hidden in the last frame that was drawn.
    bool space_pressed_control_ = false;
    std::optional<scene::Card> card_;
    HandlingPanel handling_;
    Sidebar sidebar_;
};

} // namespace diecast::ui
