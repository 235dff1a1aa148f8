#include "scene/playback.hpp"

#include "scene/sound.hpp"

#include <algorithm>

namespace diecast::scene {
namespace {

// In seconds.
constexpr float appearing = 0.07f; // A die starts just outside the rim, which may be in view, so it grows.
constexpr float fade = 0.22f;

/// Nothing while the die is still in the hand.
std::optional<physics::Pose> pose_at(const Flight& flight, float seconds) {
    const std::vector<physics::Pose>& poses = flight.track.poses;
    const float step =
        (seconds - flight.start) * physics::steps_per_second - static_cast<float>(flight.track.first_step);
    if (step < 0)
        return std::nullopt;
    if (step >= static_cast<float>(poses.size() - 1))
        return flight.rest();
    const auto before = static_cast<std::size_t>(step);
    const float between = step - static_cast<float>(before);
    return physics::Pose{glm::mix(poses[before].position, poses[before + 1].position, between),
                         glm::slerp(poses[before].orientation, poses[before + 1].orientation, between) *
                             flight.turn};
}

float scale_at(const Flight& flight, float seconds) {
    const float released =
        flight.start + static_cast<float>(flight.track.first_step) / physics::steps_per_second;
    return std::sqrt(std::clamp((seconds - released) / appearing, 1e-4f, 1.f));
}

float faded_in(float seconds, float since) {
    return seconds >= since + fade ? 1 : glm::smoothstep(since, since + fade, seconds);
}

/// An exploding or rerolled die gets its mark when its wave lands. Other marks wait for the last wave, since
/// they would give away dice still to come.
DieInFrame with_marks_so_far(DieInFrame die, float seconds, float wave_rest, std::optional<float> all_rest) {
    Marks& marks = die.piece.marks;
    const Marks early{.rerolled = marks.rerolled, .exploded = marks.exploded};
    if (!all_rest || seconds < *all_rest) {
        marks = seconds < wave_rest ? Marks{} : early;
        die.piece.critical = dice::Critical::none;
        die.piece.glow.reset();
    }
    if (die.piece.critical != dice::Critical::none && all_rest && seconds < *all_rest + effect_seconds)
        die.effect_age = seconds - *all_rest;
    die.landed = faded_in(seconds, wave_rest);
    if (early != Marks{})
        die.marked = die.landed;
    else if (all_rest)
        die.marked = faded_in(seconds, *all_rest);
    return die;
}

} // namespace

Frame frame_at(const Throw& thrown, float seconds) {
    const auto all_rest = thrown.unplanned.empty() ? std::optional(thrown.seconds) : std::nullopt;
    Frame frame{thrown.tray, {}};
    for (std::size_t i = 0; i < thrown.pieces.size(); ++i) {
        const auto& flight = thrown.flights[i];
        if (const auto pose = flight ? pose_at(*flight, seconds) : std::nullopt)
            frame.dice.push_back(with_marks_so_far({thrown.pieces[i], *pose, scale_at(*flight, seconds)},
                                                   seconds, flight->all_rest, all_rest));
    }
    if (!all_rest || seconds < *all_rest)
        return frame;

    for (DieInFrame& token : tokens_on_rim(unthrown_pieces(thrown), thrown.tray))
        frame.dice.push_back(std::move(token));
    return frame;
}

float still_after(const Throw& thrown) {
    const bool has_effect = !criticals_in(thrown.pieces).empty();
    return std::max(thrown.seconds + (has_effect ? effect_seconds : fade), thrown.tidied);
}

} // namespace diecast::scene
