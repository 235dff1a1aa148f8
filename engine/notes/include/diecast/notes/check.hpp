// What would go wrong at the table, found beforehand.
#pragma once

#include "diecast/dice/formula.hpp"

namespace diecast::notes {

class Vault;
struct Link;

struct Finding {
    std::string file; ///< A path in the vault.
    int line = 0;     ///< From 1, or 0 for the file as a whole.
    std::string cause;

    bool operator==(const Finding&) const = default;
};

/// Broken formulas, dead links, gaps and overlaps in tables, and whatever could not be read, by file and
/// line.
std::vector<Finding> check(const std::shared_ptr<const Vault>& vault, const dice::Context& base = {});

/// Pictures and other attachments are not in the index, so a link to one is never called dead.
bool names_attachment(const Link& link);

} // namespace diecast::notes
