// The addresses that the user gives to OBS, phones, bridges and scripts.
#pragma once

#include "server/obs_files.hpp"
#include "server/settings.hpp"

namespace diecast::store {
struct Preset;
}

namespace diecast::server {

class Tokens;

inline constexpr std::string_view loopback = "127.0.0.1";

/// The ways by which a phone may reach the server.
enum class Reach : std::uint8_t { lan, tunnel };

/// All but a phone's are on this machine. They are made from the settings of one moment, so do not keep this.
struct Addresses {
    const Tokens& tokens;
    std::uint16_t port = 0;
    std::optional<std::string> lan_address;
    std::string public_address;
    bool public_address_is_fresh = false; ///< It was given in this run.

    /// With its token. Watch: the overlay. Play: the page for phones, by `usual_reach`. Control: a sample
    /// roll, with its formula last.
    std::string of(Role role) const;
    /// The page for phones. By the LAN it is on this machine's loopback, unless the server is open to that.
    std::string phone(Reach reach) const;
    /// A tunnel's address seldom outlasts a run, so one from an earlier run gives way to the LAN.
    Reach usual_reach() const;
    std::string overlay(ObsSource source) const;
    /// Rolls this as the game master.
    std::string control(const std::string& formula) const;
    /// What the user gives that bridge, or opens. It has the bridge token.
    std::string bridge(Bridge bridge) const;
    /// For a Stream Deck's key, which rolls in the open with the bridge token.
    std::string key(const std::string& formula) const;
    std::string key(const store::Preset& preset) const;
    /// `name` is such as "foundry/module.json".
    std::string bridge_file(std::string_view name) const;

    /// "http://127.0.0.1:7620"
    std::string origin(std::string_view host = loopback) const;
    /// "?token=…"
    std::string token_query(Role role) const;
};

} // namespace diecast::server
