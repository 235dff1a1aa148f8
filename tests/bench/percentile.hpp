#pragma once

#include <algorithm>
#include <vector>

namespace diecast::bench {

/// The value that `share` of the others are below: 0.5 gives the median, and 1 the greatest.
inline double percentile(std::vector<double> values, double share) {
    if (values.empty())
        return 0;
    std::ranges::sort(values);
    const auto rank = static_cast<std::size_t>(share * static_cast<double>(values.size()));
    return values[std::min(rank, values.size() - 1)];
}

} // namespace diecast::bench
