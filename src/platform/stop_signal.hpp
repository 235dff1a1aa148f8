#pragma once

#include <functional>
#include <thread>

namespace diecast::platform {

/// Holds back Ctrl+C and the system's request to end, until a StopSignal takes them. Call it before any
/// thread starts.
void hold_stop_signals();

/// Calls `stop`, on a thread of its own, when the program is asked to end.
class StopSignal {
public:
    explicit StopSignal(std::function<void()> stop);
    StopSignal(const StopSignal&) = delete;
    StopSignal& operator=(const StopSignal&) = delete;
    /// Calls `stop` too, if that has not yet happened.
    ~StopSignal();

private:
    std::thread waiter_;
};

} // namespace diecast::platform
