#include "platform/voice.hpp"

#include "platform/linux/gio.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <utility>

namespace diecast::platform {
namespace {

constexpr std::size_t most_waiting = 8;

/// Gives the problem, if there is one. No shell sees the text, and after "--" it cannot be an option.
std::optional<std::string> speak(const std::string& text, GCancellable* cancellable) {
    const auto flags =
        static_cast<GSubprocessFlags>(G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
    // Messages wait their turn. At the usual priority, each result would cut the last one short.
    const Owned<GSubprocess> client{g_subprocess_new(flags, nullptr, "spd-say", "--application-name",
                                                     "Diecast", "--priority", "message", "--", text.c_str(),
                                                     nullptr)};
    if (!client)
        return "Results cannot be spoken, because spd-say was not found. Install speech-dispatcher.";
    if (g_subprocess_wait_check(client.get(), cancellable, nullptr) != FALSE)
        return std::nullopt;
    g_subprocess_force_exit(client.get());
    return "Results cannot be spoken, because speech-dispatcher does not answer. Try `spd-say hello`.";
}

} // namespace

class Voice::Parts {
public:
    explicit Parts(std::function<void()> failed) : failed_(std::move(failed)) {}
    Parts(const Parts&) = delete;
    Parts& operator=(const Parts&) = delete;

    ~Parts() {
        const std::scoped_lock lock{mutex_};
        ending_ = true;
        work_.notify_one();
    }

    void say(std::string text) {
        const std::scoped_lock lock{mutex_};
        if (waiting_.size() == most_waiting)
            waiting_.pop_front();
        waiting_.push_back(std::move(text));
        work_.notify_one();
    }

    std::optional<std::string> take_problem() {
        const std::scoped_lock lock{mutex_};
        return std::exchange(problem_, std::nullopt);
    }

private:
    std::optional<std::string> next_text() {
        std::unique_lock lock{mutex_};
        work_.wait(lock, [this] { return ending_ || !waiting_.empty(); });
        if (ending_)
            return std::nullopt;
        std::string text = std::move(waiting_.front());
        waiting_.pop_front();
        return text;
    }

    void run(const Worker& worker) {
        bool failing = false;
        while (const std::optional<std::string> text = next_text()) {
            std::optional<std::string> problem = speak(*text, worker.cancellable());
            if (!std::exchange(failing, problem.has_value()) && failing && !worker.cancelled())
                tell(std::move(*problem));
        }
    }

    void tell(std::string problem) {
        std::unique_lock lock{mutex_};
        problem_ = std::move(problem);
        lock.unlock();
        failed_();
    }

    std::function<void()> failed_;
    std::mutex mutex_;
    std::condition_variable work_;
    std::deque<std::string> waiting_;
    std::optional<std::string> problem_;
    bool ending_ = false;
    Worker worker_{[this](const Worker& worker) { run(worker); }}; ///< Last, so that it stops first.
};

Voice::Voice(std::function<void()> failed) : parts_(std::make_unique<Parts>(std::move(failed))) {}

Voice::~Voice() = default;

void Voice::say(std::string text) {
    parts_->say(std::move(text));
}

std::optional<std::string> Voice::take_problem() {
    return parts_->take_problem();
}

} // namespace diecast::platform
