// Formulas saved under a name, and the edits that the window and the command line make to a list of them.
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
    std::string player;        ///< Its owner, in whose name it rolls. Empty for the game master.
    std::string style;         ///< The name of its dice's style. May be empty.

    bool operator==(const Preset&) const = default;
};

using PresetList = std::vector<Preset>;

/// In order: those with no group, and then each group's.
PresetList presets(Store& store);

/// Writes, in one step, only how `after` differs from `before`, so that two running copies keep each other's
/// changes. Gives `after` as it was saved.
PresetList save_presets(Store& store, const PresetList& before, PresetList after);

/// The keys that may roll a preset, none of which types anything: "F1", "Ctrl+1", "Alt+0".
std::vector<std::string> preset_keys();

enum class Notation : std::uint8_t {
    current,     ///< For a formula that is being typed.
    any_edition, ///< For one that was stored or exported, which must not be lost when the notation changes.
};

/// With its texts tidied and its key spelt as `preset_keys` has it, or else why it cannot be saved.
/// Its formula may name numbers that are not yet set. An error's place is in the tidied formula.
Result<Preset> checked(Preset preset, Notation notation = Notation::current);

/// Another preset with the same name in the same group, if there is one.
const Preset* namesake(const PresetList& list, const Preset& preset);
/// Its own name if that is free, else "Name (2)" or the next that is.
std::string free_name(const PresetList& list, Preset preset);

/// Changes the preset with this one's id, or adds it at the end of its group. Any other loses its key to it.
void put(PresetList& list, const Preset& preset);

/// Swaps a preset with its neighbour. At the end of its group, it takes the group past the next one.
void move(PresetList& list, std::int64_t id, bool up);

struct Merged {
    std::size_t added = 0;
    std::size_t known = 0;          ///< They were there already.
    std::vector<std::string> notes; ///< On each that lost its name or its key to another, or will not roll.

    /// "Added 3 presets; 1 was there already."
    std::string summary() const;
};

/// Adds those of `incoming` that the list lacks, and changes none that it has.
Merged merge(PresetList& list, const PresetList& incoming);

} // namespace diecast::store
