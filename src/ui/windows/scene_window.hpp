// Drawing a window's scenes: only when they change, and at the quality that the machine can keep up.
#pragma once

#include "render/renderer.hpp"
#include "ui/windows/window.hpp"

#include <utility>
#include <vector>

namespace diecast::ui {

/// Chooses how well to draw, so that moving dice get 30 frames a second where full quality cannot give that.
/// A frame's time includes the wait for the display, so the lower quality is kept only if it proves quicker.
class AdaptiveQuality {
public:
    render::Quality quality(bool moving) const;

    /// Records how long a frame of moving dice took, at the quality that was chosen for it.
    void measure(double seconds);

private:
    void measure_full(double seconds);
    void measure_fast(double seconds);

    bool fast_ = false;
    double allowed_seconds_ = 1.0 / 45; ///< A frame that takes longer is slow.
    std::vector<double> slow_;  ///< At full quality: the slow frames, less one for each quick one since.
    std::vector<double> trial_; ///< The first frames at the lower quality.
    int fast_frames_ = 0;
    int retries_ = 0; ///< How often full quality has been tried again.
};

/// Draws one window's scenes, and remembers the last. Its OpenGL context must be current.
class SceneRenderer {
public:
    explicit SceneRenderer(render::Renderer renderer) : renderer_(std::move(renderer)) {}

    /// Whether the window would look any different for a `draw`.
    bool outdated(const scene::Scene& scene, bool moving) const;
    /// What the driver cannot draw is drawn more coarsely, or more plainly. Failing that, the window says
    /// why.
    void draw(scene::Scene scene, bool moving);
    /// Why drawing failed. It is given once, until drawing has worked again.
    std::optional<std::string> take_problem() { return std::exchange(problem_, std::nullopt); }

    /// Records how long the last frame took, in all windows together.
    void measure(double seconds);

    /// Has the driver compile, off screen, what the next throw will need. Call it while nothing moves.
    void warm_up_shaders(std::span<const scene::Style> expected);
    bool needs_warm_up(std::span<const scene::Style> expected) const {
        return drawn_ && warmed_up_ != wanted_shaders(*drawn_, expected);
    }

private:
    using Shaders = std::pair<std::vector<std::string>, scene::Effects>;
    static Shaders wanted_shaders(const scene::Scene& scene, std::span<const scene::Style> expected);

    render::Renderer renderer_;
    AdaptiveQuality adaptive_;
    std::optional<scene::Scene> drawn_;
    std::optional<Shaders> warmed_up_;
    render::Quality quality_ = render::Quality::full;
    bool dice_moved_ = false;
    std::size_t fallback_ = 0; ///< How many ways of drawing have failed.
    std::string cause_;
    std::optional<std::string> problem_;
};

inline constexpr glm::ivec2 scene_window_size{960, 540};

/// A window that shows scenes and has no controls. Every call leaves the current OpenGL context as it was.
class SceneWindow {
public:
    /// It is hidden at first.
    static Result<std::unique_ptr<SceneWindow>> open(const char* title, glm::ivec2 size, WindowKind kind);
    SceneWindow(const SceneWindow&) = delete;
    SceneWindow& operator=(const SceneWindow&) = delete;
    ~SceneWindow();

    const Window& window() const { return window_; }

    /// Takes the next thing that was done to the window.
    std::optional<Input> next_input();
    bool has_input() { return !window_.input().empty(); }

    /// Chooses what the next `draw` draws. It makes no call to the display.
    void set_scene(scene::Scene scene, bool moving);
    /// Draws and presents, if there is anything new. Gives true if so.
    bool draw(bool wait_for_display);
    void measure(double seconds) { renderer_->measure(seconds); }
    std::optional<std::string> take_problem() { return renderer_->take_problem(); }
    void warm_up_shaders(std::span<const scene::Style> expected);

private:
    SceneWindow(Window window, render::Renderer renderer)
        : window_(std::move(window)), renderer_(std::move(renderer)) {}

    Window window_;
    std::optional<SceneRenderer>
        renderer_; ///< Optional only so that it is freed while its context is current.
    std::optional<scene::Scene> next_;
    bool moving_ = false;
    bool exposed_ = false;
};

} // namespace diecast::ui
