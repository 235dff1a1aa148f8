#include "ui/state/idle.hpp"

#include <algorithm>
#include <utility>

namespace diecast::ui {

void Idle::touch() {
    fades_at_.reset();
    opacity_ = 1;
}

bool Idle::advance(double now, Circumstances circumstances) {
    if (!circumstances.may_hide) {
        fades_at_.reset();
        return std::exchange(opacity_, 1.f) != 1;
    }
    fades_at_ = fades_at_.value_or(now + patience_seconds);
    const double late = now - *fades_at_;
    const double faded = circumstances.still && late >= 0 ? 1 : std::clamp(late / fade_seconds, 0.0, 1.0);
    const auto opacity = static_cast<float>(1 - faded);
    return std::exchange(opacity_, opacity) != opacity;
}

std::optional<double> Idle::next_change() const {
    return hidden() ? std::nullopt : fades_at_;
}

} // namespace diecast::ui
