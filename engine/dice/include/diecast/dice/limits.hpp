// The limits of a formula. Each keeps a roll quick, or its total exact.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace diecast::dice::limits {

inline constexpr std::size_t bytes = 4096;               ///< Of its text.
inline constexpr int depth = 64;                         ///< Of brackets.
inline constexpr std::int64_t dice = 100'000;            ///< In all, explosions and rerolls included.
inline constexpr std::int64_t sides = 1'000'000'000'000; ///< Also bounds a face, so no sum of dice overflows.
inline constexpr std::int64_t chain = 100;               ///< Explosions or rerolls of one starting die.
inline constexpr std::int64_t magnitude = std::int64_t{1} << 53; ///< A double skips whole numbers beyond it.

inline constexpr std::int64_t draws = 10'000;          ///< From notes, those inside results included.
inline constexpr std::size_t picked_bytes = 1U << 20U; ///< Of all that is drawn from notes.

inline constexpr std::size_t pack_dice = 200;   ///< In one pack.
inline constexpr std::size_t pack_faces = 100;  ///< Of one of its dice.
inline constexpr std::size_t pack_symbols = 8;  ///< Kinds of them on one face.
inline constexpr std::size_t pack_letters = 60; ///< Characters in a name, or in a face's text.
// A roll carries its dice's definitions, so these bound what one roll can add to a history and a log.
inline constexpr std::size_t pack_die_bytes = 16U << 10U;     ///< Of one definition, as JSON.
inline constexpr std::size_t pack_formula_bytes = 64U << 10U; ///< Of one for each term.
inline constexpr std::size_t pack_series_bytes = 256U << 10U; ///< The same, for all repeats together.

inline constexpr std::size_t pack_rolls = 50;             ///< In one pack, and as many starter presets.
inline constexpr std::size_t pack_roll_bytes = 8U << 10U; ///< Of one roll's definition, as JSON.
inline constexpr std::size_t roll_parts = 24;        ///< A roll's inputs, pools, verdicts and so on, each.
inline constexpr std::size_t expression_bytes = 400; ///< Of one of its expressions.
inline constexpr std::int64_t roll_input = 1'000'000'000; ///< The furthest from 0 that an input may be.

// What a roll that passes a limit is told. A `Picker` keeps to the limits itself.
inline constexpr std::string_view too_many_draws =
    "That is too many draws from notes: the limit is 10,000 in all, those inside results included.";
inline constexpr std::string_view too_much_text =
    "That is too much text: the limit on what one roll draws from notes is 1 MiB.";
inline constexpr std::string_view too_many_dice =
    "That is too many dice: the limit is 100,000 in all, explosions and rerolls included.";

} // namespace diecast::dice::limits
