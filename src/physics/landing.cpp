#include "physics/landing.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace diecast::physics {
namespace {

using Points = std::vector<glm::vec3>;
/// A convex polygon seen from above, anticlockwise.
using Polygon = std::vector<glm::vec2>;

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
Polygon convex_hull(const Points& corners) {
    std::vector<glm::vec2> points(corners.size());
    std::ranges::transform(corners, points.begin(),
                           [](glm::vec2 point) { return glm::round(point * 1024.f) / 1024.f; });
    std::ranges::sort(points, {}, [](glm::vec2 point) { return std::pair(point.x, point.y); });
    Polygon hull;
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

/// The part of a die that is above `height`; it may be empty.
Points part_above(const Landed& die, float height) {
    Points corners = die.solid->vertices;
    for (glm::vec3& corner : corners)
        corner = in_tray(die, corner);
    Points part;
    for (const solids::Face& face : die.solid->faces) {
        glm::vec3 from = corners[face.corners.back()];
        for (const std::size_t corner : face.corners) {
            const glm::vec3 to = corners[corner];
            if (from.z < height && to.z >= height)
                part.push_back(glm::mix(from, to, (height - from.z) / (to.z - from.z)));
            from = to;
        }
    }
    std::ranges::copy_if(corners, std::back_inserter(part),
                         [&](glm::vec3 corner) { return corner.z >= height; });
    return part;
}

/// Above this is what must be seen to read a level die: its top face.
float reading_height(const solids::Solid& solid) {
    return 2 * solid.rest_height - 0.03f;
}

bool has_separating_edge(const Polygon& edges, const Polygon& other) {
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
    const float height = reading_height(*die.solid);
    const Points above = part_above(cover, height);
    const Points readable = part_above(die, height);
    if (above.size() < 3 || readable.size() < 3)
        return false;
    const Polygon shadow = convex_hull(above);
    const Polygon top = convex_hull(readable);
    return !has_separating_edge(shadow, top) && !has_separating_edge(top, shadow);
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

bool is_in_the_way(const Landed& die, std::span<const InFlight> in_flight, int step) {
    return std::ranges::any_of(in_flight, [&](const InFlight& other) {
        for (int later = std::max(step, other.track.first_step); later <= other.track.last_step(); ++later) {
            if (other.comes_near(die.pose.position, die.solid->radius, later))
                return true;
        }
        return false;
    });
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

} // namespace diecast::physics
