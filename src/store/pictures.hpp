// The pictures on the faces of dice that were rolled, kept so that a replay has them when their pack is gone.
#pragma once

#include "store/store.hpp"

namespace diecast::store {

/// Does nothing if it is kept already, or while the database cannot be written: the reserve is for rolls.
void keep_picture(Store& store, std::string_view digest, std::string_view bytes);

std::optional<std::string> kept_picture(Store& store, std::string_view digest);

} // namespace diecast::store
