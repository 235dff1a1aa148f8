// Each die is a disc that heads for its place in the row, and steers round any other in its way. What overlap
// is left is projected out (Müller and others, "Position Based Dynamics", 2007), so dice nudge each other
// aside and none leaves the floor.
#include "scene/tidy.hpp"

#include "scene/rows.hpp"

#include <algorithm>
#include <utility>

namespace diecast::scene {
namespace {

// In seconds.
constexpr float parting = 0.15f; // Dice that lie close get room to turn.
constexpr float gliding = 0.7f;  // For a die whose way is clear.
constexpr float longest_slide = 3;

constexpr float pull = 14;             // Speed for each length that a die lags by.
constexpr float top_speed = 22;        // Lengths a second.
constexpr float responsiveness = 0.3f; // The share of a change of velocity that is made in one step.
constexpr float look_ahead = 1.1f;     // Lengths from another die at which steering begins.
constexpr float arrival = 0.01f;       // Lengths from its place at which a die is set on it.

struct Slider {
    physics::Landed from;
    glm::vec2 to{};
    const Piece* piece = nullptr; ///< Null for another roll's die, which stays where it is.
    glm::vec2 at = from.pose.position;
    glm::vec2 velocity{};
    std::vector<glm::vec2> path;

    float radius() const { return from.solid->radius; }
};

/// Two dice that are near enough to matter for a few steps.
using Neighbours = std::vector<std::pair<Slider*, Slider*>>;
constexpr int steps_between_searches = 4;

Neighbours neighbours_of(std::span<Slider> sliders) {
    constexpr float closing = 2 * top_speed * steps_between_searches * physics::step_seconds;
    Neighbours pairs;
    for (Slider& a : sliders) {
        for (Slider& b : sliders) {
            if (a.piece && &a != &b && glm::distance(a.at, b.at) < a.radius() + b.radius() + closing)
                pairs.emplace_back(&a, &b);
        }
    }
    return pairs;
}

/// Dice of one term may take each other's places. Swapping until no swap shortens the way leaves few paths
/// that cross.
void untangle(std::span<Slider> own) {
    const auto may_swap = [](const Piece& a, const Piece& b) { return a.faces == b.faces && a.set == b.set; };
    for (bool swapped = true; std::exchange(swapped, false);) {
        for (auto a = own.begin(); a != own.end(); ++a) {
            for (auto b = own.begin(); b != a; ++b) {
                if (glm::dot(a->at - b->at, a->to - b->to) < -1e-2f && may_swap(*a->piece, *b->piece)) {
                    std::swap(a->to, b->to);
                    swapped = true;
                }
            }
        }
    }
}

glm::vec2 wanted_velocity(const Slider& die, float seconds) {
    const glm::vec2 due =
        glm::mix(glm::vec2(die.from.pose.position), die.to, glm::smoothstep(0.f, gliding, seconds));
    const glm::vec2 velocity = pull * (due - die.at);
    return velocity * (top_speed / std::max(top_speed, glm::length(velocity)));
}

/// Turns the part of a velocity that runs into `other` along its side, unless the die stops short of it.
glm::vec2 steered(glm::vec2 velocity, const Slider& die, const Slider& other) {
    const glm::vec2 toward = glm::normalize(other.at - die.at);
    const float gap = glm::distance(die.at, other.at) - die.radius() - other.radius();
    const float closing = glm::dot(velocity, toward);
    if (closing <= 0 || glm::dot(die.to - die.at, toward) < gap + arrival)
        return velocity;
    const glm::vec2 left{-toward.y, toward.x};
    const glm::vec2 aside = glm::dot(velocity, left) < 0 ? -left : left;
    return velocity + closing * (1 - glm::smoothstep(0.f, look_ahead, gap)) * (aside - 0.8f * toward);
}

void keep_apart(Slider& die, Slider& other, float seconds) {
    const float at_first =
        glm::distance(glm::vec2(die.from.pose.position), glm::vec2(other.from.pose.position));
    const float wanted = die.radius() + other.radius();
    const float least = std::min(wanted, std::lerp(at_first, wanted, glm::smoothstep(0.f, parting, seconds)));
    const float distance = glm::distance(die.at, other.at);
    if (distance >= least)
        return;
    const glm::vec2 push = (die.at - other.at) * (least / distance - 1);
    die.at += other.piece ? push / 2.f : push;
    other.at -= other.piece ? push / 2.f : glm::vec2{};
}

void keep_inside(Slider& die, physics::Tray tray, float seconds) {
    const glm::vec2 wanted = half_size(tray) - die.radius();
    const glm::vec2 at_first = glm::max(wanted, glm::abs(glm::vec2(die.from.pose.position)));
    const glm::vec2 most = glm::mix(at_first, wanted, glm::smoothstep(0.f, parting, seconds));
    die.at = glm::clamp(die.at, -most, most);
}

void take_step(std::span<Slider> own, const Neighbours& neighbours, physics::Tray tray, float seconds) {
    auto pair = neighbours.begin();
    for (Slider& die : own) {
        glm::vec2 velocity = wanted_velocity(die, seconds);
        for (; pair != neighbours.end() && pair->first == &die; ++pair)
            velocity = steered(velocity, die, *pair->second);
        die.velocity = glm::mix(die.velocity, velocity, responsiveness);
        die.at += die.velocity * physics::step_seconds;
    }
    for (int round = 0; round < 4; ++round) {
        for (const auto& [die, other] : neighbours)
            keep_apart(*die, *other, seconds);
        for (Slider& die : own)
            keep_inside(die, tray, seconds);
    }
}

/// Records the paths of the first `count`. False if they jam on the way.
bool slide(std::span<Slider> sliders, std::size_t count, physics::Tray tray) {
    const std::span own = sliders.first(count);
    const auto has_arrived = [](const Slider& die) { return glm::distance(die.at, die.to) < arrival; };
    Neighbours neighbours;
    for (int step = 0; step < steps_in(longest_slide); ++step) {
        const float seconds = static_cast<float>(step) * physics::step_seconds;
        if (step % steps_between_searches == 0)
            neighbours = neighbours_of(sliders);
        if (step == 0 || (seconds > gliding && step % (3 * steps_between_searches) == 0))
            untangle(own);
        take_step(own, neighbours, tray, seconds);
        const bool is_over = seconds >= parting + gliding && std::ranges::all_of(own, has_arrived);
        for (Slider& die : own)
            die.path.push_back(is_over ? die.to : die.at);
        if (is_over)
            return true;
    }
    return false;
}

/// The die also turns about the vertical, until its numeral is upright.
void lengthen(Flight& flight, const Slider& die, float start) {
    physics::Track& track = flight.track;
    const int idle_until = steps_in(start - flight.start) - track.first_step;
    track.poses.resize(static_cast<std::size_t>(idle_until), physics::Pose{track.poses.back()});
    const auto& [solid, rest] = die.from;
    const glm::quat turned = upright(solid->sides[solids::side_up(*solid, rest.orientation)]);
    float seconds = 0;
    for (const glm::vec2 at : die.path) {
        const glm::quat drawn =
            glm::slerp(rest.orientation, turned, glm::smoothstep(parting, gliding, seconds));
        track.poses.push_back({{at, rest.position.z}, drawn * glm::conjugate(flight.turn)});
        seconds += physics::step_seconds;
    }
}

} // namespace

void add_tidying(Throw& thrown, std::span<const physics::Landed> others) {
    std::vector<Piece> pieces;
    std::vector<Flight*> flights;
    glm::vec2 sum{};
    for (std::size_t i = 0; i < thrown.pieces.size(); ++i) {
        if (std::optional<Flight>& flight = thrown.flights[i]) {
            pieces.push_back(thrown.pieces[i]);
            flights.push_back(&*flight);
            sum += glm::vec2(flight->rest().position);
        }
    }
    std::vector<FloorBox> taken;
    for (const physics::Landed& other : others)
        taken.push_back({other.pose.position, glm::vec2(other.solid->radius)});
    const Frame row = row_frame(pieces, thrown.tray, taken, sum / static_cast<float>(pieces.size()));
    if (row.dice.empty() || row.dice.front().scale < 1)
        return;

    std::vector<Slider> sliders;
    sliders.reserve(pieces.size() + others.size());
    for (std::size_t i = 0; i < pieces.size(); ++i)
        sliders.push_back({{&pieces[i].solid(), flights[i]->rest()}, row.dice[i].pose.position, &pieces[i]});
    for (const physics::Landed& other : others)
        sliders.push_back({other, other.pose.position});
    if (!slide(sliders, pieces.size(), thrown.tray))
        return;

    const float start = thrown.seconds + pause_before_tidying;
    for (std::size_t i = 0; i < flights.size(); ++i)
        lengthen(*flights[i], sliders[i], start);
    thrown.tidied = start + static_cast<float>(sliders.front().path.size()) * physics::step_seconds;
}

} // namespace diecast::scene
