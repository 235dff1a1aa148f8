#include "server/service.hpp"

#include "platform/clock.hpp"

#include <chrono>

namespace diecast::server {

Service::Service(const game::Options& options, const Overrides& overrides, std::function<void()> on_wake)
    : on_wake_(std::move(on_wake)),
      game(options, [this] { wake(); }),
      notebook(game, options.seed),
      server(game, notebook, overrides) {}

void Service::advance(double now) {
    // The table's clock is right before a request asks something of it, and the answer then goes out at once.
    for (int pass = 0; pass < 2; ++pass) {
        game.advance(now);
        notebook.advance();
        server.advance();
    }
}

void Service::run() {
    constexpr double an_hour = 3600;
    while (!stopping_)
        turn(an_hour);
    const auto locked = lock();
    game.table.clear();
    advance(platform::steady_seconds());
}

void Service::stop() {
    stopping_ = true;
    wake();
}

void Service::turn(double longest_sleep) {
    // How often dice in flight are looked at, and so how late their landing may be noticed.
    constexpr double step_seconds = 1.0 / 120;
    auto locked = lock();
    advance(platform::steady_seconds());
    std::optional<double> due = game.next_change();
    if (const std::optional<double> servers = server.next_change())
        due = std::min(due.value_or(*servers), *servers);
    locked.unlock();

    const double sleep =
        due ? std::min(longest_sleep, std::max(*due - platform::steady_seconds(), step_seconds))
            : longest_sleep;
    std::unique_lock alarm_lock(alarm_mutex_);
    alarm_.wait_for(alarm_lock, std::chrono::duration<double>{sleep}, [this] { return woken_; });
    woken_ = false;
}

void Service::wake() {
    on_wake_();
    const std::scoped_lock alarm_lock(alarm_mutex_);
    woken_ = true;
    alarm_.notify_one();
}

} // namespace diecast::server
