#include "ui/windows/overlay_window.hpp"

#include "platform/click_through.hpp"
#include "platform/clock.hpp"

#include <utility>

namespace diecast::ui {
namespace {

/// A window manager has dealt with a new overlay within this time.
constexpr double overlay_settling_seconds = 2;

} // namespace

std::optional<std::string> overlay_obstacle() {
    const std::optional<platform::ClickThroughObstacle> obstacle = platform::click_through_obstacle();
    if (!obstacle)
        return std::nullopt;
    return obstacle == platform::ClickThroughObstacle::wayland ? "Wayland does not let a window stay on top"
                                                               : "this desktop has no compositor running";
}

OverlayWindow::OverlayWindow(const Window& panel, store::Store& store, WindowPlacement::Lock lock,
                             std::unique_ptr<SceneWindow> window, bool see_through)
    : window_(std::move(window)) {
    if (!see_through)
        placement_.emplace(window_->window(), store, std::move(lock),
                           WindowPlacement::Settings{.key = "overlay_window", .panel = &panel});
}

std::optional<double> OverlayWindow::due() {
    if (window_->has_input())
        return 0;
    if (const double now = platform::steady_seconds(); now < settling_until_)
        return now + overlay_settling_seconds / 10;
    return placement_ ? placement_->due() : std::nullopt;
}

void OverlayWindow::take_input(game::Preferences& preferences, bool throwing) {
    // Some window managers, Openbox among them, let clicks through their own frame only if they are told
    // again once they have settled the window.
    if (see_through() && (!throwing || platform::steady_seconds() < settling_until_))
        platform::let_clicks_through(window_->window().handle());
    while (window_->has_input())
        window_->next_input();
    if (window_->window().closing())
        preferences.overlay = false;
}

std::optional<std::string> OverlayWindow::place(int number, const std::vector<Monitor>& monitors) {
    auto problem = placement_ ? placement_->update({.monitor = number}, monitors) : cover(number, monitors);
    size_ = window_->window().size();
    return problem;
}

std::optional<std::string> OverlayWindow::cover(int number, const std::vector<Monitor>& monitors) {
    if (monitors.empty())
        return std::nullopt;
    // Desktops keep a window off their bars, and take one that hides them for a game in full screen.
    Area area = monitors[monitor_numbered(number, monitors.size()).value_or(0)].usable;
    area.size.y -= platform::overlay_clearance;
    const bool moved = std::exchange(covered_, area) != area;
    if (moved) {
        window_->window().place({area});
        window_->window().show();
        settling_until_ = platform::steady_seconds() + overlay_settling_seconds;
    }
    const bool newly_chosen = std::exchange(monitor_, number) != number;
    return moved || newly_chosen ? missing_monitor_message(number, monitors.size()) : std::nullopt;
}

} // namespace diecast::ui
