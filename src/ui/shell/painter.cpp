#include "ui/shell/painter.hpp"

#include "scene/rehearsal.hpp"

#include <utility>

namespace diecast::ui {

bool Painter::outdated(const scene::Scene& scene, bool moving) const {
    return scene != drawn_ || (!moving && quality_ != render::Quality::full);
}

void Painter::draw(scene::Scene scene, bool moving) {
    quality_ = pace_.quality(moving);
    dice_moved_ = moving && scene != drawn_;
    renderer_.draw(scene, quality_);
    drawn_ = std::move(scene);
}

void Painter::measure(double seconds) {
    if (std::exchange(dice_moved_, false))
        pace_.measure(seconds);
}

void Painter::rehearse() {
    if (!needs_rehearsal())
        return;
    rehearsed_ = drawn_->theme.material;
    // This is never presented: each real frame fills the whole window again.
    const scene::Scene scene = scene::rehearsal_of(*drawn_);
    renderer_.draw(scene, render::Quality::full);
    renderer_.draw(scene, render::Quality::fast);
    render::Renderer::finish();
}

} // namespace diecast::ui
