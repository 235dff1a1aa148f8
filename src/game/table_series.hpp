// What the table is given of stored rolls, for each audience.
#pragma once

#include "game/roll_styles.hpp"
#include "game/seats.hpp"
#include "table/series.hpp"

namespace diecast::game {

/// Whether others are not even shown that there was a roll.
bool leaves_no_sign(const Roll& roll);
/// Whether a stream's viewer asked for it.
bool is_from_chat(const Roll& roll);

/// The table is given hidden rolls only as the game master's, so it has nothing of them to show to others:
/// not whose they are, how many, what they amend or how they were thrown.
table::Series for_table(std::span<const Roll> rolls, table::Series series, Seats& seats,
                        const RollStyles& styles);

} // namespace diecast::game
