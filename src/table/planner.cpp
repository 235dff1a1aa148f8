#include "table/planner.hpp"

#include <algorithm>

namespace diecast::table {

Planner::Planner(std::function<void()> on_ready) : on_ready_(std::move(on_ready)), worker_([this] { work(); }) {}

Planner::~Planner() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    changed_.notify_one();
    worker_.join();
}

void Planner::wish_for(const physics::WaveRequest& request) {
    const std::scoped_lock lock(mutex_);
    bring_to_front(request);
}

std::optional<physics::Wave> Planner::take(const physics::WaveRequest& request) {
    const std::scoped_lock lock(mutex_);
    bring_to_front(request);
    std::optional<physics::Wave> wave = std::move(jobs_.front().wave);
    if (wave)
        jobs_.pop_front();
    return wave;
}

void Planner::bring_to_front(const physics::WaveRequest& request) {
    constexpr std::size_t most_jobs = 3;
    if (const auto job = std::ranges::find(jobs_, request, &Job::request); job != jobs_.end()) {
        std::rotate(jobs_.begin(), job, job + 1);
        return;
    }
    jobs_.push_front({request, std::nullopt});
    jobs_.resize(std::min(jobs_.size(), most_jobs));
    changed_.notify_one();
}

/// Nothing when it is time to stop.
std::optional<physics::WaveRequest> Planner::wait_for_work() {
    const auto unplanned = [this] { return std::ranges::find_if(jobs_, [](const Job& job) { return !job.wave; }); };
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return stopping_ || unplanned() != jobs_.end(); });
    return stopping_ ? std::nullopt : std::optional(unplanned()->request);
}

void Planner::work() {
    while (const std::optional<physics::WaveRequest> request = wait_for_work()) {
        physics::Wave wave = physics::plan_wave(*request);
        {
            const std::scoped_lock lock(mutex_);
            if (const auto job = std::ranges::find(jobs_, *request, &Job::request); job != jobs_.end())
                job->wave = std::move(wave);
        }
        if (on_ready_)
            on_ready_();
    }
}

} // namespace diecast::table
