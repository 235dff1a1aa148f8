#include "ui/run.hpp"

#include "audio/speaker.hpp"
#include "scene/rehearsal.hpp"
#include "ui/overlay.hpp"
#include "ui/shell/pace.hpp"

#include <algorithm>
#include <iostream>

namespace diecast::ui {
namespace {

constexpr glm::ivec2 first_size{1280, 720};

/// Frames are no closer together than this, even where the display does not hold them back.
constexpr double shortest_frame_seconds = 1.0 / 144;

/// A frame that takes longer, as when a driver compiles its shaders, holds the throw back and does not skip
/// it.
constexpr double longest_frame_seconds = 0.2;

Listeners listeners(audio::Speaker& speaker) {
    return {.hit =
                [&speaker](const table::Hit& hit, const scene::Theme& theme, float volume) {
                    speaker.set_volume(volume);
                    speaker.play(hit.impact, hit.pan, hit.age, theme);
                },
            .announced = [](const dice::Outcome& outcome,
                            const store::Occasion&) { std::cout << outcome.text << '\n'
                                                                << std::flush; },
            .problem = [](const std::string& problem) { std::cerr << "warning: " << problem << '\n'; },
            .wake = Desktop::wake};
}

/// Takes input, moves the state on, and draws, but only when there is something new to draw.
class Loop {
public:
    Loop(Window& window, render::Renderer& renderer, audio::Speaker& speaker, const Options& options)
        : window_(window),
          renderer_(renderer),
          speaker_(speaker),
          font_change_(options.font_change),
          state_(options, listeners(speaker)),
          overlay_(window, state_) {
        fit_window();
        state_.advance(now(), layout_.view);
        if (!options.formula.empty())
            state_.roll();
    }

    void run() {
        while (!window_.closing()) {
            step();
            Desktop::wait_for_events(next_step());
        }
        step();
    }

private:
    double now() const { return Desktop::now() - seconds_held_back_; }

    /// On the desktop's clock. Nothing: only when there is an event.
    std::optional<double> next_step() {
        if (!window_.input().empty()) // Some of GLFW's calls gather events as they go.
            return 0;
        const std::optional<double> due = state_.next_change();
        return due ? std::optional{*due + seconds_held_back_ + shortest_frame_seconds} : std::nullopt;
    }

    void fit_window() {
        const glm::ivec2 size = window_.minimised() ? layout_.view.size : window_.size();
        layout_ = lay_out(size, window_.content_scale(), font_change_);
        overlay_.set_layout(layout_);
    }

    void step() {
        fit_window();
        // The table's clock is right before any input asks something of it.
        bool changed = state_.advance(now(), layout_.view);
        while (const std::optional<Input> input = window_.input().pop()) {
            overlay_.handle(*input);
            changed = true;
        }
        changed = state_.advance(now(), layout_.view) || changed;
        if (!window_.minimised())
            draw_if(changed);
        if (state_.throwing())
            return;
        speaker_.rest();
        rehearse();
    }

    /// Draws what is never presented: each real frame fills the whole window again.
    void rehearse() {
        if (!drawn_ || rehearsed_ == drawn_->theme.material)
            return;
        rehearsed_ = drawn_->theme.material;
        const scene::Scene scene = scene::rehearsal_of(*drawn_);
        renderer_.draw(scene, render::Quality::full);
        renderer_.draw(scene, render::Quality::fast);
        render::Renderer::finish();
    }

    void draw_if(bool changed) {
        scene::Scene scene = state_.scene();
        const bool scene_changed = scene != drawn_;
        const bool moving = state_.throwing();
        if (!changed && !scene_changed && moving == was_moving_)
            return;
        const double start = Desktop::now();
        renderer_.draw(scene, pace_.quality(moving));
        overlay_.draw();
        window_.present();
        const double seconds = Desktop::now() - start;
        seconds_held_back_ += std::max(0.0, seconds - longest_frame_seconds);
        if (moving && scene_changed)
            pace_.measure(seconds);
        overlay_.write_census();
        drawn_ = std::move(scene);
        was_moving_ = moving;
    }

    Window& window_;
    render::Renderer& renderer_;
    audio::Speaker& speaker_;
    int font_change_;
    State state_;
    Overlay overlay_;
    Layout layout_;
    Pace pace_;
    std::optional<scene::Scene> drawn_;
    std::optional<scene::Material> rehearsed_;
    bool was_moving_ = false;
    double seconds_held_back_ = 0;
};

} // namespace

Status run(const Options& options) {
    audio::Speaker speaker = audio::Speaker::open();
    const auto desktop = Desktop::connect();
    if (!desktop)
        return desktop.error();
    Result<Window> window = Window::open("Diecast", first_size);
    if (!window)
        return window.error();
    Result<render::Renderer> renderer = render::Renderer::create();
    if (!renderer)
        return renderer.error();
    Loop{*window, *renderer, speaker, options}.run();
    return Done{};
}

} // namespace diecast::ui
