// Pack dice within a formula and a roll.
#pragma once

#include "dice/tree/tree.hpp"
#include "diecast/dice/pack.hpp"

namespace diecast::dice {

/// Whether a character of a `pack_key` may be in a die's name.
bool is_die_name_part(char c);
/// A name needs a letter, so that `d{6}` is never a pack's die.
bool is_die_key(std::string_view key);

/// A pack's die as a `Term` holds it: a listed die of its values.
DieKind valued_kind(DieKind thrown);
/// The reverse, for the group that a term gives.
DieKind thrown_kind(const Tree& tree, const Term& term);
/// The kind by which modifiers judge the dice of a term's group.
inline const DieKind& valued_kind(const Term& term, const Group& group) {
    return term.kind.pack_die ? term.kind : group.kind;
}

/// Refuses the stand-in that `any_pack` gives for a name.
Status check_defined(const PackDie& die);
/// Refuses a formula whose outcomes would carry too much in definitions.
Status check_definitions_fit(const Tree& tree);
/// For `SavedFormula::pack`.
std::string pack_used_by(const Tree& tree);

/// The symbols of the kept dice, in the order of their faces. Those that come to 0 are left out.
Tallies tallies_of(std::span<const Group> groups);
/// What a total does not tell: the tallies and, but in a game's roll, the kept faces of dice that have no
/// values.
std::string words_beside_total(const Outcome& outcome);

} // namespace diecast::dice
