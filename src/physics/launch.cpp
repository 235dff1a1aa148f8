#include "physics/launch.hpp"

#include "physics/tuning.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <span>

namespace diecast::physics {
namespace {

/// Of several random places, the one farthest from any that is taken (Mitchell's best candidate).
glm::vec2 free_place(glm::vec2 reach, std::span<const glm::vec2> taken, Random& random) {
    glm::vec2 best{};
    float most_room = -1;
    for (int candidate = 0; candidate < 6; ++candidate) {
        const glm::vec2 place{random.within(reach.x), random.within(reach.y)};
        float room = std::numeric_limits<float>::max();
        for (const glm::vec2 other : taken)
            room = std::min(room, glm::dot(place - other, place - other));
        if (room > most_room) {
            best = place;
            most_room = room;
        }
    }
    return best;
}

/// A place for each die to end near. A few dice keep to the middle of the tray.
std::vector<glm::vec2> choose_targets(const WaveRequest& request, Random& random) {
    std::vector<glm::vec2> places;
    places.reserve(request.landed.size() + request.dice.size());
    for (const Landed& die : request.landed)
        places.emplace_back(die.pose.position);
    const auto count = static_cast<float>(request.landed.size() + request.dice.size());
    const glm::vec2 half(request.tray.half_width, request.tray.half_depth);
    const glm::vec2 reach = glm::max(half - 1.6f, 0.f) * std::min(1.f, 0.3f + 0.09f * count);
    for (std::size_t i = 0; i < request.dice.size(); ++i)
        places.push_back(free_place(reach, places, random));
    return {places.end() - std::ssize(request.dice), places.end()};
}

/// Mostly end over end, forwards or back, as off the fingers.
glm::vec3 choose_spin(glm::vec2 heading, Random& random) {
    const glm::vec3 forward(heading, 0);
    const glm::vec3 rolling(-heading.y, heading.x, 0);
    const float twist = random.within(0.5f);
    const float roll = random.within(0.7f);
    const glm::vec3 axis = glm::normalize(rolling + forward * roll + glm::vec3(0, 0, twist));
    return axis * random.between(tuning::least_spin, tuning::most_spin);
}

/// A coin flips only if it spins about a diameter, so its own axis is set square to the spin.
glm::quat choose_orientation(const solids::Solid& solid, glm::vec3 spin, Random& random) {
    if (solid.sides.size() > 2)
        return random.orientation();
    const glm::vec3 axis = glm::normalize(spin);
    const glm::quat diameter_onto_axis(glm::vec3(1, 0, 0), axis);
    return glm::angleAxis(random.angle(), axis) * diameter_onto_axis;
}

Launch launch_at(glm::vec2 target, const solids::Solid& solid, const Entry& entry, Random& random) {
    const glm::vec2 start = entry.start_for(target, solid.radius, random.within(2.5f));
    const float distance = glm::distance(start, target);
    const glm::vec2 heading = (target - start) / distance;
    const float height = entry.height + random.between(0.3f, 2.6f);

    // A long throw is lofted, to pass over the dice on its way.
    const float lift = std::clamp(0.75f * (distance - 12), 0.f, 36.f) + random.between(1, 5);
    const auto seconds_to_fall = [&](float drop) {
        return (lift + std::sqrt(lift * lift + 2 * tuning::gravity * drop)) / tuning::gravity;
    };
    const float to_get_inside = (solid.radius - entry.depth_of(start)) / glm::dot(heading, entry.inward);
    const float speed = std::max(distance / (seconds_to_fall(height - solid.radius) + tuning::roll_out),
                                 to_get_inside / seconds_to_fall(height - entry.height));

    const glm::vec3 spin = choose_spin(heading, random);
    return {.pose = {.position = {start, height}, .orientation = choose_orientation(solid, spin, random)},
            .velocity = {heading * speed, lift},
            .spin = spin};
}

glm::vec3 position_in_flight(const Launch& launch, int step) {
    const float seconds = static_cast<float>(step - launch.step) * step_seconds;
    const glm::vec3 fall(0, 0, tuning::gravity * seconds * (seconds + step_seconds) / 2);
    return launch.pose.position + launch.velocity * seconds - fall;
}

struct Flight {
    Launch launch;
    float radius = 0;
};

/// Whether two dice would touch while either is still coming over the wall.
bool meet_at_entry(const Flight& a, const Flight& b, const Entry& entry) {
    const float reach = a.radius + b.radius + 0.15f;
    for (int step = std::max(a.launch.step, b.launch.step);; ++step) {
        const glm::vec3 at_a = position_in_flight(a.launch, step);
        const glm::vec3 at_b = position_in_flight(b.launch, step);
        if (glm::dot(at_a - at_b, at_a - at_b) < reach * reach)
            return true;
        const bool are_inside = entry.depth_of(at_a) > a.radius && entry.depth_of(at_b) > b.radius;
        if (are_inside || at_a.z < 0 || at_b.z < 0)
            return false;
    }
}

/// The target mirrored in the far wall, and farther still for the speed that the wall takes.
glm::vec2 beyond_far_wall(glm::vec2 target, const Entry& entry) {
    const float short_of_wall = 2 * entry.half_across - entry.depth_of(target);
    return target + entry.direction * std::min(2.5f * short_of_wall, 18.f);
}

} // namespace

std::vector<Launch> aim(const WaveRequest& request, const Entry& entry, Random& random) {
    const std::size_t count = request.dice.size();
    const std::vector<glm::vec2> targets = choose_targets(request, random);

    // The far end fills first, so that few dice have to roll through others.
    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::vector<glm::vec2> sorted = targets;
    std::ranges::sort(sorted, std::greater(), [&](glm::vec2 target) { return entry.depth_of(target); });

    const float gap = std::min(tuning::release_gap, tuning::longest_pour / static_cast<float>(count));
    const float rebounds = tuning::rebound_share * std::min(1.f, 10 / static_cast<float>(count));
    std::vector<Flight> flights;
    std::vector<Launch> launches;
    for (std::size_t i = 0; i < count; ++i) {
        const glm::vec2 target = random.chance(rebounds) ? beyond_far_wall(sorted[i], entry) : sorted[i];
        Flight flight{.radius = request.dice[i]->radius};
        const auto meets = [&](const Flight& other) { return meet_at_entry(flight, other, entry); };
        int step = static_cast<int>(static_cast<float>(i) * gap * steps_per_second);
        do {
            flight.launch = launch_at(target, *request.dice[i], entry, random);
            flight.launch.step = step++;
        } while (std::ranges::any_of(flights, meets));
        flights.push_back(flight);
        launches.push_back(flight.launch);
    }
    return launches;
}

} // namespace diecast::physics
