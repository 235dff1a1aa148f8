// How much may be done for one answer. It is counted and never timed, so that the answer is always the same.
#pragma once

#include <atomic>
#include <cstddef>
#include <optional>
#include <type_traits>

namespace diecast::dice {

/// A probability that is left out. Without this, every endless explosion would have a tail 100 dice long.
inline constexpr double negligible = 1e-30;

/// The unit is about a nanosecond of a modest processor.
class Work {
public:
    explicit Work(double allowance, const std::atomic<bool>* cancelled = nullptr)
        : left_(allowance), cancelled_(cancelled) {}

    bool cancelled() const { return cancelled_ && cancelled_->load(std::memory_order_relaxed); }

    /// Pays, if it can.
    bool afford(double cost) {
        if (cost > left_ || cancelled())
            return false;
        left_ -= cost;
        return true;
    }

    /// Gives nothing if the task was abandoned. The three functions below may be called only from such a
    /// task.
    template <typename Task>
    static std::optional<std::invoke_result_t<Task>> attempt(Task task) {
        try {
            return task();
        } catch (const Abandoned&) {
            return std::nullopt;
        }
    }

    [[noreturn]] static void abandon() { throw Abandoned{}; }

    /// Pays for `times` steps before they are taken, or abandons the task.
    void spend(std::size_t times, double each) {
        if (!afford(static_cast<double>(times) * each))
            abandon();
    }

    /// The same for values that are to be stored, whose number is limited too.
    void hold(std::size_t values, double each) {
        if (values > most_values)
            abandon();
        spend(values, each);
    }

    static constexpr std::size_t most_values = std::size_t{1} << 20U;

private:
    struct Abandoned {};

    double left_;
    const std::atomic<bool>* cancelled_;
};

} // namespace diecast::dice
