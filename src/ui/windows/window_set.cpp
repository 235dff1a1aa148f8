#include "ui/windows/window_set.hpp"

#include "platform/clock.hpp"

#include <algorithm>
#include <utility>

namespace diecast::ui {
namespace {

WindowPlacement::Lock lock_of(server::Service& service) {
    return [&service] { return service.lock(); };
}

} // namespace

WindowSet::WindowSet(const Window& panel, server::Service& service, ScreenState& screen)
    : panel_(panel),
      service_(service),
      screen_(screen),
      placement_(panel, service.game.store, lock_of(service), {.key = "window"}),
      overlay_timer_(service.game) {
    update();
    panel.focus();
    // The panel has come to the front with the keyboard. Only a full screen is meant to hide the audience.
    if (audience_ && !preferences_.fullscreen && !preferences_.audience_fullscreen)
        audience_->window().window().raise();
}

void WindowSet::describe_views(const scene::View& panel_view) const {
    game::Views& views = service_.game.views;
    const bool audience_moves = !screen_.audience_is_still();
    views.main = audience_ ? audience_->view() : panel_view;
    views.screens_move = !screen_.reduced_motion() || (audience_ && audience_moves);
    views.overlay_moves = overlay_ && audience_moves;
}

void WindowSet::take_scenes() {
    const game::Game& game = service_.game;
    const table::Viewer viewer = screen_.audience_viewer();
    const bool moving = game.table.animating() && !viewer.still;
    if (audience_)
        audience_->window().set_scene(game.scene_for(audience_->view(), viewer), moving);
    if (overlay_) {
        overlay_timer_.advance(platform::steady_seconds());
        scene::Scene scene = overlay_scene(game, viewer, overlay_->size(), overlay_->see_through());
        overlay_timer_.remove_expired(scene);
        overlay_->window().set_scene(std::move(scene), moving);
    } else {
        overlay_timer_.restart();
    }
    overlay_due_ = overlay_timer_.due();
}

bool WindowSet::update() {
    game::Game& game = service_.game;
    auto lock = service_.lock();
    preferences_ = game.preferences;
    const bool throwing = game.rolls.busy();

    lock.unlock();
    arrange(throwing);
    lock.lock();

    for (const auto flag :
         {&game::Preferences::audience, &game::Preferences::audience_fullscreen, &game::Preferences::overlay})
        changed_ =
            std::exchange(game.preferences.*flag, preferences_.*flag) != preferences_.*flag || changed_;
    for (const std::string& problem : std::exchange(problems_, {}))
        game.report(problem);
    return std::exchange(changed_, false);
}

void WindowSet::arrange(bool throwing) {
    // Measuring takes several round trips, so it waits while dice fly, unless a monitor has gone.
    if (!throwing || Desktop::monitor_names().size() != monitors_.size()) {
        const std::vector<Monitor> before = std::exchange(monitors_, Desktop::monitors());
        changed_ = changed_ || before != monitors_;
    }
    report(placement_.update({preferences_.fullscreen, preferences_.monitor}, monitors_));
    notice_desktop_fullscreen();
    update_audience();
    update_overlay(throwing);

    if (!panel_.fullscreen() && !(audience_ && audience_->window().window().fullscreen()))
        screen_saver_hold_.reset();
    else if (!screen_saver_hold_)
        screen_saver_hold_.emplace();
}

/// GLFW is not told when the desktop makes a window full screen, so that is known by its having grown to the
/// size of a monitor.
void WindowSet::notice_desktop_fullscreen() {
    const glm::ivec2 size = panel_.size();
    const bool fills =
        std::ranges::any_of(monitors_, [&](const Monitor& monitor) { return monitor.whole.size == size; });
    was_ever_smaller_ = was_ever_smaller_ || !fills;
    const bool filled = fills && was_ever_smaller_;
    changed_ = std::exchange(screen_.desktop.made_panel_fill_screen, filled) != filled || changed_;
}

void WindowSet::update_audience() {
    if (audience_)
        audience_->take_input(preferences_);
    if (!preferences_.audience) {
        audience_.reset();
        return;
    }
    if (!audience_) {
        auto opened = SceneWindow::open("Diecast audience", scene_window_size, WindowKind::ordinary);
        if (!opened) {
            preferences_.audience = false;
            report("The audience window cannot be opened. " + opened.error().message);
            return;
        }
        audience_ = std::make_unique<AudienceWindow>(panel_, service_.game.store, lock_of(service_),
                                                     *std::move(opened));
    }
    report(audience_->place(preferences_, monitors_));
}

/// A compositor may stop at any time, and would leave a black window over the desktop, so this keeps asking.
void WindowSet::update_overlay(bool throwing) {
    if (overlay_)
        overlay_->take_input(preferences_, throwing);
    if (!throwing || (preferences_.overlay && !overlay_)) {
        const std::string obstacle = overlay_obstacle().value_or(see_through_failure_);
        changed_ = std::exchange(screen_.desktop.overlay_obstacle, obstacle) != obstacle || changed_;
    }
    const bool see_through = !preferences_.overlay_key && screen_.desktop.overlay_obstacle.empty();
    if (!preferences_.overlay || (overlay_ && overlay_->see_through() != see_through))
        overlay_.reset();
    if (preferences_.overlay && !overlay_) {
        open_overlay(see_through);
        changed_ = true;
    }
    if (overlay_)
        report(overlay_->place(preferences_.overlay_monitor, monitors_));
}

void WindowSet::open_overlay(bool see_through) {
    constexpr const char* title = "Diecast overlay"; // OBS finds the window by this on every later run.
    auto opened = SceneWindow::open(title, scene_window_size,
                                    see_through ? WindowKind::click_through : WindowKind::unfocused);
    if (!opened && see_through) {
        see_through_failure_ = screen_.desktop.overlay_obstacle = opened.error().message;
        see_through = false;
        opened = SceneWindow::open(title, scene_window_size, WindowKind::unfocused);
    }
    if (!opened) {
        preferences_.overlay = false;
        report("The overlay window cannot be opened. " + opened.error().message);
        return;
    }
    overlay_ = std::make_unique<OverlayWindow>(panel_, service_.game.store, lock_of(service_),
                                               *std::move(opened), see_through);
    if (see_through || preferences_.overlay_key)
        return;
    report("The overlay window cannot be see-through, as " + screen_.desktop.overlay_obstacle +
           ". It is green instead, for a Chroma Key filter. The Stream page has other colours.");
    // A new window opens on top, where it could hide those words.
    const bool in_front = panel_.focused();
    report(overlay_->place(preferences_.overlay_monitor, monitors_));
    if (in_front && hides_controls(overlay_->window().window().area(), panel_.area()))
        panel_.focus();
}

void WindowSet::report(std::optional<std::string> problem) {
    if (problem)
        problems_.push_back(*std::move(problem));
}

std::optional<double> WindowSet::due() {
    return earlier(
        earlier(placement_.due(), overlay_due_),
        earlier(audience_ ? audience_->due() : std::nullopt, overlay_ ? overlay_->due() : std::nullopt));
}

double WindowSet::frame_seconds() const {
    // Where a swap waits for the display, this only keeps a driver that ignores that from spinning.
    int rate = Desktop::may_wait_for_display() ? 144 : 60;
    for (const Monitor& monitor : monitors_)
        rate = std::max(rate, monitor.refresh_rate);
    return 1.0 / rate;
}

bool WindowSet::draw() {
    // Only one window waits for the display: two waits would halve the frame rate.
    bool waited = false;
    for (SceneWindow* window : scene_windows())
        waited = window->draw(!waited) || waited;
    return waited;
}

void WindowSet::measure(double seconds) {
    for (SceneWindow* window : scene_windows())
        window->measure(seconds);
}

std::optional<std::string> WindowSet::take_problem() {
    for (SceneWindow* window : scene_windows()) {
        if (std::optional<std::string> problem = window->take_problem())
            return problem;
    }
    return std::nullopt;
}

void WindowSet::warm_up_shaders(std::span<const scene::Style> expected) {
    for (SceneWindow* window : scene_windows())
        window->warm_up_shaders(expected);
}

std::vector<SceneWindow*> WindowSet::scene_windows() {
    std::vector<SceneWindow*> open;
    if (audience_)
        open.push_back(&audience_->window());
    if (overlay_)
        open.push_back(&overlay_->window());
    return open;
}

} // namespace diecast::ui
