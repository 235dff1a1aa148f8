#pragma once

#include "store/statistics.hpp"
#include "ui/kit/kit.hpp"
#include "ui/state/state.hpp"

namespace diecast::ui {

/// A plot for each kind of die: how often each face came up, against what a fair die would give.
class StatisticsView {
public:
    /// Takes the rest of the page.
    void draw(Kit& kit, State& state, const store::Selection& selection);

private:
    std::vector<store::Tally> tallies_;
    store::Selection selection_;
    std::int64_t revision_ = -1;
};

} // namespace diecast::ui
