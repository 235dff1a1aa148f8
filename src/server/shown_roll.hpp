// The body of /api/show: a roll that another program has decided.
#pragma once

#include "diecast/dice/outcome.hpp"
#include "server/http.hpp"

namespace diecast::server {

/// Reads `source`, `formula`, `total`, `critical` and `groups`. The formula is only text, and nothing is
/// worked out from it. Long texts are cut, since to refuse them would lose the roll.
Result<dice::Outcome> shown_outcome_in(const Fields& fields);

} // namespace diecast::server
