// The tables, and how an older database gets them.
#pragma once

#include "store/database.hpp"

namespace diecast::store {

/// Brings a new or older database up to date. One from a newer version is refused, and left untouched.
Status migrate(Database& database);

/// Copies the settings, the presets and the latest rolls, or as many of them as can still be read.
void salvage(Database& from, Database& to);

} // namespace diecast::store
