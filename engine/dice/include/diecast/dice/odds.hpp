// The chance of every total that a formula can give.
#pragma once

#include "diecast/dice/formula.hpp"
#include "diecast/dice/result.hpp"
#include "diecast/dice/verdict.hpp"

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace diecast::dice {

struct VerdictChance {
    std::string id;
    std::string text;
    Tone tone = Tone::mixed;
    double chance = 0;

    bool operator==(const VerdictChance&) const = default;
};

/// The odds of one roll of a formula, whatever its `repeats()`.
struct Odds {
    double min = 0; ///< The lowest total that is possible, however unlikely.
    double max = 0;
    double mean = 0;
    double stddev = 0;
    bool exact = true;        ///< False if the formula was too much work, and was sampled.
    double margin = 0;        ///< If sampled, the 95% margin of error of any probability.
    std::int64_t samples = 0; ///< If sampled, how many rolls were made.
    /// Each total and its probability, sorted by total. Totals rarer than about 1 in 10^30 may be left out.
    std::vector<std::pair<double, double>> distribution;
    std::optional<double> success; ///< The chance that a check passes, or that a narrative pool succeeds.
    /// For a game's roll: each verdict that its inputs allow, from the best tone to the worst. Some may have
    /// no chance.
    std::vector<VerdictChance> verdicts;

    bool operator==(const Odds&) const = default;
};

/// Takes a second or so at worst, and always gives the same answer. It fails soon after `*cancelled` is set.
Result<Odds> odds_of(const Formula& formula, const std::atomic<bool>* cancelled = nullptr);

double chance_at_least(const Odds& odds, double total);
double chance_below(const Odds& odds, double total);

/// The totals from `low` to `high`, both included.
struct Bar {
    double low = 0;
    double high = 0;
    double probability = 0;

    bool operator==(const Bar&) const = default;
};

/// From 1 to `most_bars` bars, in order. Tails too thin to see are left out.
std::vector<Bar> histogram(const Odds& odds, std::size_t most_bars);

/// One line of JSON.
std::string to_json(const Odds& odds);

} // namespace diecast::dice
