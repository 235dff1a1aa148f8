#include "scene/view.hpp"

#include "scene/camera.hpp"

#include <algorithm>
#include <cmath>

namespace diecast::scene {
namespace {

float shorter_side(const Rect& rect) {
    return std::max(1.f, std::min(rect.width(), rect.height()));
}

float band_of(const View& view) {
    return std::round(std::min((view.four_sided ? 0.13f : 0.165f) * view.text_scale, 0.3f) *
                      shorter_side(view.free));
}

} // namespace

Rect card_area(const View& view) {
    return card_area(view, 0);
}

Rect card_area(const View& view, int quarter_turns) {
    const Rect& free = view.free;
    const float band = band_of(view);
    switch (quarter_turns) {
    case 1: return {free.right - band, free.top + band, free.right, free.bottom - band};
    case 2: return {free.left, free.top, free.right, free.top + band};
    case 3: return {free.left, free.top + band, free.left + band, free.bottom - band};
    default: return {free.left, free.bottom - band, free.right, free.bottom};
    }
}

Rect tray_area(const View& view) {
    const Rect& free = view.free;
    const float margin = view.four_sided ? band_of(view) : 0.028f * shorter_side(free);
    const float left = free.left + margin;
    const float top = free.top + margin;
    return {left, top, std::max(left + 1, free.right - margin), std::max(top + 1, card_area(view).top)};
}

float tray_aspect(const View& view) {
    const Rect area = tray_area(view);
    const float rim = rim_gap + rim_width;
    const float rims = shorter_side(area) * rim / (1 + rim);
    return std::clamp((area.width() - rims) / (area.height() - rims), 0.4f, 4.5f);
}

} // namespace diecast::scene
