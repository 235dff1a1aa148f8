#include "physics_support/inspect.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace diecast::physics::testing {
namespace {

using Points = std::vector<glm::vec3>;

void raise(float& worst, float value) {
    // Written so that a value that is not a number is kept, and fails every limit.
    if (!(value <= worst) && !std::isnan(worst))
        worst = value;
}

Points corners(const Landed& die) {
    const glm::mat3 turn = glm::mat3_cast(die.pose.orientation);
    Points points = die.solid->vertices;
    for (glm::vec3& point : points)
        point = die.pose.position + turn * point;
    return points;
}

Points edge_directions(const solids::Solid& solid, const Points& points) {
    Points directions;
    for (const solids::Face& face : solid.faces) {
        for (std::size_t i = 0; i < face.corners.size(); ++i) {
            const std::size_t from = face.corners[i];
            const std::size_t to = face.corners[(i + 1) % face.corners.size()];
            if (from < to)
                directions.push_back(glm::normalize(points[to] - points[from]));
        }
    }
    return directions;
}

/// The separating axis test. It stops early once the overlap is known to be under `enough`.
float overlap_above(const Landed& a, const Landed& b, float enough) {
    const glm::vec3 between = b.pose.position - a.pose.position;
    float least = a.solid->radius + b.solid->radius - glm::length(between);
    if (least < enough)
        return least;
    const Points of_a = corners(a);
    const Points of_b = corners(b);
    const auto is_enough = [&](glm::vec3 axis) {
        const glm::vec3 toward_b = glm::dot(axis, between) < 0 ? -axis : axis;
        float front_of_a = -1e9f;
        float back_of_b = 1e9f;
        for (const glm::vec3 point : of_a)
            front_of_a = std::max(front_of_a, glm::dot(point, toward_b));
        for (const glm::vec3 point : of_b)
            back_of_b = std::min(back_of_b, glm::dot(point, toward_b));
        least = std::min(least, front_of_a - back_of_b);
        return least < enough;
    };
    if (glm::length(between) > 0 && is_enough(glm::normalize(between)))
        return least;
    for (const Landed* die : {&a, &b}) {
        for (const solids::Face& face : die->solid->faces) {
            if (is_enough(die->pose.orientation * face.normal))
                return least;
        }
    }
    const Points edges_of_b = edge_directions(*b.solid, of_b);
    for (const glm::vec3 edge_of_a : edge_directions(*a.solid, of_a)) {
        for (const glm::vec3 edge_of_b : edges_of_b) {
            const glm::vec3 axis = glm::cross(edge_of_a, edge_of_b);
            if (glm::length(axis) > 1e-3f && is_enough(glm::normalize(axis)))
                return least;
        }
    }
    return least;
}

/// Whether a ray going straight up from `point` passes through the die.
bool is_under(const Landed& die, glm::vec3 point) {
    float enters = 0;
    float leaves = 100;
    for (const solids::Face& face : die.solid->faces) {
        const glm::vec3 normal = die.pose.orientation * face.normal;
        const float inside_by = face.distance - glm::dot(normal, point - die.pose.position);
        if (normal.z > 0)
            leaves = std::min(leaves, inside_by / std::max(normal.z, 1e-6f));
        else
            enters = std::max(enters, inside_by / std::min(normal.z, -1e-6f));
    }
    return enters < leaves;
}

/// Looks up from near each corner of the top, and from between each two.
bool hides(const Landed& cover, const Landed& covered) {
    Points top = corners(covered);
    const float height = std::ranges::max(top, {}, [](glm::vec3 point) { return point.z; }).z;
    std::erase_if(top, [&](glm::vec3 point) { return point.z < height - 0.01f; });
    glm::vec3 middle{};
    for (const glm::vec3 point : top)
        middle += point / static_cast<float>(top.size());
    for (const glm::vec3 first : top) {
        for (const glm::vec3 second : top) {
            if (is_under(cover, glm::mix(middle, (first + second) / 2.f, 0.99f)))
                return true;
        }
    }
    return false;
}

float past_wall(glm::vec3 point, Tray tray) {
    return std::max(std::abs(point.x) - tray.half_width, std::abs(point.y) - tray.half_depth);
}

float tilt_of(const Landed& die) {
    float least = 4;
    for (const solids::Side& side : die.solid->sides)
        least = std::min(least, glm::distance(die.pose.orientation * side.up, glm::vec3(0, 0, 1)));
    return least;
}

void inspect_rest(std::span<const Landed> dice, std::size_t thrown, Tray tray, Inspection& worst) {
    for (std::size_t i = 0; i < thrown; ++i) {
        const Landed& die = dice[i];
        raise(worst.tilt, tilt_of(die));
        float lowest = 1000;
        for (const glm::vec3 point : corners(die)) {
            lowest = std::min(lowest, point.z);
            raise(worst.past_wall, past_wall(point, tray));
        }
        raise(worst.off_floor, std::abs(lowest));
        for (const Landed& other : dice.subspan(i + 1)) {
            const glm::vec2 apart(die.pose.position - other.pose.position);
            if (glm::length(apart) > die.solid->radius + other.solid->radius)
                continue;
            worst.touching += overlap(die, other) >= 0 ? 1 : 0;
            worst.hidden += hides(die, other) || hides(other, die) ? 1 : 0;
        }
    }
}

/// How far the direction of the floor moves round the die between two poses.
float tumble(const Pose& from, const Pose& to) {
    const glm::vec3 up(0, 0, 1);
    return glm::distance(glm::conjugate(from.orientation) * up, glm::conjugate(to.orientation) * up);
}

void inspect_ends(const solids::Solid& solid, const Track& track, Tray tray, Inspection& worst) {
    for (const glm::vec3 point : corners({&solid, track.poses.front()}))
        raise(worst.start_inside, -past_wall(point, tray));
    const Points last = corners({&solid, track.poses.back()});
    const Points before = corners({&solid, track.poses.at(track.poses.size() - 2)});
    for (std::size_t i = 0; i < last.size(); ++i)
        raise(worst.last_move, glm::distance(last[i], before[i]));
}

void inspect_track(const solids::Solid& solid, const Track& track, Tray tray, Inspection& worst) {
    const std::vector<Pose>& poses = track.poses;
    const auto move = [&](std::size_t i) {
        return i < poses.size() ? glm::distance(poses[i].position, poses[i - 1].position) : 0;
    };
    const float rim_height = std::max(1.f, 0.16f * std::min(tray.half_width, tray.half_depth));
    float tumbled = 0;
    float slid = 0;
    for (std::size_t i = 1; i < poses.size(); ++i) {
        if (i > 1)
            raise(worst.jump, move(i) - std::max(move(i - 1), move(i + 1)));
        const float turn = tumble(poses[i - 1], poses[i]);
        tumbled += turn;
        const bool is_flat = turn < 0.005f && poses[i].position.z < solid.rest_height + 0.01f;
        slid = is_flat && move(i) <= move(std::max<std::size_t>(i - 1, 1)) ? slid + move(i) : 0;
        raise(worst.slide, slid);
        if (poses[i].position.z > solid.radius && past_wall(poses[i].position, tray) < -solid.radius)
            continue;
        for (const glm::vec3 point : corners({&solid, poses[i]}))
            raise(worst.into_tray,
                  std::max(-point.z, std::min(past_wall(point, tray), rim_height - point.z)));
    }
    worst.least_tumble = std::min(worst.least_tumble, tumbled);
}

Landed die_at(int step, const solids::Solid* solid, const Track& track, std::size_t place) {
    const auto index = std::min(static_cast<std::size_t>(step - track.first_step), track.poses.size() - 1);
    const Pose in_hand{.position = {0, 0, 1000 + 10 * static_cast<float>(place)}};
    return {solid, step < track.first_step ? in_hand : track.poses[index]};
}

/// The wave's dice as they are at `step`, then the earlier ones in flight, and then the landed ones. Those
/// still in the hand are far away.
std::vector<Landed> dice_at(int step, const WaveRequest& request, const Wave& wave) {
    std::vector<Landed> dice;
    dice.reserve(wave.tracks.size() + request.in_flight.size() + request.landed.size());
    for (std::size_t i = 0; i < wave.tracks.size(); ++i)
        dice.push_back(die_at(step, request.dice[i], wave.tracks[i], dice.size()));
    for (const InFlight& earlier : request.in_flight)
        dice.push_back(die_at(step, earlier.solid, earlier.track, dice.size()));
    dice.insert(dice.end(), request.landed.begin(), request.landed.end());
    return dice;
}

int last_step(const Track& track) {
    return track.first_step + static_cast<int>(track.poses.size()) - 1;
}

void inspect_step(int step, const WaveRequest& request, const Wave& wave, Inspection& worst) {
    const std::vector<Landed> dice = dice_at(step, request, wave);
    for (std::size_t i = 0; i < wave.tracks.size() + request.in_flight.size(); ++i) {
        const bool is_own = i < wave.tracks.size();
        const Track& track = is_own ? wave.tracks[i] : request.in_flight[i - wave.tracks.size()].track;
        if (step < track.first_step || step > last_step(track))
            continue;
        for (std::size_t j = 0; j < (is_own ? dice.size() : wave.tracks.size()); ++j) {
            if (i != j && std::abs(dice[i].pose.position.x - dice[j].pose.position.x) < 2.5f)
                raise(worst.into_die, overlap_above(dice[i], dice[j], std::max(worst.into_die, 0.02f)));
        }
    }
}

} // namespace

