// Rolling a tree many times, where working it out is too much.
#pragma once

#include "dice/odds/work.hpp"
#include "dice/tree/tree.hpp"

namespace diecast::dice {

struct Sample {
    Number root;
    Number difficulty;
};

/// As many rolls as the work allows, and at least one. They are the same every time. It fails if one of them
/// does.
Result<std::vector<Sample>> samples_of(const Tree& tree, Work& work);

/// Refuses a tree that is likely to pass the limit on dice. One that merely could, like 1000d6!i, is let
/// through.
Status check_dice_limit(const Tree& tree, const std::atomic<bool>* cancelled);

} // namespace diecast::dice
