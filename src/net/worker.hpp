#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <string>
#include <thread>

namespace diecast::net {

/// Does slow work on a thread of its own, in turn, with a bounded queue.
class Worker {
public:
    /// What to do with the answer, back on the owner's thread.
    using Sequel = std::function<void()>;
    using Job = std::function<Sequel(const std::atomic<bool>& stopping)>;

    Worker(std::size_t most_for_each, std::function<void()> on_ready);
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker();

    /// False if too much is waiting, for this caller or for all.
    bool add(const std::string& caller, Job job);
    /// Runs the sequels of the jobs that are done.
    void deliver();

private:
    void run();

    std::size_t most_for_each_;
    std::function<void()> on_ready_;
    std::deque<std::string> callers_; ///< Of each job that is not yet delivered, in order.
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Job> jobs_;
    std::deque<Sequel> sequels_;
    std::atomic<bool> stopping_ = false;
    std::thread thread_; // Last, so that it starts when all else is ready.
};

} // namespace diecast::net
