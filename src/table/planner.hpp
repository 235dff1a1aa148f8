#pragma once

#include "physics/plan.hpp"

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace diecast::table {

/// Plans waves on a thread of its own, the latest wish first.
class Planner {
public:
    explicit Planner(std::function<void()> on_ready);
    Planner(const Planner&) = delete;
    Planner& operator=(const Planner&) = delete;
    ~Planner();

    /// Starts on a wave that may be needed. Only the last few wishes are remembered.
    void wish_for(const physics::WaveRequest& request);

    /// The wave, if it is ready; each is given once. If not, it is wished for.
    std::optional<physics::Wave> take(const physics::WaveRequest& request);

private:
    struct Job {
        physics::WaveRequest request;
        std::optional<physics::Wave> wave;
    };

    void bring_to_front(const physics::WaveRequest& request);
    std::optional<physics::WaveRequest> wait_for_work();
    void work();

    std::function<void()> on_ready_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Job> jobs_;
    bool stopping_ = false;
    std::thread worker_; // Last, so that it starts when all else is ready.
};

} // namespace diecast::table
