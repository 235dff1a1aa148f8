#include "physics/simulate.hpp"

#include "physics/landing.hpp"
#include "physics/plan.hpp"
#include "physics/tuning.hpp"
#include "physics/world.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <utility>

namespace diecast::physics {
namespace {

struct Push {
    glm::vec3 velocity{};
    glm::vec3 spin{};
};

/// The distance to the nearest wall or die.
float room_at(glm::vec2 place, std::span<const Landed> others, Tray tray) {
    float room = std::min(tray.half_width - std::abs(place.x), tray.half_depth - std::abs(place.y));
    for (const Landed& other : others)
        room = std::min(room, glm::distance(place, glm::vec2(other.pose.position)) - other.solid->radius);
    return room;
}

/// The move that best trades room at its end against its length.
glm::vec2 way_out(const Landed& die, std::span<const Landed> others, Tray tray, int earlier) {
    constexpr int ways = 20;
    glm::vec2 best{};
    float best_score = std::numeric_limits<float>::lowest();
    for (int ring = 0; ring < 3; ++ring) {
        const float distance = tuning::push_distance * static_cast<float>(1 + ring + std::min(earlier, 2));
        for (int way = 0; way < ways; ++way) {
            const float angle = glm::two_pi<float>() * static_cast<float>(way) / ways;
            const glm::vec2 move = distance * glm::vec2(std::cos(angle), std::sin(angle));
            const float spare =
                room_at(glm::vec2(die.pose.position) + move, others, tray) - die.solid->radius;
            const float score = std::min(spare, spare / 8) - distance / 6;
            if (score > best_score) {
                best = move;
                best_score = score;
            }
        }
    }
    return best;
}

/// Topples a die that has stopped badly toward the nearest free floor. It is sent farther for each of the
/// `earlier` pushes that failed to free it.
Push push_clear(const Landed& die, std::span<const Landed> others, Tray tray, int earlier) {
    const glm::vec2 move = way_out(die, others, tray, earlier);
    const float lift = tuning::push_lift * std::sqrt(glm::length(move));
    const glm::vec2 velocity = move / (2 * lift / tuning::gravity + 0.03f);
    return {.velocity = {velocity, lift}, .spin = glm::vec3(-velocity.y, velocity.x, 0) / die.solid->radius};
}

/// Records the poses and impacts of a world as a wave.
class Recorder {
public:
    explicit Recorder(std::size_t dice) { wave_.tracks.resize(dice); }

    int step() const { return step_; }
    bool has_started(std::size_t die) const { return !wave_.tracks[die].poses.empty(); }
    const Pose& latest(std::size_t die) const { return wave_.tracks[die].poses.back(); }

    void start(std::size_t die, const Pose& pose);
    /// Adds the step that the world has just taken.
    void add_step(const World& world);
    void amend_latest(std::size_t die, const Pose& pose) { wave_.tracks[die].poses.back() = pose; }
    Wave finish() &&;

private:
    /// A hit that may go on for a few steps, as one corner after another comes down.
    struct OpenHit {
        Hit hit;
        int step = 0;
        std::size_t impact = 0;
    };

    void add_impact(const Hit& hit);

