// What everyone may learn of an open roll whose bonus and target number are to stay hidden.
#pragma once

#include "base/json.hpp"
#include "store/history.hpp"

namespace diecast::store {

/// Whether everyone sees only a part of it, as they also do of a secret roll that is revealed.
/// A verified game's log publishes its rolls whole.
inline bool is_reduced(const RollInfo& info) {
    return info.disclosure != Disclosure::everything && !is_hidden(info) && info.number == 0;
}

/// Whether `reduce` has been at work on it. Any other outcome has a text.
inline bool is_reduced(const dice::Outcome& outcome) {
    return outcome.text.empty();
}

/// Leaves only what everyone may learn, if `is_reduced(info)`. Events, the table and the history all ask
/// here.
void reduce(dice::Outcome& outcome, RollInfo& info);

/// "everything", "total" or "verdict".
std::string_view name_of(Disclosure disclosure);

/// The total and the verdict, as far as the outcome has them: "17", "17, success", "success", "24: Hard
/// success" or "hidden".
std::string result_in_words(const dice::Outcome& outcome);

/// As `dice::to_json`, with `disclosure` if the roll is reduced, and without the fields that `reduce`
/// emptied.
base::Json outcome_json(const dice::Outcome& outcome, const RollInfo& info);

} // namespace diecast::store
