// Formulas saved under a name.
#pragma once

#include "diecast/dice/rules.hpp"
#include "store/store.hpp"

namespace diecast::store {

struct Preset {
    std::int64_t id = 0; ///< 0 until it is saved. Never used twice.
    std::string name;    ///< No other in its group has it, in any case.
    std::string formula;
    dice::Rules rules = dice::Rules::standard;
    std::string group;
    std::int64_t position = 0; ///< Larger for a later one. Saving sets it.
    std::string key;           ///< The key that rolls it, if any.

    bool operator==(const Preset&) const = default;
};

using PresetList = std::vector<Preset>;

/// In order: those with no group, and then each group's.
PresetList presets(Store& store);

/// Writes, in one step, only how `after` differs from `before`, so that two running copies keep each other's
/// changes. Gives `after` as it was saved.
PresetList save_presets(Store& store, const PresetList& before, PresetList after);

} // namespace diecast::store
