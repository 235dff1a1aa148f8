// The server's settings, and the note by which `diecast send` finds a running table.
#pragma once

#include "store/store.hpp"

namespace diecast::net {

struct Settings {
    bool on = false;
    bool lan = false;
    std::uint16_t port = 7620;
    std::string public_address;
};

Settings load_settings(store::Store& store);
/// Writes only those that differ, so that what holds for one run is not kept along with a change.
void save_settings(store::Store& store, const Settings& before, const Settings& after);

/// From 0 to 65535.
std::optional<std::uint16_t> port_in(std::string_view text);

/// How a program on this machine reaches the table.
struct Contact {
    std::uint16_t port = 0;
    std::string token;

    bool operator==(const Contact&) const = default;
};

/// Of the table that last began to serve and has not said that it stopped, or else as the settings have it.
Contact find_contact(store::Store& store);
void post_contact(store::Store& store, const Contact& contact);
/// Unless another table has posted its own since.
void withdraw_contact(store::Store& store, const Contact& contact);

} // namespace diecast::net
