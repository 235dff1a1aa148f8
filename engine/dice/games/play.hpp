// Rolls a game's roll.
#pragma once

#include "dice/games/call.hpp"
#include "dice/rolling/roll_state.hpp"

namespace diecast::dice::games {

struct Thrown {
    Scope scope;
    Outcome outcome;                         ///< Only its groups and its warnings.
    std::vector<std::vector<PoolDie>> pools; ///< Empty for one that was not thrown.
    /// What `Holding` knows each group by. It stays the same when another pool is thrown or left out.
    std::vector<std::size_t> keys;
};

/// The term whose dice expressions see one by one. Null if they see the pool's total as one die.
const Term* plain_dice_of(const Tree& tree);
/// The first whole number at or under a pool's total.
std::int64_t as_whole(Number total);

/// Throws each pool in turn. It may throw a `Fault`.
Thrown throw_pools(const Call& call, Chance& chance, Holding* holding = nullptr);

/// One roll of a tree that has a call. `keys` gets those of `Thrown`.
Result<Outcome> play(const Tree& tree, Chance& chance, Holding* holding = nullptr,
                     std::vector<std::size_t>* keys = nullptr);

/// Nothing if a pool follows another, since its dice are then not known beforehand.
std::optional<std::vector<StartingDice>> starting_dice_of(const Call& call);

} // namespace diecast::dice::games
