#include "physics/recorder.hpp"

#include "physics/tuning.hpp"

#include <algorithm>

namespace diecast::physics {
namespace {

bool are_of_one_pair(const Hit& a, const Hit& b) {
    const bool are_swapped = a.struck == Struck::die && a.die == b.other && a.other == b.die;
    return a.struck == b.struck && (are_swapped || (a.die == b.die && a.other == b.other));
}

} // namespace

void Recorder::start(std::size_t die, const Pose& pose) {
    Track& track = wave_.tracks[die];
    track.first_step = step_;
    track.poses.reserve(3 * steps_per_second / 2);
    track.poses.push_back(pose);
}

void Recorder::add_step(const World& world) {
    std::erase_if(ringing_, [&](const Ringing& old) { return step_ - old.step > tuning::steps_per_hit; });
    for (const Hit& hit : world.hits())
        add_impact(hit);
    ++step_;
    for (const std::size_t die : world.moving()) {
        Track& track = wave_.tracks[die];
        // A die that was woken has lain still since its last pose.
        const Pose last = track.poses.back();
        track.poses.resize(static_cast<std::size_t>(step_ - track.first_step), last);
        track.poses.push_back(world.pose(die));
    }
}

void Recorder::add_impact(const Hit& hit) {
    const auto same =
        std::ranges::find_if(ringing_, [&](const Ringing& old) { return are_of_one_pair(old.hit, hit); });
    if (same != ringing_.end()) {
        float& speed = wave_.impacts[same->impact].speed;
        speed = std::max(speed, hit.speed);
        return;
    }
    ringing_.push_back({.hit = hit, .step = step_, .impact = wave_.impacts.size()});
    wave_.impacts.push_back({.seconds = static_cast<float>(step_) * step_seconds,
                             .die = hit.die,
                             .struck = hit.struck,
                             .speed = hit.speed,
                             .position = hit.position});
}

Wave Recorder::finish() && {
    wave_.seconds = static_cast<float>(step_) * step_seconds;
    return std::move(wave_);
}

} // namespace diecast::physics
