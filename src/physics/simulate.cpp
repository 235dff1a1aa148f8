#include "physics/simulate.hpp"

#include "physics/landing.hpp"
#include "physics/tuning.hpp"
#include "physics/world.hpp"

#include <algorithm>
#include <limits>

namespace diecast::physics {
namespace {

int step_limit(std::size_t dice) {
    const float seconds = dice <= 20 ? tuning::handful_limit : tuning::largest_limit;
    return static_cast<int>(seconds * steps_per_second);
}

/// What is remembered of a die between steps.
struct Progress {
    int rolling_since = 0;
    int slow_steps = 0;
    int pushes = 0;
    bool is_resting = false;
};

class Simulation {
public:
    Simulation(const WaveRequest& request, const Entry& entry, const std::vector<Launch>& launches)
        : request_(request),
          launches_(launches),
          world_(request, entry),
          progress_(launches.size()),
          in_hand_(launches.size()) {
        wave_.tracks.resize(launches.size());
    }

    std::optional<Wave> run() {
        const int limit = step_limit(launches_.size());
        while (in_hand_ > 0 || !world_.moving().empty()) {
            if (step_ == limit)
                return std::nullopt;
            release_due();
            world_.step();
            ++step_;
            record();
            moving_.assign(world_.moving().begin(), world_.moving().end());
            for (const std::size_t die : moving_)
                tend(die);
        }
        wave_.seconds = static_cast<float>(step_) * step_seconds;
        return std::move(wave_);
    }

private:
    void release_due() {
        for (std::size_t die = 0; in_hand_ > 0 && die < launches_.size(); ++die) {
            if (launches_[die].step != step_)
                continue;
            world_.release(die, launches_[die]);
            wave_.tracks[die] = {.first_step = step_, .poses = {launches_[die].pose}};
            wave_.tracks[die].poses.reserve(3 * steps_per_second / 2);
            progress_[die].rolling_since = step_;
            --in_hand_;
        }
    }

    void record() {
        for (const std::size_t die : world_.moving()) {
            Track& track = wave_.tracks[die];
            // A die that was woken has lain still since its last pose.
            track.poses.resize(static_cast<std::size_t>(step_ - track.first_step), Pose(track.poses.back()));
            track.poses.push_back(world_.pose(die));
            progress_[die].is_resting = false;
        }
        std::erase_if(recent_hits_,
                      [&](const auto& heard) { return step_ - heard.step > tuning::steps_per_hit; });
        for (const Hit& hit : world_.hits())
            record(hit);
    }

    void record(const Hit& hit) {
        const auto is_same = [&](const Heard& heard) {
            const Hit& earlier = heard.hit;
            const bool is_swapped =
                hit.struck == Struck::die && earlier.die == hit.other && earlier.other == hit.die;
            return earlier.struck == hit.struck &&
                   (is_swapped || (earlier.die == hit.die && earlier.other == hit.other));
        };
        if (const auto same = std::ranges::find_if(recent_hits_, is_same); same != recent_hits_.end()) {
            float& speed = wave_.impacts[same->impact].speed;
            speed = std::max(speed, hit.speed);
            return;
        }
        recent_hits_.push_back({.hit = hit, .step = step_, .impact = wave_.impacts.size()});
        wave_.impacts.push_back({.seconds = static_cast<float>(step_ - 1) * step_seconds,
                                 .die = hit.die,
                                 .struck = hit.struck,
                                 .speed = hit.speed,
                                 .position = hit.position});
    }

    void tend(std::size_t die) {
        Progress& progress = progress_[die];
        const float speed = world_.speed(die);
        progress.slow_steps = speed < tuning::stuck_speed ? progress.slow_steps + 1 : 0;
        if (speed < tuning::rest_speed && is_level(die))
            settle(die);
        else if (progress.slow_steps >= tuning::stuck_steps && !is_level(die))
            push(die);
        else
            drag(die);
    }

    bool is_level(std::size_t die) const {
        const solids::Solid& solid = *request_.dice[die];
        const Pose& pose = wave_.tracks[die].poses.back();
        return std::abs(pose.position.z - solid.rest_height) < tuning::rest_gap &&
               tilt(solid, pose.orientation) < tuning::rest_tilt;
    }

