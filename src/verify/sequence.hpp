// What is wrong with a list that should count from 1.
#pragma once

#include "verify/check.hpp"

#include <span>

namespace diecast::verify {

struct Numbered {
    std::int64_t number = 0;
    std::size_t line = 0;
};

/// Those that were left out, repeated, added or moved, of `count` things that are each called `noun`.
/// The fewest are blamed: if one was moved, the others are in order.
std::vector<Problem> sequence_problems(std::string_view noun, std::span<const Numbered> found,
                                       std::int64_t count);

} // namespace diecast::verify
