// What every subcommand that rolls has in common: from its options to outcomes.
#pragma once

#include "cli/report.hpp"
#include "diecast/dice/chance.hpp"
#include "diecast/dice/formula.hpp"
#include "diecast/dice/outcome.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace diecast::cli {

/// As they were typed. They are checked when they are used.
struct RollOptions {
    std::vector<std::string> words; ///< The formula, which the shell splits at spaces.
    std::vector<std::string> names; ///< Each is NAME=NUMBER.
    std::optional<std::string> rules;
    std::optional<std::string> seed;
    std::optional<std::string> faces;
    std::optional<std::string> times;
    std::optional<std::string> notes;     ///< A folder.
    std::optional<std::string> from;      ///< The note in it whose fields apply.
    std::optional<std::string> character; ///< A file whose numbers the formula may name.
    bool brief = false;
    bool json = false;
};

std::optional<double> finite_number_in(std::string_view text);
std::optional<std::int64_t> whole_number_in(std::string_view text);
std::string formula_text(const RollOptions& options);
/// Reads the value of `--faces`.
Result<std::vector<std::int64_t>> faces_in(std::string_view text);
Result<dice::Rules> rules_of(const RollOptions& options);
Result<dice::Formula> formula_of(const RollOptions& options);
/// Nothing if no seed was given.
Result<std::optional<std::uint64_t>> seed_of(const RollOptions& options);
/// From the seed, or else from the system.
Result<dice::Random> random_of(const RollOptions& options);
Result<std::int64_t> times_of(const RollOptions& options);

/// Makes every roll that the options ask for, and prints any errors and warnings. It stops as soon as `show`
/// gives anything but `Exit::done`. With `--faces`, nothing is shown unless the faces fit exactly.
Exit for_each_roll(const RollOptions& options, const std::function<Exit(const dice::Outcome&)>& show);

} // namespace diecast::cli
