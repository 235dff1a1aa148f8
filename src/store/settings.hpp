// Settings, as text under a key.
#pragma once

#include "store/store.hpp"

namespace diecast::store {

std::optional<std::string> setting(Store& store, std::string_view key);
void save_setting(Store& store, std::string_view key, std::string_view value);

} // namespace diecast::store
