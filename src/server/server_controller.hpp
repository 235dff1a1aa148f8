// The table on the network: the server, who may use it, and the webhooks.
#pragma once

#include "diecast/dice/result.hpp"
#include "platform/system.hpp"
#include "server/addresses.hpp"
#include "server/obs_files.hpp"
#include "server/settings.hpp"

#include <memory>

namespace diecast::game {
class Game;
}
namespace diecast::notebook {
class Notebook;
}
namespace diecast::discord {
class Channels;
}

namespace diecast::server {

/// Whoever uses the game may use this. Each change takes effect, and is stored, at once.
class ServerController {
public:
    /// Opens no port unless the server was left on, or is asked for. The game and the notebook must outlive
    /// it.
    ServerController(game::Game& game, notebook::Notebook& notebook, const Overrides& overrides,
                     std::function<platform::LanIdentity()> read_lan = platform::lan_identity);
    ServerController(const ServerController&) = delete;
    ServerController& operator=(const ServerController&) = delete;
    ~ServerController();

    /// Answers requests and sends events. Call it after the game's `advance`. It publishes `Topic::server` if
    /// anything that can be read here has changed.
    void advance();

    /// When `advance` will next have something to do unasked, on the steady clock.
    std::optional<double> next_change() const;

    bool on() const;
    /// Turning it on again tries again.
    void set_on(bool on);
    bool running() const;
    /// Why it is on but not running, as a sentence. Otherwise empty.
    const std::string& problem() const;

    /// The one in use, or else the one that will be tried.
    std::uint16_t port() const;
    void set_port(std::uint16_t port);
    /// Whether other machines on the network may connect.
    bool lan() const;
    void set_lan(bool lan);
    /// That of a tunnel, such as "https://dice.example.org", or empty.
    const std::string& public_address() const;
    /// Takes it as people type or paste it. Empty takes it away.
    Status set_public_address(std::string_view typed);

    Addresses addresses() const;
    /// The file that waits for the server, and then shows that page. Empty if it could not be written.
    std::filesystem::path obs_file(ObsSource source) const;
    /// Makes a new token. The old one stops working, and its sockets close.
    void renew(Role role);

    /// Open sockets: overlays and phones.
    std::size_t viewers() const;

    discord::Channels& channels();
    Bridges& bridges();

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace diecast::server
