#pragma once

#include "host/host.hpp"
#include "net/station.hpp"

#include <atomic>
#include <condition_variable>
#include <mutex>

namespace diecast::net {

/// A table with no window, which sleeps until there is something to do.
class Service {
public:
    Service(const host::Options& options, const Overrides& overrides,
            std::function<void(const std::string&)> problem = {});

    host::Host& host() { return host_; }
    Station& station() { return station_; }

    /// Until `stop`. Rolls that are still in the air are then answered.
    void run();
    /// Any thread may ask.
    void stop();

    /// One turn of `run`, for a caller that has a loop of its own. It sleeps for at most so many seconds.
    void turn(double longest_sleep);

private:
    void wake();
    void advance();

    std::mutex mutex_;
    std::condition_variable alarm_;
    bool woken_ = false;
    std::atomic<bool> stopping_ = false;
    host::Host host_;
    Station station_;
};

} // namespace diecast::net
