// The mean of a formula, which can often be had without its distribution.
#pragma once

#include "dice/odds/work.hpp"
#include "dice/tree/tree.hpp"

namespace diecast::dice {

/// Nothing if it is too much work. It fails if a roll that it had to consider would.
Result<std::optional<Number>> mean_of(const Tree& tree, NodeId id, Work& work);

/// What `|avg` gives in place of a roll. Unless it can be cancelled, it is worked out once for each tree.
Result<Average> average_of(const Tree& tree, const std::atomic<bool>* cancelled = nullptr);

} // namespace diecast::dice
