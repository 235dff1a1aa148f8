#pragma once

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

namespace diecast::table {

/// Works out answers on a thread of its own, the latest wish first. Only the last few wishes are remembered.
template <typename Wish, typename Answer>
class Errands {
public:
    /// It may give up, and give nothing, once the flag is set: a newer wish is waiting.
    using Work = std::function<std::optional<Answer>(const Wish&, const std::atomic<bool>& overtaken)>;

    Errands(Work work, std::function<void()> on_ready)
        : work_(std::move(work)), on_ready_(std::move(on_ready)), worker_([this] { run(); }) {}
    Errands(const Errands&) = delete;
    Errands& operator=(const Errands&) = delete;

    ~Errands() {
        {
            const std::scoped_lock lock(mutex_);
            stopping_ = true;
            overtaken_ = true;
        }
        changed_.notify_one();
        worker_.join();
    }

    /// Starts on something that may be needed.
    void wish_for(const Wish& wish) {
        const std::scoped_lock lock(mutex_);
        bring_to_front(wish);
    }

    /// The answer, if it is ready. If not, it is wished for.
    std::optional<Answer> look(const Wish& wish) {
        const std::scoped_lock lock(mutex_);
        bring_to_front(wish);
        return jobs_.front().answer;
    }

    /// As `look`, but each answer is given once.
    std::optional<Answer> take(const Wish& wish) {
        const std::scoped_lock lock(mutex_);
        bring_to_front(wish);
        std::optional<Answer> answer = std::move(jobs_.front().answer);
        if (answer)
            jobs_.pop_front();
        return answer;
    }

private:
    struct Job {
        Wish wish;
        std::optional<Answer> answer;
    };

    void bring_to_front(const Wish& wish) {
        constexpr std::size_t most_jobs = 3;
        if (const auto job = std::ranges::find(jobs_, wish, &Job::wish); job != jobs_.end()) {
            std::rotate(jobs_.begin(), job, job + 1);
            return;
        }
        jobs_.push_front({wish, std::nullopt});
        if (jobs_.size() > most_jobs)
            jobs_.pop_back();
        overtaken_ = true;
        changed_.notify_one();
    }

    /// Nothing when it is time to stop.
    std::optional<Wish> wait_for_work() {
        const auto undone = [this] {
            return std::ranges::find_if(jobs_, [](const Job& job) { return !job.answer; });
        };
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return stopping_ || undone() != jobs_.end(); });
        overtaken_ = false;
        return stopping_ ? std::nullopt : std::optional(undone()->wish);
    }

    void run() {
        while (const std::optional<Wish> wish = wait_for_work()) {
            std::optional<Answer> answer = work_(*wish, overtaken_);
            if (!answer)
                continue;
            {
                const std::scoped_lock lock(mutex_);
                if (const auto job = std::ranges::find(jobs_, *wish, &Job::wish); job != jobs_.end())
                    job->answer = std::move(answer);
            }
            if (on_ready_)
                on_ready_();
        }
    }

    Work work_;
    std::function<void()> on_ready_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Job> jobs_;
    std::atomic<bool> overtaken_ = false;
    bool stopping_ = false;
    std::thread worker_; // Last, so that it starts when all else is ready.
};

} // namespace diecast::table