    /// Felt takes energy from a rolling die, which Bullet's point contacts do not.
    void drag(std::size_t die) {
        if (wave_.tracks[die].poses.back().position.z > request_.dice[die]->radius + 0.1f)
            return;
        const float age = static_cast<float>(step_ - progress_[die].rolling_since) * step_seconds;
        const float rate =
            std::clamp((age - tuning::free_roll) * tuning::drag_growth, 0.f, tuning::most_drag);
        world_.slow(die, rate * step_seconds);
    }

    /// Each die is judged against those that rest before it, so the whole wave is clean when the last does.
    void settle(std::size_t die) {
        Pose& pose = wave_.tracks[die].poses.back();
        const Landed resting{.solid = request_.dice[die], .pose = levelled(*request_.dice[die], pose)};
        if (judge(resting, neighbours(die, true), request_.tray) != Landing::clean) {
            push(die);
            return;
        }
        pose = resting.pose;
        world_.put_to_sleep(die, pose);
        progress_[die].is_resting = true;
        progress_[die].slow_steps = 0;
    }

    std::vector<Landed> neighbours(std::size_t die, bool only_resting) const {
        std::vector<Landed> near;
        const glm::vec3 centre = wave_.tracks[die].poses.back().position;
        const auto consider = [&](const Landed& other) {
            if (glm::distance(other.pose.position, centre) < 6)
                near.push_back(other);
        };
        std::ranges::for_each(request_.landed, consider);
        for (std::size_t other = 0; other < progress_.size(); ++other) {
            const std::vector<Pose>& poses = wave_.tracks[other].poses;
            if (other != die && !poses.empty() && (progress_[other].is_resting || !only_resting))
                consider({.solid = request_.dice[other], .pose = poses.back()});
        }
        return near;
    }

    /// The way in which the die has the most room, `distance` from where it is.
    glm::vec2 way_out(std::size_t die, float distance) const {
        const std::vector<Landed> others = neighbours(die, false);
        const glm::vec2 centre(wave_.tracks[die].poses.back().position);
        glm::vec2 best{};
        float most_room = std::numeric_limits<float>::lowest();
        for (int i = 0; i < 16; ++i) {
            const float angle = glm::radians(22.5f * static_cast<float>(i) + static_cast<float>(step_));
            const glm::vec2 way(std::cos(angle), std::sin(angle));
            const glm::vec2 place = centre + way * distance;
            float room = std::min(request_.tray.half_width - std::abs(place.x),
                                  request_.tray.half_depth - std::abs(place.y));
            for (const Landed& other : others)
                room = std::min(room,
                                glm::distance(place, glm::vec2(other.pose.position)) - other.solid->radius);
            if (room > most_room) {
                best = way;
                most_room = room;
            }
        }
        return best;
    }

    /// Rolls the die toward free floor, harder each time.
    void push(std::size_t die) {
        Progress& progress = progress_[die];
        const float strength = 1 + 0.5f * static_cast<float>(std::min(progress.pushes, 3));
        const glm::vec2 way = way_out(die, strength * strength);
        const float speed = tuning::push_speed * strength;
        world_.set_velocity(die, {way * speed, tuning::push_lift * strength},
                            glm::vec3(-way.y, way.x, 0) * speed);
        progress.slow_steps = 0;
        ++progress.pushes;
        ++wave_.effort.pushes;
    }

    struct Heard {
        Hit hit;
        int step = 0;
        std::size_t impact = 0;
    };

    const WaveRequest& request_;
    const std::vector<Launch>& launches_;
    World world_;
    std::vector<Progress> progress_;
    std::vector<std::size_t> moving_;
    std::vector<Heard> recent_hits_;
    std::size_t in_hand_;
    int step_ = 0;
    Wave wave_;
};

} // namespace

std::optional<Wave> simulate(const WaveRequest& request, const Entry& entry,
                             const std::vector<Launch>& launches) {
    return Simulation(request, entry, launches).run();
}

} // namespace diecast::physics
