#include "ui/handling/targets.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace diecast::ui {
namespace {

float area_in_common(const scene::Rect& a, const scene::Rect& b) {
    return std::max(0.f, std::min(a.right, b.right) - std::max(a.left, b.left)) *
           std::max(0.f, std::min(a.bottom, b.bottom) - std::max(a.top, b.top));
}

} // namespace

std::vector<Target> targets_in(const scene::Scene& scene, std::span<const std::int64_t> rolls) {
    const scene::Camera camera = scene::camera_for(scene.frame.tray, scene.view);
    std::vector<Target> targets;
    for (const scene::DieInFrame& die : scene.frame.dice) {
        if (std::ranges::count(rolls, die.roll) > 0)
            targets.push_back({die.roll, die.piece.die, scene::screen_box(camera, die), die.piece.label});
    }
    const float pixels_to_the_unit = camera.to_pixels({1, 0, 0}).x - camera.to_pixels({}).x;
    const glm::vec2 half = scene::tag_size(scene.frame.tray) * camera.tag_scale * pixels_to_the_unit / 2.f;
    for (const scene::Tag& tag : scene.tags) {
        const glm::vec2 middle = camera.to_pixels({tag.place, 0});
        const scene::Rect box{middle.x - half.x, middle.y - half.y, middle.x + half.x, middle.y + half.y};
        if (std::ranges::count(rolls, tag.roll) > 0)
            targets.push_back({tag.roll, std::nullopt, box, tag.summary.total});
    }
    return targets;
}

const Target* target_at(std::span<const Target> targets, glm::vec2 point) {
    const auto distance = [&](const Target& target) { return glm::distance(point, target.box.centre()); };
    const auto holds = [&](const Target& target) {
        const scene::Rect& box = target.box;
        return target.die ? distance(target) <= target.radius()
                          : point.x >= box.left && point.x <= box.right && point.y >= box.top &&
                                point.y <= box.bottom;
    };
    const auto rank = [&](const Target& target) { return std::pair{!target.die, distance(target)}; };
    const Target* best = nullptr;
    for (const Target& target : targets) {
        if (holds(target) && (best == nullptr || rank(target) < rank(*best)))
            best = &target;
    }
    return best;
}

scene::Rect room_beside_cards(const scene::View& view) {
    const float bottom = scene::card_area(view).top;
    if (!view.four_sided)
        return {view.free.left, view.free.top, view.free.right, bottom};
    return {scene::card_area(view, 3).right, scene::card_area(view, 2).bottom, scene::card_area(view, 1).left,
            bottom};
}

scene::Rect clearest_place(glm::vec2 size, const scene::Rect& room, std::span<const Obstacle> obstacles,
                           glm::vec2 wanted) {
    constexpr int columns = 8;
    constexpr int rows = 24;
    const glm::vec2 first{room.left, room.top};
    const glm::vec2 last = glm::max(first, glm::vec2{room.right, room.bottom} - size);
    const auto place_at = [&](glm::vec2 corner) {
        corner = glm::round(glm::clamp(corner, first, last));
        return scene::Rect{corner.x, corner.y, corner.x + size.x, corner.y + size.y};
    };
    const auto cost_of = [&](const scene::Rect& place) {
        float cost = 0;
        for (const Obstacle& obstacle : obstacles)
            cost += obstacle.cost * area_in_common(place, obstacle.box);
        return std::pair{cost, glm::distance(glm::vec2{place.left, place.top}, wanted)};
    };
    scene::Rect best = place_at(wanted);
    auto least = cost_of(best);
    if (least.first == 0)
        return best;
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            const glm::vec2 share = glm::vec2(column, row) / glm::vec2(columns, rows);
            const scene::Rect place = place_at(glm::mix(first, last, share));
            if (const auto cost = cost_of(place); cost < least) {
                best = place;
                least = cost;
            }
        }
    }
    return best;
}

} // namespace diecast::ui
