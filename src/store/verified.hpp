// Verified games: each one's secret, and the lines of its log.
#pragma once

#include "store/store.hpp"

namespace diecast::store {

struct VerifiedKey {
    std::int64_t game = 0; ///< 0 if there has been none.
    std::string secret;
};

VerifiedKey latest_verified_game(Store& store);
/// The lines from `first` on. They count from 0.
std::vector<std::string> verified_lines(Store& store, std::int64_t game, std::size_t first);

// These return when the change is on the disk. They fail, and change nothing, if it cannot be put there, or
// if another running copy has taken that place.

Status add_verified_game(Store& store, const VerifiedKey& key);
Status add_verified_line(Store& store, std::int64_t game, std::size_t position, std::string_view line);

} // namespace diecast::store
