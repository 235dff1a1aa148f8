#include "physics/lob.hpp"

#include "physics/landing.hpp"
#include "physics/tuning.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace diecast::physics {
namespace {

/// Steps in the air: the lob, and then each hop.
constexpr std::array<int, 4> arcs{76, 30, 18, 10};
constexpr int total_steps = arcs[0] + arcs[1] + arcs[2] + arcs[3];
/// Lengths kept between the balls that hold two dice.
constexpr float spacing = 0.05f;

/// A grid over the floor that knows how far each of its points is from the nearest die or wall.
class FreeFloor {
public:
    FreeFloor(Tray tray, Random& random) {
        constexpr float pitch = 0.2f;
        const int columns = static_cast<int>(tray.half_width / pitch);
        const int rows = static_cast<int>(tray.half_depth / pitch);
        for (int row = -rows; row <= rows; ++row) {
            for (int column = -columns; column <= columns; ++column) {
                const glm::vec2 at = glm::vec2(column, row) * pitch;
                const float room =
                    std::min(tray.half_width - std::abs(at.x), tray.half_depth - std::abs(at.y));
                points_.push_back({.at = at, .room = room, .luck = random.between(0, 1)});
            }
        }
    }

    void take(glm::vec2 at, float radius) {
        for (Point& point : points_) {
            const glm::vec2 apart = point.at - at;
            if (const float reach = point.room + radius; glm::dot(apart, apart) < reach * reach)
                point.room = glm::length(apart) - radius;
        }
    }

    /// A random point among those whose room is nearest to `wanted` without being less, or else the roomiest.
    glm::vec2 find(float wanted, bool snugly) const {
        const auto merit = [&](const Point& point) {
            if (point.room < wanted)
                return point.room - wanted;
            return snugly ? 1 / point.room : 1 + std::min(point.room - wanted, 1.f) + point.luck / 2;
        };
        return std::ranges::max(points_, {}, merit).at;
    }

private:
    struct Point {
        glm::vec2 at;
        float room;
        float luck;
    };
    std::vector<Point> points_;
};

std::vector<glm::vec2> choose_places(const WaveRequest& request, bool snugly, Random& random) {
    FreeFloor floor(request.tray, random);
    for (const Landed& die : request.landed)
        floor.take(die.pose.position, die.solid->radius);
    std::vector<glm::vec2> places;
    for (const solids::Solid* solid : request.dice) {
        places.push_back(floor.find(solid->radius + spacing, snugly));
        floor.take(places.back(), solid->radius);
    }
    return places;
}

/// How far the lowest corner is below the centre.
float depth_below(const solids::Solid& solid, glm::quat orientation) {
    const glm::vec3 down = glm::conjugate(orientation) * glm::vec3(0, 0, -1);
    float depth = 0;
    for (const glm::vec3 vertex : solid.vertices)
        depth = std::max(depth, glm::dot(vertex, down));
    return depth;
}

/// The height of the lowest corner: a fall from `start`, and then a parabola for each hop.
float height_at(int step, float start) {
    for (const int arc : arcs) {
        if (step <= arc) {
            const float gone = static_cast<float>(step) * step_seconds;
            const float left = static_cast<float>(arc - step) * step_seconds;
            return left * (tuning::gravity * gone / 2 + start / (gone + left));
        }
        step -= arc;
        start = 0;
    }
    return 0;
}

Track lob_to(glm::vec2 place, const solids::Solid& solid, const Entry& entry, Random& random) {
    const glm::vec2 start = entry.start_for(place, solid.radius, random.within(3));
    const glm::vec2 heading = glm::normalize(place - start);
    const glm::vec3 axis(-heading.y, heading.x, 0);
    const float height = entry.height + random.between(0, 3);
    const float turn = random.between(11, 15);
    const glm::quat rest = levelled(solid, {.orientation = random.orientation()}).orientation;

    Track track;
    for (int step = 0; step <= total_steps; ++step) {
        const float left = 1 - static_cast<float>(step) / total_steps;
        const glm::quat orientation = glm::angleAxis(-turn * left * std::sqrt(left), axis) * rest;
        // The die is over its place before it comes down among the others.
        const float to_go = std::max(0.f, 1 - static_cast<float>(step) / (arcs[0] - 4));
        const float below = glm::mix(depth_below(solid, orientation), solid.radius, to_go);
        const glm::vec2 at = glm::mix(place, start, to_go * std::sqrt(to_go));
        track.poses.push_back(
            {.position = {at, height_at(step, height) + below}, .orientation = orientation});
    }
    track.poses.back().position.z = solid.rest_height;
    return track;
}

/// Whether two dice come within `reach` while either is in its lob. After that each keeps to its own place.
bool meet(const Track& a, const Track& b, float reach) {
    const int first = std::max(a.first_step, b.first_step);
    const int last = std::min(a.first_step, b.first_step) + arcs[0];
    for (int step = first; step <= last; ++step) {
        const glm::vec3 apart = a.poses[static_cast<std::size_t>(step - a.first_step)].position -
                                b.poses[static_cast<std::size_t>(step - b.first_step)].position;
        if (glm::dot(apart, apart) < reach * reach)
            return true;
    }
    return false;
}

void add_impacts(std::size_t die, Wave& wave) {
    const Track& track = wave.tracks[die];
    int step = 0;
    for (const int arc : arcs) {
        step += arc;
        wave.impacts.push_back({.seconds = static_cast<float>(track.first_step + step) * step_seconds,
                                .die = die,
                                .speed = tuning::gravity * static_cast<float>(arc) * step_seconds / 2,
                                .position = {glm::vec2(track.poses.back().position), 0}});
    }
}

} // namespace

Wave lob(const WaveRequest& request, const Entry& entry, Random& random) {
    const std::vector<glm::vec2> places = choose_places(request, false, random);
    const float gap = std::min(tuning::release_gap, tuning::longest_pour / static_cast<float>(places.size()));
    Wave wave{.effort = {.last_resort = true}};
    for (std::size_t die = 0; die < places.size(); ++die) {
        const solids::Solid& solid = *request.dice[die];
        Track track;
        const auto is_clear = [&] {
            for (std::size_t other = 0; other < die; ++other) {
                if (meet(track, wave.tracks[other], solid.radius + request.dice[other]->radius))
                    return false;
            }
            return true;
        };
        // Waiting always works in the end, as the air empties.
        int step = static_cast<int>(static_cast<float>(die) * gap * steps_per_second);
        do {
            track = lob_to(places[die], solid, entry, random);
            track.first_step = step++;
        } while (!is_clear());
        wave.seconds =
            std::max(wave.seconds, static_cast<float>(track.first_step + total_steps) * step_seconds);
        wave.tracks.push_back(std::move(track));
        add_impacts(die, wave);
    }
    std::ranges::stable_sort(wave.impacts, {}, &Impact::seconds);
    return wave;
}

} // namespace diecast::physics
