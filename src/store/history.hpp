// Every roll that was made.
#pragma once

#include "diecast/dice/outcome.hpp"
#include "store/store.hpp"

#include <limits>

namespace diecast::store {

/// Who rolled, when, and for whose eyes.
struct Occasion {
    std::int64_t time = 0; ///< In milliseconds since 1970.
    std::int64_t game = 1;
    std::string player;
    bool secret = false;
    bool revealed = false;
    bool staged = false; ///< Made with --seed or --faces, and so not left to chance.

    bool operator==(const Occasion&) const = default;
};

/// As much of a roll as a list shows. `outcome_of` gives the rest.
struct Entry {
    std::int64_t id = 0; ///< Larger for a later roll.
    Occasion occasion;
    std::string formula;
    dice::Rules rules = dice::Rules::standard;
    double total = 0;
    std::string brief;
    dice::Critical critical = dice::Critical::none;

    bool operator==(const Entry&) const = default;
};

/// A page costs the same however many rolls there are, and wherever it starts.
struct Page {
    std::int64_t before = std::numeric_limits<std::int64_t>::max(); ///< The last id of the page before.
    std::int64_t limit = 100;
    std::optional<std::int64_t> game; ///< Nothing: of all time.
};

Entry keep_roll(Store& store, const dice::Outcome& outcome, const Occasion& occasion);

/// Newest first.
std::vector<Entry> history(Store& store, const Page& page = {});
Result<dice::Outcome> outcome_of(Store& store, std::int64_t id);
void reveal_roll(Store& store, std::int64_t id);

} // namespace diecast::store
