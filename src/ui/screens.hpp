#pragma once

#include "platform/screen_saver.hpp"
#include "ui/audience.hpp"

namespace diecast::ui {

/// Makes the windows follow the preferences: which are open, on which monitors, and whether they fill them.
class Screens {
public:
    /// Shows the windows.
    Screens(const Window& panel, State& state);

    /// Gives true if the panel has more to show.
    bool update();
    /// When `update` must next be called, on the desktop's clock.
    std::optional<double> due();

    /// Null while it is closed.
    Audience* audience() { return audience_.get(); }

private:
    bool open_or_close_audience();
    bool notice_desktop_fullscreen();
    bool tell(const std::optional<std::string>& problem);

    const Window& panel_;
    State& state_;
    std::vector<Monitor> monitors_;
    bool was_ever_smaller_ = false;
    Placer placer_;
    std::unique_ptr<Audience> audience_;
    std::optional<platform::ScreenSaverHold> screen_saver_hold_;
};

/// The earlier of two times, of which nothing means never.
std::optional<double> earlier(std::optional<double> a, std::optional<double> b);

} // namespace diecast::ui
