// The server's settings: those that are stored, and those that the command line gives for one run.
#pragma once

#include "server/bridges.hpp"
#include "store/store.hpp"

#include <array>

namespace diecast::server {

/// What a token allows. Each of the first three may do all that those before it may. A bridge may only make
/// and show public rolls.
enum class Role : std::uint8_t { watch, play, control, bridge };

inline constexpr std::array all_roles{Role::watch, Role::play, Role::control, Role::bridge};

struct Settings {
    bool on = false;
    bool lan = false;
    std::uint16_t port = 7620;
    std::string public_address;

    bool operator==(const Settings&) const = default;
};

/// What the command line asks, in place of the stored settings. Of these, only a port other than 0 is saved.
struct Overrides {
    std::optional<bool> on;
    std::optional<bool> lan;
    std::optional<std::uint16_t> port; ///< 0 lets the system pick.
    std::optional<std::string> control_token;
    std::optional<std::string> public_address; ///< As `public_address_in` gives it.
    std::vector<BridgeChange> bridges;
};

Settings load_settings(store::Store& store);
/// Writes only those that differ, so that an override is not saved along with a change.
void save_settings(store::Store& store, const Settings& before, const Settings& after);

/// Nothing if none has been made yet.
std::optional<std::string> stored_token(store::Store& store, Role role);
void save_token(store::Store& store, Role role, std::string_view token);

} // namespace diecast::server
