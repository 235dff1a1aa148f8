#pragma once

#include "ui/shell/placer.hpp"
#include "ui/shell/stage.hpp"
#include "ui/state/state.hpp"

namespace diecast::ui {

/// The window with no controls, for a television. Every call leaves the panel's OpenGL context current.
class Audience {
public:
    static Result<std::unique_ptr<Audience>> open(const Window& panel, State& state);
    Audience(const Audience&) = delete;
    Audience& operator=(const Audience&) = delete;
    ~Audience();

    /// Acts on what was done to the window. Gives true if that changed a preference.
    bool take_input();
    /// Gives a message if it cannot go where the preferences say.
    std::optional<std::string> place(const std::vector<Monitor>& monitors);
    /// Shapes the tray for this window.
    void fit();

    /// Draws and presents, if there is anything new. Gives true if so: it has then waited for the display.
    bool draw();
    Stage& stage() { return *stage_; }

    bool fullscreen() const { return window_.fullscreen(); }
    /// When it next has something to do, on the desktop's clock.
    std::optional<double> due() { return stage_->has_input() ? 0 : placer_.due(); }

private:
    Audience(const Window& panel, State& state, std::unique_ptr<Stage> stage);

    bool asks_for_fullscreen(const Input& input);
    void toggle_fullscreen();

    const Window& panel_;
    State& state_;
    std::unique_ptr<Stage> stage_;
    const Window& window_;
    Placer placer_;
    scene::View view_;
    std::optional<double> last_click_;
    double returns_keyboard_until_ = 0;
    bool toggled_ = false; ///< From within the window, since it was last placed.
};

} // namespace diecast::ui
