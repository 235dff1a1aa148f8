// The program's windows: the panel's, the audience's and the overlay. This makes them follow the preferences:
// which are open, on which monitors, and whether they fill them.
#pragma once

#include "platform/desktop.hpp"
#include "server/service.hpp"
#include "ui/screen_state.hpp"
#include "ui/windows/audience_window.hpp"
#include "ui/windows/overlay_scene.hpp"
#include "ui/windows/overlay_window.hpp"

namespace diecast::ui {

/// Every call leaves the panel's OpenGL context current.
class WindowSet {
public:
    /// Shows the windows. The service must not be running while this is made or destroyed.
    WindowSet(const Window& panel, server::Service& service, ScreenState& screen);
    WindowSet(const WindowSet&) = delete;
    WindowSet& operator=(const WindowSet&) = delete;
    ~WindowSet() = default;

    // These need the service's lock, and make no call to the display.
    /// Tells the game which screens show motion, and which one the trays are shaped for.
    void describe_views(const scene::View& panel_view) const;
    /// Takes a scene for each window but the panel's.
    void take_scenes();

    // These can wait for the display, so the lock must not be held.
    /// Opens, moves and closes windows. Gives true if the panel has more to show.
    bool update();
    /// When `update` must next be called, on platform::steady_seconds.
    std::optional<double> due();
    /// The least time from one frame to the next.
    double frame_seconds() const;
    /// Draws the scenes that are new. Gives true if there were any, and so a wait for the display.
    bool draw();
    void measure(double seconds);
    /// Why one of them could not be drawn.
    std::optional<std::string> take_problem();
    void warm_up_shaders(std::span<const scene::Style> expected);

private:
    void arrange(bool throwing);
    void notice_desktop_fullscreen();
    void update_audience();
    void update_overlay(bool throwing);
    void open_overlay(bool see_through);
    void report(std::optional<std::string> problem);
    std::vector<SceneWindow*> scene_windows();

    const Window& panel_;
    server::Service& service_;
    ScreenState& screen_;

    // `update` works on these, and so needs the lock only to fetch them and to hand them back.
    game::Preferences preferences_;
    std::vector<std::string> problems_;
    bool changed_ = false;

    std::vector<Monitor> monitors_;
    bool was_ever_smaller_ = false;
    WindowPlacement placement_;
    std::unique_ptr<AudienceWindow> audience_;
    std::unique_ptr<OverlayWindow> overlay_;
    OverlayTimer overlay_timer_;
    std::optional<double> overlay_due_; ///< The timer's, as of the last `take_scenes`.
    std::string see_through_failure_;   ///< Why a see-through window failed where the desktop allowed one.
    std::optional<platform::ScreenSaverHold> screen_saver_hold_;
};

} // namespace diecast::ui
