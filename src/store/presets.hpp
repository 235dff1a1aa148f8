// Formulas saved under a name.
#pragma once

#include "diecast/dice/rules.hpp"
#include "store/store.hpp"

namespace diecast::store {

struct Preset {
    std::int64_t id = 0; ///< 0 until it is saved. Never used twice.
    std::string name;
    std::string formula;
    dice::Rules rules = dice::Rules::standard;
    std::string group;
    std::int64_t position = 0; ///< Its place in the order, from 1. Saving with 0 puts it last.
    std::string key;           ///< The key that rolls it, if any.

    bool operator==(const Preset&) const = default;
};

/// In order.
std::vector<Preset> presets(Store& store);

/// Adds a new preset, changes a saved one, or brings back a removed one. Gives its id.
std::int64_t save_preset(Store& store, const Preset& preset);
void remove_preset(Store& store, std::int64_t id);

} // namespace diecast::store
