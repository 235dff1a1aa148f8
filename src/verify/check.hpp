// Checking a verified game's log.
#pragma once

#include "diecast/dice/result.hpp"

#include <cstdint>
#include <string_view>
#include <vector>

namespace diecast::verify {

/// What the audience noted during the game. Either may be empty.
struct Published {
    std::string hash;
    std::string seal;
};

enum class Fault : std::uint8_t {
    changed,
    left_out,
    reordered,
    repeated,
    added,
    unreadable,
    unfinished,
    hash,
    seal
};

/// As in JSON.
std::string_view name_of(Fault fault);

struct Problem {
    Fault fault = Fault::changed;
    std::size_t line = 0;  ///< From 1, or 0 if no line is to blame.
    std::int64_t roll = 0; ///< The roll that it concerns, or 0.
    std::int64_t last = 0; ///< The same, or the last of a run of rolls that were left out.
    std::string message;   ///< It may hold users' text.
};

struct Report {
    std::string hash;
    std::string seal; ///< Of the log as it was read.
    std::size_t phrases = 0;
    std::size_t rolls = 0;
    std::vector<std::int64_t> failed;   ///< Rolls that drew dice, but came to no total.
    std::vector<std::int64_t> on_notes; ///< Rolls of which only the draws can be checked.
    std::vector<Problem> problems;

    bool sound() const { return problems.empty(); }
};

/// Fails only if the text is no log that this version can read.
Result<Report> check(std::string_view log, const Published& published = {});

} // namespace diecast::verify
