#include "physics/simulate.hpp"

#include "physics/landing.hpp"
#include "physics/push.hpp"
#include "physics/recorder.hpp"
#include "physics/tuning.hpp"

#include <algorithm>

namespace diecast::physics {
namespace {

int step_limit(std::size_t dice) {
    const float seconds = dice <= tuning::handful ? tuning::handful_limit : tuning::largest_limit;
    return static_cast<int>(seconds * steps_per_second);
}

/// What is remembered of a die between steps.
struct Progress {
    int rolling_since = 0;
    glm::vec3 anchor{};  ///< Where it has lingered...
    int steps_there = 0; ///< ...and for how long.
    int pushes = 0;
};

class Simulation {
public:
    Simulation(const WaveRequest& request, const Entry& entry, const std::vector<Launch>& launches)
        : request_(request),
          entry_(entry),
          launches_(launches),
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
            recorder_.add_step(world_);
            moving.assign(world_.moving().begin(), world_.moving().end());
            for (const std::size_t die : moving) {
                if (falls_on_rim(die))
                    return std::nullopt;
                tend(die);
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

    /// The landed dice, and the others of this wave that `counts`.
    std::vector<Landed> neighbours(std::size_t die, auto counts) const {
        std::vector<Landed> dice = request_.landed;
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

    void tend(std::size_t die) {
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
        if (judge(resting, neighbours(die, is_asleep), request_.tray) != Landing::clean) {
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