    Wave wave_;
    int step_ = 0;
    std::vector<OpenHit> open_hits_;
};

bool are_of_one_pair(const Hit& a, const Hit& b) {
    const bool are_swapped = a.struck == Struck::die && a.die == b.other && a.other == b.die;
    return a.struck == b.struck && (are_swapped || (a.die == b.die && a.other == b.other));
}

void Recorder::start(std::size_t die, const Pose& pose) {
    Track& track = wave_.tracks[die];
    track.first_step = step_;
    track.poses.reserve(3 * steps_per_second / 2);
    track.poses.push_back(pose);
}

void Recorder::add_step(const World& world) {
    std::erase_if(open_hits_, [&](const OpenHit& old) { return step_ - old.step > tuning::steps_per_hit; });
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
        std::ranges::find_if(open_hits_, [&](const OpenHit& old) { return are_of_one_pair(old.hit, hit); });
    if (same != open_hits_.end()) {
        float& speed = wave_.impacts[same->impact].speed;
        speed = std::max(speed, hit.speed);
        return;
    }
    open_hits_.push_back({.hit = hit, .step = step_, .impact = wave_.impacts.size()});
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

int step_limit(std::size_t dice) {
    const float seconds = dice <= tuning::handful ? tuning::handful_limit : tuning::largest_limit;
    return static_cast<int>(seconds * steps_per_second);
}

/// The state of a die that is kept between steps.
struct Progress {
    int rolling_since = 0;
    glm::vec3 anchor{};  ///< The place that it has stayed near.
    int steps_there = 0; ///< How long it has stayed there.
    int pushes = 0;
    std::optional<float> speed; ///< In the last step.
};

class Simulation {
public:
    Simulation(const WaveRequest& request, const Entry& entry, const std::vector<Launch>& launches)
        : request_(request),
          entry_(entry),
          launches_(launches),
          obstacles_(request.obstacles_at_rest()),
          world_(request, entry),
          recorder_(launches.size()),
          progress_(launches.size()),
          in_hand_(launches.size()) {}

    std::optional<Wave> run() && {
        std::vector<std::size_t> moving;
        while (in_hand_ > 0 || !world_.moving().empty()) {
            if (recorder_.step() == step_limit(launches_.size()))
                return std::nullopt;
            release_due();
            world_.step();
            if (world_.deepest_overlap() > tuning::deepest_overlap)
                return std::nullopt;
            recorder_.add_step(world_);
            moving.assign(world_.moving().begin(), world_.moving().end());
            for (const std::size_t die : moving) {
                if (falls_on_rim(die) || is_kicked(die))
                    return std::nullopt;
                assist(die);
            }
        }
        Wave wave = std::move(recorder_).finish();
        for (const Progress& progress : progress_)
            wave.effort.pushes += progress.pushes;
        return wave;
    }

private:
    Landed lying(std::size_t die) const {
        return {.solid = request_.dice[die], .pose = recorder_.latest(die)};
    }

    /// The obstacles, and the others of this wave that `counts`.
    std::vector<Landed> neighbours(std::size_t die, auto counts) const {
        std::vector<Landed> dice = obstacles_;
        for (std::size_t other = 0; other < progress_.size(); ++other) {
            if (other != die && counts(other))
                dice.push_back(lying(other));
        }
        return dice;
    }

    void release_due() {
        for (std::size_t die = 0; in_hand_ > 0 && die < launches_.size(); ++die) {
            if (launches_[die].step != recorder_.step())
                continue;
            world_.release(die, launches_[die]);
            recorder_.start(die, launches_[die].pose);
            progress_[die].rolling_since = recorder_.step();
            --in_hand_;
        }
    }

    /// The entry wall does not stop a die that was knocked back before it got in.
    bool falls_on_rim(std::size_t die) const {
        return !world_.is_inside(die) && recorder_.latest(die).position.z < entry_.height - 0.5f;
    }

    /// An earlier roll's die does not give way, and so can hit harder than a real one could.
    bool is_kicked(std::size_t die) {
        const float speed = world_.speed(die);
        const std::optional<float> before = std::exchange(progress_[die].speed, speed);
        return !request_.in_flight.empty() && speed > before.value_or(speed) + tuning::hardest_kick;
    }

    void assist(std::size_t die) {
        const Landed now = lying(die);
        if (world_.speed(die) < tuning::rest_speed && is_level(now))
            settle(die);
        else if (is_stuck(die))
            push(die);
        else if (now.pose.position.z < now.solid->radius + 0.1f)
            roll(die);
    }

    static bool is_level(const Landed& die) {
        return std::abs(die.pose.position.z - die.solid->rest_height) < tuning::rest_gap &&
               tilt(*die.solid, die.pose.orientation) < tuning::rest_tilt;
    }

    bool is_stuck(std::size_t die) {
        Progress& progress = progress_[die];
        const glm::vec3 centre = recorder_.latest(die).position;
        if (glm::distance(centre, progress.anchor) > tuning::stuck_distance) {
            progress.anchor = centre;
            progress.steps_there = 0;
        }
        // With nothing to lean on, a die that lingers is only rocking.
        const int patience = world_.is_propped(die) ? tuning::stuck_steps : 5 * tuning::stuck_steps;
        return ++progress.steps_there > patience && !is_level(lying(die));
    }

    /// Felt takes energy from a rolling die, which Bullet's point contacts do not.
    void roll(std::size_t die) {
        const Landed now = lying(die);
        if (is_coin(*now.solid))
            tip_off_rim(die);
        const bool is_slipping =
            world_.is_propped(die) && world_.speed(die) < tuning::slip_speed && !is_level(now);
        if (is_slipping)
            return;
        const float age = static_cast<float>(recorder_.step() - progress_[die].rolling_since) * step_seconds;
        const float drag =
            std::clamp((age - tuning::free_roll) * tuning::drag_growth, 0.f, tuning::most_drag);
        world_.slow(die, drag * step_seconds);
    }

    /// A coin falls off its rim as if that were rounded, toward the side that it leans to.
    void tip_off_rim(std::size_t die) {
        const glm::vec3 axis = recorder_.latest(die).orientation * request_.dice[die]->sides.front().up;
        const glm::vec3 pull(0, 0, std::copysign(tuning::rim_tip * step_seconds, axis.z));
        if (std::abs(axis.z) < 0.25f)
            world_.add_spin(die, glm::cross(axis, pull));
    }

    /// Each die is judged against those that rest before it, so the whole wave is clean when the last does.
    void settle(std::size_t die) {
        Landed resting = lying(die);
        resting.pose = levelled(*resting.solid, resting.pose);
        const auto is_asleep = [&](std::size_t other) { return world_.is_asleep(other); };
        if (judge(resting, neighbours(die, is_asleep), request_.tray) != Landing::clean ||
            is_in_the_way(resting, request_.in_flight, recorder_.step())) {
            push(die);
            return;
        }
        recorder_.amend_latest(die, resting.pose);
        world_.put_to_sleep(die, resting.pose);
        progress_[die].steps_there = 0;
    }

    void push(std::size_t die) {
        Progress& progress = progress_[die];
        const auto is_in_tray = [&](std::size_t other) { return recorder_.has_started(other); };
        const Push push = push_clear(lying(die), neighbours(die, is_in_tray), request_.tray, progress.pushes);
        world_.set_velocity(die, push.velocity, push.spin);
        progress.steps_there = 0;
        progress.rolling_since = recorder_.step() - steps_per_second;
        ++progress.pushes;
    }

    const WaveRequest& request_;
    const Entry& entry_;
    const std::vector<Launch>& launches_;
    std::vector<Landed> obstacles_;
    World world_;
    Recorder recorder_;
    std::vector<Progress> progress_;
    std::size_t in_hand_;
};

} // namespace

std::optional<Wave> simulate(const WaveRequest& request, const Entry& entry,
                             const std::vector<Launch>& launches) {
    return Simulation(request, entry, launches).run();
}

} // namespace diecast::physics
