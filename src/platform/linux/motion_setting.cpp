#include "platform/motion_setting.hpp"

#include "platform/linux/motion_sources.hpp"

#include <algorithm>
#include <array>
#include <condition_variable>
#include <list>
#include <mutex>
#include <optional>
#include <utility>

namespace diecast::platform {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::array sources{follow_portal, follow_gnome, follow_kde};

/// A broken portal takes 25 seconds to fail. After this long, silence is taken for no wish.
constexpr std::chrono::seconds patience{3};

} // namespace

class MotionSetting::Parts {
public:
    explicit Parts(std::function<void()> changed) : changed_(std::move(changed)) {
        for (std::size_t i = 0; i < sources.size(); ++i) {
            workers_.emplace_back([this, i](const Worker& worker) {
                sources.at(i)(worker, [this, i](bool reduced) { take(i, reduced); });
            });
        }
    }

    bool reduced() {
        const std::scoped_lock lock{mutex_};
        return any_answer_is(true) || (any_answer_is(std::nullopt) && Clock::now() < start_ + patience);
    }

    bool wait(double seconds) {
        std::unique_lock lock{mutex_};
        return answered_.wait_for(lock, std::chrono::duration<double>{seconds},
                                  [this] { return any_answer_is(true) || !any_answer_is(std::nullopt); });
    }

private:
    bool any_answer_is(std::optional<bool> answer) const {
        return std::ranges::find(answers_, answer) != answers_.end();
    }

    void take(std::size_t source, bool reduced) {
        if (const std::scoped_lock lock{mutex_}; std::exchange(answers_.at(source), reduced) == reduced)
            return;
        answered_.notify_all();
        changed_();
    }

    std::function<void()> changed_;
    Clock::time_point start_ = Clock::now();
    std::mutex mutex_;
    std::condition_variable answered_;
    std::array<std::optional<bool>, sources.size()> answers_;
    std::list<Worker> workers_; ///< Last, so that they stop first.
};

MotionSetting::MotionSetting(std::function<void()> changed)
    : parts_(std::make_unique<Parts>(std::move(changed))) {}

MotionSetting::~MotionSetting() = default;

bool MotionSetting::reduced() const {
    return parts_->reduced();
}

bool MotionSetting::wait(double seconds) const {
    return parts_->wait(seconds);
}

} // namespace diecast::platform
