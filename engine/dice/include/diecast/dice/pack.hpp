// Dice that users define, with any faces. docs/packs.md describes their files.
#pragma once

#include "diecast/dice/games.hpp"
#include "diecast/dice/outcome.hpp"
#include "diecast/dice/result.hpp"

#include <functional>
#include <string>
#include <string_view>

namespace diecast::dice {

struct PackFace {
    std::string text;
    std::int64_t value = 0;
    Tallies symbols;     ///< What it adds to the roll's tallies.
    std::string picture; ///< The SHA-256 of its file, in hexadecimal. Empty if it has none.

    bool operator==(const PackFace&) const = default;
};

struct PackDie {
    std::string name; ///< The `weather` of `3d{weather}`.
    std::vector<PackFace> faces;
    std::string style; ///< The name of its own style. May be empty.

    bool operator==(const PackDie&) const = default;
};

/// What a pack adds to the notation.
struct Pack {
    std::vector<std::shared_ptr<const PackDie>> dice;
    bool takes_any_name = false; ///< See `any_pack`.
    std::vector<std::shared_ptr<const GameRoll>> rolls;
    /// The games that it lists, with their rolls: its `game`, or else one for each roll.
    std::vector<Game> games;
};

/// Turns the `picture` of a face, as a pack spells it, into its digest.
using PictureDigests = std::function<Result<std::string>(const std::string& name)>;

/// Without `digests`, each `picture` must be a digest already. An error names the die and the face.
/// `warnings` gets one for each field that is ignored.
Result<Pack> pack_from_json(std::string_view json, const PictureDigests& digests = {},
                            std::vector<std::string>* warnings = nullptr);
/// One line of ASCII that needs no other file: a `picture` is its digest.
std::string to_json(const Pack& pack);

/// Every formula may name these dice and rolls. The narrative dice are among them.
const Pack& built_in_pack();
/// Accepts every name of a die or a roll, so that a formula can be kept while its pack is away. Rolling it is
/// refused.
std::shared_ptr<const Pack> any_pack();

/// Equal for two names of dice or symbols that differ only in letter case or spacing.
std::string pack_key(std::string_view name);

/// The kind of a group of these dice.
DieKind kind_of(std::shared_ptr<const PackDie> die);
/// What a face is worth before any modifier. That is the face itself, unless the die is a pack's.
std::int64_t value_of(const DieKind& kind, std::int64_t face);
/// A face of any die in words: "Rain", "success + advantage", "blank" or "17". Empty if a pack's die lacks
/// it.
std::string face_text(const DieKind& kind, std::int64_t face);

/// False if every face is worth 0.
bool has_values(const PackDie& die);
/// False for a roll of nothing but pack dice without values. Its `brief` then names their faces and tallies.
bool has_total(const Outcome& outcome);

} // namespace diecast::dice
