// The named numbers that a formula rests on.
#pragma once

#include "diecast/dice/formula.hpp"

namespace diecast::dice {

/// Names, in lower case, with the numbers that they stand for.
using NamedNumbers = std::vector<std::pair<std::string, double>>;

/// The names that were found while it was read.
const NamedNumbers& names_in(const Formula& formula);

/// A formula that reads the same later, whatever has become of the names, notes and packs that it used.
struct SavedFormula {
    std::string text;
    Rules rules = Rules::standard;
    NamedNumbers names;
    int edition = current_edition;
    std::string pack; ///< The JSON of a pack with just the definitions that it used. Empty if it used none.

    bool operator==(const SavedFormula&) const = default;
};

/// A name that stands for dice is written out.
SavedFormula saved(const Formula& formula);
/// Fails for a roll on notes.
Result<Formula> restored(const SavedFormula& formula);

} // namespace diecast::dice
