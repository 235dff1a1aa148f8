#include "ui/shell/stage.hpp"

namespace diecast::ui {

Result<std::unique_ptr<Stage>> Stage::open(const char* title, glm::ivec2 size, WindowKind kind) {
    const ContextScope scope;
    Result<Window> window = Window::open(title, size, kind);
    if (!window)
        return window.error();
    Result<render::Renderer> renderer = render::Renderer::create();
    if (!renderer)
        return renderer.error();
    return std::unique_ptr<Stage>{new Stage{*std::move(window), *std::move(renderer)}};
}

Stage::~Stage() {
    const ContextScope scope{window_};
    painter_.reset();
}

std::optional<Input> Stage::next_input() {
    std::optional<Input> input = window_.input().pop();
    exposed_ = exposed_ || (input && std::holds_alternative<Exposed>(*input));
    return input;
}

bool Stage::draw(scene::Scene scene, bool moving, bool wait_for_display) {
    const bool outdated = exposed_ || painter_->outdated(scene, moving);
    if (!outdated || window_.minimised())
        return false;
    exposed_ = false;
    const ContextScope scope{window_};
    painter_->draw(std::move(scene), moving);
    window_.present(wait_for_display);
    return true;
}

void Stage::rehearse() {
    if (!painter_->needs_rehearsal())
        return;
    const ContextScope scope{window_};
    painter_->rehearse();
}

} // namespace diecast::ui
