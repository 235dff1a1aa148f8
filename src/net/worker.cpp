#include "net/worker.hpp"

#include <algorithm>
#include <utility>

namespace diecast::net {

Worker::Worker(std::size_t most_for_each, std::function<void()> on_ready)
    : most_for_each_(most_for_each), on_ready_(std::move(on_ready)), thread_([this] { run(); }) {}

Worker::~Worker() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    changed_.notify_one();
    thread_.join();
}

bool Worker::add(const std::string& caller, Job job) {
    constexpr std::size_t most_jobs = 64;
    if (callers_.size() >= most_jobs ||
        std::cmp_greater_equal(std::ranges::count(callers_, caller), most_for_each_))
        return false;
    callers_.push_back(caller);
    const std::scoped_lock lock(mutex_);
    jobs_.push_back(std::move(job));
    changed_.notify_one();
    return true;
}

void Worker::deliver() {
    std::unique_lock lock(mutex_);
    const std::deque<Sequel> sequels = std::exchange(sequels_, {});
    lock.unlock();
    for (const Sequel& sequel : sequels) {
        callers_.pop_front();
        sequel();
    }
}

void Worker::run() {
    for (;;) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return stopping_ || !jobs_.empty(); });
        if (stopping_)
            return;
        const Job job = std::move(jobs_.front());
        jobs_.pop_front();
        lock.unlock();
        Sequel sequel = job(stopping_);
        lock.lock();
        sequels_.push_back(std::move(sequel));
        lock.unlock();
        on_ready_();
    }
}

} // namespace diecast::net
