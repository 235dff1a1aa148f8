#include "ui/windows/scene_window.hpp"

#include "render/message.hpp"
#include "scene/scene.hpp"
#include "scene/shading.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace diecast::ui {
namespace {

/// With fewer, one late frame would lower the quality. With more, a slow machine would stutter
/// through a whole throw.
constexpr std::size_t slow_frames_to_step_down = 3;

/// The median of this many frames at the lower quality must take at most this share of a slow frame's time.
constexpr std::size_t trial_frames = 9;
constexpr double worthwhile_share = 0.85;

/// No display is slower than a television at 24 Hz, so a longer frame is not waiting for the display.
constexpr double longest_refresh_seconds = 1.0 / 23;

/// A machine may only have been busy, so full quality is tried again after a few throws. The wait doubles
/// each time, up to 32 times this, so that a slow machine seldom stutters for it.
constexpr int frames_before_retry = 300;
constexpr int most_doublings = 5;

struct Fallback {
    bool plain = false;
    bool coarse = false;
    const char* remark = "";
};

/// The ways to draw a scene, in the order that they are tried.
constexpr std::array fallbacks{
    Fallback{}, Fallback{.coarse = true, .remark = " The dice are drawn more coarsely instead."},
    Fallback{.plain = true, .remark = " The table is drawn plainly instead."},
    Fallback{.plain = true, .coarse = true, .remark = " The table is drawn plainly instead."}};
constexpr const char* no_table_remark = " Diecast cannot draw the table, but its rolls still count. Update "
                                        "the graphics driver, or run 'diecast doctor'.";

/// The same faces and colours, with the fewest and simplest shaders.
scene::Scene plainest(scene::Scene scene) {
    scene.theme.surface = scene::Surface::felt;
    scene.theme.surface_image = nullptr;
    scene.effects = {scene::Effect::none, scene::Effect::none};
    for (scene::DieInFrame& die : scene.frame.dice) {
        die.style.material = scene::Material::plain;
        die.style.pattern = scene::Pattern::none;
        die.style.glowing_ink = false;
    }
    return scene;
}

} // namespace

render::Quality AdaptiveQuality::quality(bool moving) const {
    return moving && fast_ ? render::Quality::fast : render::Quality::full;
}

void AdaptiveQuality::measure(double seconds) {
    fast_ ? measure_fast(seconds) : measure_full(seconds);
}

void AdaptiveQuality::measure_full(double seconds) {
    if (seconds > allowed_seconds_)
        slow_.push_back(seconds);
    else if (!slow_.empty())
        slow_.pop_back();
    fast_ = slow_.size() >= slow_frames_to_step_down;
}

void AdaptiveQuality::measure_fast(double seconds) {
    if (trial_.size() < trial_frames)
        trial_.push_back(seconds);
    if (std::cmp_equal(++fast_frames_, trial_frames)) {
        std::ranges::sort(trial_);
        const double median = trial_[trial_frames / 2];
        if (median > worthwhile_share * std::ranges::min(slow_) && median < longest_refresh_seconds) {
            // The display sets the pace. From now on, a frame is slow only if it misses a refresh.
            allowed_seconds_ = 1.5 * median;
            fast_ = false;
        }
    } else if (fast_frames_ == frames_before_retry << retries_) {
        retries_ = std::min(retries_ + 1, most_doublings);
        fast_ = false;
    }
    if (fast_)
        return;
    slow_.clear();
    trial_.clear();
    fast_frames_ = 0;
}

bool SceneRenderer::outdated(const scene::Scene& scene, bool moving) const {
    if (moving && drawn_ && fallback_ == fallbacks.size())
        return scene.view.size != drawn_->view.size;
    return scene != drawn_ || (!moving && quality_ != render::Quality::full);
}

void SceneRenderer::draw(scene::Scene scene, bool moving) {
    quality_ = adaptive_.quality(moving);
    dice_moved_ = moving && scene != drawn_;
    // A failure can be slow, so what has failed is tried again only when the dice are still.
    const std::size_t before = std::exchange(fallback_, moving ? fallback_ : 0);
    for (; fallback_ < fallbacks.size(); ++fallback_) {
        const Fallback& way = fallbacks.at(fallback_);
        const render::Quality quality = way.coarse ? render::Quality::fast : quality_;
        const Status drawn =
            way.plain ? renderer_.draw(plainest(scene), quality) : renderer_.draw(scene, quality);
        if (drawn)
            break;
        cause_ = drawn.error().message;
    }
    const bool has_table = fallback_ < fallbacks.size();
    const auto problem = [&] {
        return cause_ + (has_table ? fallbacks.at(fallback_).remark : no_table_remark);
    };
    if (!has_table)
        render::draw_message(problem(), scene.view);
    if (fallback_ > before)
        problem_ = problem();
    drawn_ = std::move(scene);
}

void SceneRenderer::measure(double seconds) {
    if (std::exchange(dice_moved_, false))
        adaptive_.measure(seconds);
}

SceneRenderer::Shaders SceneRenderer::wanted_shaders(const scene::Scene& scene,
                                                     std::span<const scene::Style> expected) {
    Shaders wanted{{scene::variant_of(scene.theme.dice)}, scene.effects};
    std::ranges::transform(expected, std::back_inserter(wanted.first), scene::variant_of);
    return wanted;
}

void SceneRenderer::warm_up_shaders(std::span<const scene::Style> expected) {
    if (!drawn_ || !needs_warm_up(expected))
        return;
    warmed_up_ = wanted_shaders(*drawn_, expected);
    // This is never presented: each real frame fills the whole window again.
    scene::Scene scene = scene::warm_up_scene(*drawn_, expected);
    // The scene has a fumble. A critical and a close-up need shaders of their own.
    scene.frame.dice.front().piece.critical = dice::Critical::success;
    scene.view.crop.share = 0.5f;
    // A failure is reported by the real frame that meets it.
    std::ignore = renderer_.draw(scene, render::Quality::full);
    std::ignore = renderer_.draw(scene, render::Quality::fast);
    render::Renderer::finish();
}

Result<std::unique_ptr<SceneWindow>> SceneWindow::open(const char* title, glm::ivec2 size, WindowKind kind) {
    const ContextScope scope;
    Result<Window> window = Window::open(title, size, kind);
    if (!window)
        return window.error();
    Result<render::Renderer> renderer = render::Renderer::create();
    if (!renderer)
        return renderer.error();
    return std::unique_ptr<SceneWindow>{new SceneWindow{*std::move(window), *std::move(renderer)}};
}

SceneWindow::~SceneWindow() {
    const ContextScope scope{window_};
    renderer_.reset();
}

std::optional<Input> SceneWindow::next_input() {
    std::optional<Input> input = window_.input().pop();
    exposed_ = exposed_ || (input && std::holds_alternative<Exposed>(*input));
    return input;
}

void SceneWindow::set_scene(scene::Scene scene, bool moving) {
    next_ = std::move(scene);
    moving_ = moving;
}

bool SceneWindow::draw(bool wait_for_display) {
    std::optional<scene::Scene> scene = std::exchange(next_, std::nullopt);
    if (!scene || !(exposed_ || renderer_->outdated(*scene, moving_)) || window_.minimised())
        return false;
    exposed_ = false;
    const ContextScope scope{window_};
    renderer_->draw(*std::move(scene), moving_);
    window_.present(wait_for_display);
    return true;
}

void SceneWindow::warm_up_shaders(std::span<const scene::Style> expected) {
    if (!renderer_->needs_warm_up(expected))
        return;
    const ContextScope scope{window_};
    renderer_->warm_up_shaders(expected);
}

} // namespace diecast::ui
