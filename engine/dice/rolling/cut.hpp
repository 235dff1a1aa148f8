// Choosing what to drop, among dice or among totals.
#pragma once

#include "dice/tree/meaning.hpp"

#include <algorithm>

namespace diecast::dice {

/// Leaves in `kept` only what the step drops: of equal values, the later. An item is a value and a position.
template <typename Items>
void leave_dropped(Items& kept, const Step& step) {
    const Cut cut = cut_of(step, kept.size());
    const auto goes_first = [&](const auto& a, const auto& b) {
        return a.first == b.first ? a.second > b.second : (a.first < b.first) == cut.lowest;
    };
    std::ranges::nth_element(kept, kept.begin() + static_cast<std::ptrdiff_t>(cut.count), goes_first);
    kept.resize(cut.count);
}

} // namespace diecast::dice
