// Stores one roll, with no table.
#pragma once

#include "store/history.hpp"

namespace diecast::store {

/// Gives the entry that the history should then have.
inline Entry record_roll(Store& store, const dice::Outcome& outcome, const RollInfo& info) {
    return {.id = record_series(store, {&outcome, 1}, info, {}),
            .info = info,
            .formula = outcome.formula,
            .rules = outcome.rules,
            .total = outcome.total,
            .brief = outcome.brief,
            .critical = outcome.critical,
            .verdict = outcome.verdict,
            .source = outcome.source};
}

} // namespace diecast::store
