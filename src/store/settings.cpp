#include "store/settings.hpp"

namespace diecast::store {

std::optional<std::string> setting(Store& store, std::string_view key) {
    const auto values = store.query("SELECT value FROM settings WHERE key = ?", {key},
                                    [](const Row& row) { return std::string{row.text(0)}; });
    return values.empty() ? std::nullopt : std::optional{values.front()};
}

void save_setting(Store& store, std::string_view key, std::string_view value) {
    store.run("REPLACE INTO settings (key, value) VALUES (?, ?)", {key, value});
}

} // namespace diecast::store
