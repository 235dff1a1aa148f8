// What the lists of rolls show of a stored outcome, and an `Entry` lacks.
#pragma once

#include "diecast/dice/wording.hpp"
#include "store/history.hpp"

#include <map>
#include <tuple>

namespace diecast::ui {

struct EntryDetails {
    std::string result; ///< Without the verdict.
    dice::BriefParts parts;
    std::optional<dice::Verdict> verdict; ///< A game's, or a check's.
    bool is_check = false;
    bool of_game = false;
    std::optional<dice::Offer> action; ///< The first follow-up that it offers.
    std::string text;
    std::string dice;
    std::string warning;
};

/// Reads each outcome once, since one with many dice is slow to parse.
class EntryDetailsCache {
public:
    explicit EntryDetailsCache(store::Store& store) : store_(store) {}

    /// Of a masked entry, only what everyone may learn. The next call may end the reference.
    const EntryDetails& of(const store::Entry& entry);

private:
    store::Store& store_;
    std::map<std::tuple<std::int64_t, std::int64_t, bool, bool>, EntryDetails> known_;
};

} // namespace diecast::ui
