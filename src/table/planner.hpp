#pragma once

#include "physics/plan.hpp"
#include "table/errands.hpp"

namespace diecast::table {

/// Plans waves off the drawing thread.
class Planner : public Errands<physics::WaveRequest, physics::Wave> {
public:
    explicit Planner(std::function<void()> on_ready)
        : Errands([](const physics::WaveRequest& request,
                     const std::atomic<bool>&) { return physics::plan_wave(request); },
                  std::move(on_ready)) {}
};

} // namespace diecast::table
