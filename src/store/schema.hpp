// The tables, and how an older database gets them.
#pragma once

#include "store/database.hpp"

namespace diecast::store {

/// Brings a new or older database up to date. One from a newer version is refused, and left untouched.
Status migrate(Database& database);

/// The file as this version would have it. Whatever is then done to it is never written.
Result<Database> open_to_read(const std::filesystem::path& file);

/// Copies the settings, the presets, the games and the latest rolls, or as many of them as can still be read.
void salvage(Database& from, Database& to);

} // namespace diecast::store
