#pragma once

#include "base/async_cache.hpp"
#include "diecast/dice/odds.hpp"
#include "diecast/dice/outcome.hpp"

#include <memory>

namespace diecast::game {

/// Works out odds off the drawing thread.
class OddsWorker {
public:
    explicit OddsWorker(std::function<void()> on_ready);

    /// Null until they are ready, or if they cannot be had.
    std::shared_ptr<const dice::Odds> odds_of(const dice::Formula& formula);

private:
    /// Formulas are the same only if one is a copy of the other: a name may have changed its value since.
    struct Key {
        dice::Formula formula;

        bool operator==(const Key& other) const { return &formula.tree() == &other.formula.tree(); }
    };

    base::AsyncCache<Key, std::shared_ptr<const dice::Odds>> cache_;
};

/// Where a total fell: "Better than 82% of rolls". Empty if every roll is the same, or if
/// the roll has a verdict, tallies or named faces, since a higher total need not then be better.
std::string standing_of(const dice::Outcome& outcome, const dice::Odds& odds);

} // namespace diecast::game
