#include "scene/camera.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace diecast::scene {
namespace {

float shorter_side(const Rect& rect) {
    return std::max(1.f, std::min(rect.width(), rect.height()));
}

float band_of(const View& view) {
    return std::round(std::min((view.four_sided ? 0.13f : 0.165f) * view.text_scale, 0.3f) *
                      shorter_side(view.free));
}

/// What the cards' bands and the margins leave.
Rect above_card(const View& view) {
    const Rect& free = view.free;
    const float margin = view.four_sided ? band_of(view) : 0.028f * shorter_side(free);
    const float left = free.left + margin;
    const float top = free.top + margin;
    return {left, top, std::max(left + 1, free.right - margin), std::max(top + 1, card_area(view).top)};
}

/// From straight down, in radians. Any more, and a d20's front face looks more like its top than the top
/// does.
constexpr float tilt = 0.23f;
/// In half-diagonals of the tray. Nearer, and dice in the corners are seen too much from the side.
constexpr float eye_distance = 3.6f;

template <typename Project>
Rect bounds(const std::vector<glm::vec3>& points, Project project) {
    glm::vec2 low{std::numeric_limits<float>::max()};
    glm::vec2 high = -low;
    for (const glm::vec3 point : points) {
        low = glm::min(low, project(point));
        high = glm::max(high, project(point));
    }
    return {low.x, low.y, high.x, high.y};
}

std::vector<glm::vec3> outer_corners(physics::Tray tray) {
    const float unit = tray_unit(tray);
    const glm::vec2 half = glm::vec2(tray.half_width, tray.half_depth) + (rim_gap + rim_width) * unit;
    const float top = rim_height * unit;
    return {{-half, top}, {half, top}, {half.x, -half.y, top}, {-half.x, half.y, top}};
}

glm::vec2 project(const glm::mat4& to_clip, glm::vec3 point) {
    const glm::vec4 clip = to_clip * glm::vec4(point, 1);
    return glm::vec2(clip) / clip.w;
}

/// Scales and shifts the picture so that `drawn`, in clip space, fills `area` as far as its shape allows.
glm::mat4 fit(Rect drawn, Rect area, glm::vec2 size) {
    const glm::vec2 scale = 2 * std::min(area.width() / drawn.width(), area.height() / drawn.height()) / size;
    const glm::vec2 centre = (area.centre() / size * 2.f - 1.f) * glm::vec2(1, -1);
    return glm::scale(glm::translate(glm::mat4(1), {centre - scale * drawn.centre(), 0}), {scale, 1});
}

struct Perspective {
    glm::vec3 eye;
    glm::mat4 projection;
    Rect drawn; ///< Where that puts the tray.
};

Perspective perspective_of(physics::Tray tray) {
    const float range = eye_distance * std::hypot(tray.half_width, tray.half_depth);
    const glm::vec3 eye = range * glm::vec3(0, -std::sin(tilt), std::cos(tilt));
    const glm::mat4 projection = glm::perspective(1.f, 1.f, range / 10, range * 2) *
                                 glm::lookAt(eye, glm::vec3(0), glm::vec3(0, 1, 0));
    const Rect drawn =
        bounds(outer_corners(tray), [&](glm::vec3 point) { return project(projection, point); });
    return {eye, projection, drawn};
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

Rect list_area(const View& view) {
    const Rect all = above_card(view);
    if (!view.with_list)
        return {all.right, all.top, all.right, all.bottom};
    const float wanted = 0.27f * shorter_side(view.free) * view.text_scale;
    if (all.height() > 1.15f * all.width())
        return {all.left, all.top, all.right, all.top + std::round(std::min(wanted, 0.3f * all.height()))};
    return {all.right - std::round(std::min(wanted, 0.3f * all.width())), all.top, all.right, all.bottom};
}

Rect tray_area(const View& view) {
    Rect area = above_card(view);
    const Rect list = list_area(view);
    const float gap = view.with_list ? 0.02f * shorter_side(view.free) : 0;
    if (list.left > area.left)
        area.right = std::max(area.left + 1, list.left - gap);
    else
        area.top = std::min(area.bottom - 1, list.bottom + gap);
    return area;
}

float tray_aspect(const View& view) {
    const Rect area = tray_area(view);
    const float rim = rim_gap + rim_width;
    const float rims = shorter_side(area) * rim / (1 + rim);
    return std::clamp((area.width() - rims) / (area.height() - rims), 0.4f, 4.5f);
}

float tray_unit(physics::Tray tray) {
    return std::min(tray.half_width, tray.half_depth);
}

glm::vec2 Camera::to_pixels(glm::vec3 point) const {
    return (project(to_clip, point) * glm::vec2(1, -1) + 1.f) / 2.f * size;
}

Camera camera_for(physics::Tray tray, const View& view) {
    const Perspective perspective = perspective_of(tray);
    const Rect area = tray_area(view);
    const glm::vec2 growth = glm::vec2(area.width(), area.height()) * (view.crop.zoom - 1) / 2.f;
    const glm::vec2 low = glm::vec2(area.left, area.top) + view.crop.shift - growth;
    const glm::vec2 high = glm::vec2(area.right, area.bottom) + view.crop.shift + growth;
    return {perspective.eye,
            fit(perspective.drawn, {low.x, low.y, high.x, high.y}, view.size) * perspective.projection,
            view.size, std::pow(view.crop.zoom, -0.7f)};
}

UnitCamera unit_camera_for(physics::Tray tray) {
    const Perspective perspective = perspective_of(tray);
    const glm::vec2 size{perspective.drawn.width(), perspective.drawn.height()};
    return {perspective.eye, fit(perspective.drawn, {0, 0, size.x, size.y}, size) * perspective.projection,
            size.x / size.y};
}

Rect screen_box(const Camera& camera, const DieInFrame& die) {
    return bounds(die.piece.solid().vertices, [&](glm::vec3 vertex) {
        return camera.to_pixels(die.pose.position + die.pose.orientation * (vertex * die.scale));
    });
}

} // namespace diecast::scene
