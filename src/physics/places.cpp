#include "physics/places.hpp"

#include <algorithm>

namespace diecast::physics {
namespace {

/// Lengths kept between the balls that hold two dice.
constexpr float spacing = 0.02f;
/// Lengths between the points of the grid. More misses gaps that a die would fit.
constexpr float pitch = 0.2f;

/// A point of the floor, and how far it is from the nearest die or wall.
struct Spot {
    glm::vec2 at;
    float room;
    float luck;
};

void take(std::vector<Spot>& floor, glm::vec2 at, float radius) {
    for (Spot& spot : floor) {
        const glm::vec2 apart = spot.at - at;
        if (const float reach = spot.room + radius; glm::dot(apart, apart) < reach * reach)
            spot.room = glm::length(apart) - radius;
    }
}

std::vector<Spot> free_floor(const WaveRequest& request, Random& random) {
    const glm::vec2 half(request.tray.half_width, request.tray.half_depth);
    const glm::ivec2 last(half / pitch);
    std::vector<Spot> floor;
    for (int row = -last.y; row <= last.y; ++row) {
        for (int column = -last.x; column <= last.x; ++column) {
            const glm::vec2 at = glm::vec2(column, row) * pitch;
            const glm::vec2 to_walls = half - glm::abs(at);
            floor.push_back(
                {.at = at, .room = std::min(to_walls.x, to_walls.y), .luck = random.between(0, 1)});
        }
    }
    for (const Landed& die : request.landed)
        take(floor, die.pose.position, die.solid->radius);
    return floor;
}

/// Any spot with room to roll will do, and failing that the roomiest.
float scattering_merit(const Spot& spot, float spare) {
    return spare > 0.8f ? 1 + spot.luck : spare;
}

/// The tightest spot that fits wastes least, and failing that the roomiest.
float packing_merit(const Spot& /*spot*/, float spare) {
    return spare >= 0 ? 1 / (1 + spare) : spare;
}

/// A die that does not fit gets a negative leeway.
std::vector<Place> share_out(const WaveRequest& request, std::vector<Spot> floor, auto merit) {
    std::vector<Place> places;
    for (const solids::Solid* solid : request.dice) {
        const auto spare = [&](const Spot& spot) { return spot.room - solid->radius - spacing; };
        const Spot best =
            std::ranges::max(floor, {}, [&](const Spot& spot) { return merit(spot, spare(spot)); });
        places.push_back({.centre = best.at, .leeway = std::min(spare(best), 0.6f)});
        take(floor, best.at, solid->radius + places.back().leeway);
    }
    return places;
}

} // namespace

std::vector<Place> find_places(const WaveRequest& request, Random& random) {
    const std::vector<Spot> floor = free_floor(request, random);
    std::vector<Place> places = share_out(request, floor, scattering_merit);
    if (std::ranges::any_of(places, [](const Place& place) { return place.leeway < 0; }))
        places = share_out(request, floor, packing_merit);
    for (Place& place : places)
        place.leeway = std::max(place.leeway, 0.f);
    return places;
}

} // namespace diecast::physics
