#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <optional>

namespace diecast::ui {

/// Work that is too slow for the thread that draws. One piece is done at a time.
template <typename Answer>
class Errand {
public:
    bool running() const { return answer_.valid(); }

    /// `wake` is called on the other thread, once there is something to take.
    void start(std::function<Answer()> work, std::function<void()> wake) {
        answer_ = std::async(std::launch::async, [this, work = std::move(work), wake = std::move(wake)] {
            Answer answer = work();
            done_ = true;
            wake();
            return answer;
        });
    }

    std::optional<Answer> take() {
        return done_.exchange(false) ? std::optional{answer_.get()} : std::nullopt;
    }

private:
    std::atomic<bool> done_ = false;
    std::future<Answer> answer_;
};

} // namespace diecast::ui
