// A table whose first column holds ranges.
#pragma once

#include "diecast/dice/formula.hpp"
#include "diecast/notes/document.hpp"
#include "notes/rolling/ranges.hpp"

namespace diecast::notes {

struct Lookup {
    struct Row {
        const Block* block = nullptr;
        Ranges ranges;
    };

    dice::Formula dice;
    std::vector<Row> rows;
    std::vector<Problem> problems; ///< Gaps, overlaps, and ranges that cannot be read.
};

/// Nothing if the table is no lookup. `names` are for the dice in its header, and `own_dice` take their
/// place.
Result<std::optional<Lookup>> read_lookup(const Document& document, const Block& table,
                                          const dice::Names& names,
                                          const std::optional<dice::Formula>& own_dice = {});

/// The first row that fits, or null in a gap.
const Block* row_for(const Lookup& lookup, double total);

/// The gaps and overlaps of a table at `line`.
std::vector<Problem> flaws_of(const Lookup& lookup, int line);

/// Every total that the dice can give, in order. None if that would take long to work out.
std::vector<double> totals_of(const dice::Formula& formula);

/// Nothing if the cell names no dice.
std::optional<Result<dice::Formula>> header_dice(const Document& document, const Block& cell,
                                                 const dice::Names& names);

} // namespace diecast::notes
