#include "physics/landing.hpp"

#include <algorithm>
#include <cmath>

namespace diecast::physics {
namespace {

/// A convex polygon seen from above, anticlockwise.
using Outline = std::vector<glm::vec2>;

constexpr glm::vec3 up{0, 0, 1};

glm::vec3 top_direction(const solids::Solid& solid, glm::quat orientation) {
    return orientation * solid.sides[solids::side_up(solid, orientation)].up;
}

glm::vec3 in_tray(const Landed& die, glm::vec3 point) {
    return die.pose.position + die.pose.orientation * point;
}

bool is_left_of(glm::vec2 from, glm::vec2 to, glm::vec2 point) {
    return (to.x - from.x) * (point.y - from.y) > (to.y - from.y) * (point.x - from.x);
}

/// Andrew's monotone chain. Points that all but coincide, as a cube's do from above, count once.
Outline outline_of(std::vector<glm::vec2> points) {
    for (glm::vec2& point : points)
        point = glm::round(point * 1024.f) / 1024.f;
    std::ranges::sort(points, {}, [](glm::vec2 point) { return std::pair(point.x, point.y); });
    Outline hull;
    for (int half = 0; half < 2; ++half) {
        const std::size_t start = hull.size();
        for (const glm::vec2 point : points) {
            while (hull.size() >= start + 2 && !is_left_of(hull[hull.size() - 2], hull.back(), point))
                hull.pop_back();
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

Outline silhouette(const Landed& die) {
    std::vector<glm::vec2> points;
    points.reserve(die.solid->vertices.size());
    for (const glm::vec3 vertex : die.solid->vertices)
        points.emplace_back(in_tray(die, vertex));
    return outline_of(std::move(points));
}

/// What must be seen to read a die: its top face, or the part of a d4 round its tip.
Outline top_of(const Landed& die) {
    const solids::Solid& solid = *die.solid;
    const solids::Side& side = solid.sides[solids::side_up(solid, die.pose.orientation)];
    std::vector<glm::vec2> points;
    if (side.face) {
        for (const std::size_t corner : solid.faces[*side.face].corners)
            points.emplace_back(in_tray(die, solid.vertices[corner]));
    } else {
        for (const glm::vec3 vertex : solid.vertices)
            points.emplace_back(in_tray(die, vertex * 0.7f));
    }
    return outline_of(std::move(points));
}

bool an_edge_parts(const Outline& edges, const Outline& other) {
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const auto is_inward = [&](glm::vec2 point) {
            return is_left_of(edges[i], edges[(i + 1) % edges.size()], point);
        };
        if (std::ranges::none_of(other, is_inward))
            return true;
    }
    return false;
}

bool hides(const Landed& cover, const Landed& die) {
    // A coin may lie under the overhang of a die's top, and hides nothing there.
    if (cover.solid->rest_height < die.solid->rest_height / 2)
        return false;
    const Outline shadow = silhouette(cover);
    const Outline top = top_of(die);
    return !an_edge_parts(shadow, top) && !an_edge_parts(top, shadow);
}

bool crowd(const Landed& a, const Landed& b) {
    const glm::vec2 apart(a.pose.position - b.pose.position);
    const float reach = a.solid->radius + b.solid->radius;
    return glm::dot(apart, apart) < reach * reach && (hides(a, b) || hides(b, a));
}

bool is_inside(const Landed& die, Tray tray) {
    return std::ranges::all_of(die.solid->vertices, [&](glm::vec3 vertex) {
        const glm::vec3 point = in_tray(die, vertex);
        return std::abs(point.x) <= tray.half_width && std::abs(point.y) <= tray.half_depth;
    });
}

} // namespace

Landing judge(const Landed& die, std::span<const Landed> others, Tray tray) {
    if (tilt(*die.solid, die.pose.orientation) > glm::radians(1.f))
        return Landing::cocked;
    if (std::abs(die.pose.position.z - die.solid->rest_height) > 0.02f)
        return Landing::raised;
    if (!is_inside(die, tray))
        return Landing::outside;
    if (std::ranges::any_of(others, [&](const Landed& other) { return crowd(die, other); }))
        return Landing::crowded;
    return Landing::clean;
}

float tilt(const solids::Solid& solid, glm::quat orientation) {
    const glm::vec3 top = top_direction(solid, orientation);
    return std::atan2(glm::length(glm::vec2(top)), top.z);
}

Pose levelled(const solids::Solid& solid, const Pose& pose) {
    const glm::vec3 top = top_direction(solid, pose.orientation);
    const glm::quat correction(1 + top.z, glm::cross(top, up));
    return {.position = {pose.position.x, pose.position.y, solid.rest_height},
            .orientation = glm::normalize(correction * pose.orientation)};
}

std::vector<Landed> landed_dice(const WaveRequest& request, const Wave& wave) {
    std::vector<Landed> dice;
    dice.reserve(request.dice.size());
    for (std::size_t i = 0; i < request.dice.size(); ++i)
        dice.push_back({.solid = request.dice[i], .pose = wave.tracks.at(i).poses.back()});
    return dice;
}

} // namespace diecast::physics
