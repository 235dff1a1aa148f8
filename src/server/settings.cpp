#include "server/settings.hpp"

#include "base/numbers.hpp"
#include "store/store.hpp"

namespace diecast::server {
namespace {

constexpr std::string_view on_key = "server_on";
constexpr std::string_view lan_key = "server_lan";
constexpr std::string_view port_key = "server_port";
constexpr std::string_view public_address_key = "server_public_address";

std::string_view token_key(Role role) {
    constexpr std::array keys{"server_watch_token", "server_play_token", "server_control_token",
                              "server_bridge_token"};
    return keys.at(static_cast<std::size_t>(role));
}

} // namespace

Settings load_settings(store::Store& store) {
    return {.on = store::setting(store, on_key) == "1",
            .lan = store::setting(store, lan_key) == "1",
            .port = base::parse_number<std::uint16_t>(store::setting(store, port_key).value_or(""))
                        .value_or(Settings{}.port),
            .public_address = store::setting(store, public_address_key).value_or("")};
}

void save_settings(store::Store& store, const Settings& before, const Settings& after) {
    if (after.on != before.on)
        store::save_settings_durably(store, {{on_key, after.on ? "1" : "0"}});
    if (after.lan != before.lan)
        store::save_settings_durably(store, {{lan_key, after.lan ? "1" : "0"}});
    if (after.port != before.port && after.port != 0)
        store::save_settings_durably(store, {{port_key, std::to_string(after.port)}});
    if (after.public_address != before.public_address)
        store::save_settings_durably(store, {{public_address_key, after.public_address}});
}

std::optional<std::string> stored_token(store::Store& store, Role role) {
    const std::optional<std::string> token = store::setting(store, token_key(role));
    return token == "" ? std::nullopt : token;
}

void save_token(store::Store& store, Role role, std::string_view token) {
    store::save_settings_durably(store, {{token_key(role), token}});
}

} // namespace diecast::server