float overlap(const Landed& a, const Landed& b) {
    return overlap_above(a, b, 0);
}

Inspection inspect(const WaveRequest& request, const Wave& wave) {
    Inspection worst;
    int steps = 0;
    for (std::size_t i = 0; i < wave.tracks.size(); ++i) {
        inspect_ends(*request.dice[i], wave.tracks[i], request.tray, worst);
        inspect_track(*request.dice[i], wave.tracks[i], request.tray, worst);
        steps = std::max(steps, last_step(wave.tracks[i]));
    }
    for (const InFlight& earlier : request.in_flight)
        steps = std::max(steps, last_step(earlier.track));
    for (int step = 0; step <= steps; ++step)
        inspect_step(step, request, wave, worst);
    inspect_rest(dice_at(steps, request, wave), wave.tracks.size(), request.tray, worst);
    return worst;
}

std::string faults(const WaveRequest& request, const Wave& wave) {
    if (wave.tracks.size() != request.dice.size())
        return "not one track for each die\n";
    return faults(request, wave, inspect(request, wave));
}

std::string faults(const WaveRequest& request, const Wave& wave, const Inspection& worst) {
    std::string found;
    const auto at_most = [&](double limit, double value, const char* what) {
        if (!(value <= limit))
            found += std::string(what) + ": " + std::to_string(value) + "\n";
    };
    at_most(1e-4, worst.tilt, "tilt");
    at_most(1e-3, worst.off_floor, "off the floor");
    at_most(1e-4, worst.past_wall, "past a wall");
    at_most(0, worst.touching, "touching");
    at_most(0, worst.hidden, "hidden");
    at_most(0.1, worst.into_die, "into a die");
    at_most(0.1, worst.into_tray, "into the tray");
    at_most(0, worst.start_inside, "starts inside");
    at_most(0.5, worst.jump, "jump");
    at_most(0.03, worst.last_move, "snap");
    at_most(0, glm::pi<float>() - worst.least_tumble, "short of half a turn");
    at_most(2.5 + 0.15 * std::max(request.tray.half_width, request.tray.half_depth), worst.slide, "slide");
    at_most(request.dice.size() <= 20 ? 3 : 5, wave.seconds, "seconds");
    // A die that would come in where an earlier one does waits for it.
    at_most(request.in_flight.empty() ? 0 : steps_per_second / 2,
            std::ranges::min(wave.tracks, {}, &Track::first_step).first_step, "first step");
    const int steps = last_step(std::ranges::max(wave.tracks, {}, last_step));
    at_most(0.01, std::abs(wave.seconds * steps_per_second - static_cast<float>(steps)), "steps miscounted");
    return found;
}

} // namespace diecast::physics::testing
