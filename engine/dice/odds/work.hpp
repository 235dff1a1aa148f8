// How much may be done for one answer. It is counted and never timed, so that the answer is always the same.
#pragma once

#include <atomic>
#include <cstddef>
#include <optional>
#include <string_view>
#include <type_traits>

namespace diecast::dice {

/// A probability that is left out. Without this, every endless explosion would have a tail 100 dice long.
inline constexpr double negligible = 1e-30;

inline constexpr std::string_view too_complex =
    "This formula has too many dice with too many modifiers for even its range to be worked out.";

/// The unit is about a nanosecond of a modest processor.
class Work {
public:
    explicit Work(double allowance, const std::atomic<bool>* cancelled = nullptr)
        : left_(allowance), cancelled_(cancelled) {}

    bool cancelled() const { return cancelled_ != nullptr && cancelled_->load(std::memory_order_relaxed); }

    /// Pays, if it can.
    bool afford(double cost) {
        if (cost > left_ || cancelled())
            return false;
        left_ -= cost;
        return true;
    }

    /// Bounds are needed even when all else has been spent, so they have an allowance of their own.
    bool afford_bounds(double cost) {
        left_for_bounds_ -= cost;
        return left_for_bounds_ >= 0 && !cancelled();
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
    double left_for_bounds_ = 150e6;
    const std::atomic<bool>* cancelled_;
};

} // namespace diecast::dice
