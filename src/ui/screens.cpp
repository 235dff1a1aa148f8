#include "ui/screens.hpp"

#include <algorithm>
#include <utility>

namespace diecast::ui {

Screens::Screens(const Window& panel, State& state)
    : panel_(panel), state_(state), placer_(panel, state.store(), {.key = "window"}) {
    update();
    panel.focus();
}

bool Screens::update() {
    // Measuring takes several questions to the display, so it waits while dice fly, unless a monitor has
    // gone.
    bool changed = false;
    if (!state_.throwing() || Desktop::monitor_names().size() != monitors_.size()) {
        const std::vector<Monitor> before = std::exchange(monitors_, Desktop::monitors());
        changed = before != monitors_;
    }
    changed = tell(placer_.update({state_.preferences.fullscreen, state_.preferences.monitor}, monitors_)) ||
              changed;
    changed = notice_desktop_fullscreen() || changed;
    changed = (audience_ && audience_->take_input()) || changed;
    changed = open_or_close_audience() || changed;
    if (audience_) {
        changed = tell(audience_->place(monitors_)) || changed;
        audience_->fit();
    }

    if (!panel_.fullscreen() && !(audience_ && audience_->fullscreen()))
        screen_saver_hold_.reset();
    else if (!screen_saver_hold_)
        screen_saver_hold_.emplace();
    return changed;
}

std::optional<double> Screens::due() {
    return earlier(placer_.due(), audience_ ? audience_->due() : std::nullopt);
}

/// GLFW is not told when the desktop makes a window full screen, so that is known by its having grown to the
/// size of a monitor. Gives true if that has changed.
bool Screens::notice_desktop_fullscreen() {
    const glm::ivec2 size = panel_.size();
    const bool fills =
        std::ranges::any_of(monitors_, [&](const Monitor& monitor) { return monitor.whole.size == size; });
    was_ever_smaller_ = was_ever_smaller_ || !fills;
    const bool filled = fills && was_ever_smaller_;
    return std::exchange(state_.desktop.made_panel_fill_screen, filled) != filled;
}

bool Screens::open_or_close_audience() {
    if (!state_.preferences.audience)
        audience_.reset();
    if (!state_.preferences.audience || audience_)
        return false;
    Result<std::unique_ptr<Audience>> opened = Audience::open(panel_, state_);
    if (opened) {
        audience_ = *std::move(opened);
        return false;
    }
    state_.preferences.audience = false;
    return tell("The audience window cannot be opened. " + opened.error().message);
}

bool Screens::tell(const std::optional<std::string>& problem) {
    if (problem)
        state_.report(*problem);
    return problem.has_value();
}

std::optional<double> earlier(std::optional<double> a, std::optional<double> b) {
    if (a && b)
        return std::min(*a, *b);
    return a ? a : b;
}

} // namespace diecast::ui
