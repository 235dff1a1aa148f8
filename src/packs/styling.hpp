// Which style each die of a roll has. docs/themes.md gives the order.
#pragma once

#include "packs/pack_files.hpp"
#include "scene/piece.hpp"

#include <map>

namespace diecast::packs {

/// The names of styles. One that is empty, or that no pack has, is passed over.
struct StyleChoices {
    std::string preset;
    std::string player;
    std::map<std::string, std::string> labels; ///< By `label_key`. An empty name: the label has no look.
    std::map<std::string, std::string> kinds;  ///< By `kind_key`.
    bool player_is_shared = false;             ///< Someone else had the player's style first.

    bool operator==(const StyleChoices&) const = default;
};

/// Equal for labels that differ only in case, or in the spaces at their ends.
std::string label_key(std::string_view label);
/// "d20" or "dF". Empty for a kind that cannot be given a style.
std::string kind_key(const dice::DieKind& kind);

/// A die has the first of these styles: its game's, its label's, a pack die's own, the preset's, the
/// player's, its kind's. The last takes the player's `colour`, as does a shared style, so that two players'
/// dice differ.
scene::Styling styling_of(const dice::Outcome& outcome, const Packs& packs, const StyleChoices& choices = {},
                          std::optional<scene::Colour> colour = {});

/// Only the choices that bear on this outcome, to be stored with it. If all its dice have one label that
/// names no style, there is nothing to tell apart, and a roll that `has_owner` keeps its owner's look.
StyleChoices narrowed(const StyleChoices& choices, const dice::Outcome& outcome, const Packs& packs,
                      bool has_owner);

} // namespace diecast::packs
