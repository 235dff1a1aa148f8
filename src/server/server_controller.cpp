#include "server/server_controller.hpp"

#include "platform/clock.hpp"
#include "platform/system.hpp"
#include "server/client.hpp"
#include "server/http_server.hpp"
#include "server/router.hpp"

namespace diecast::server {
namespace {

/// Passes requests from the sockets to the router, and the feed's messages to the viewers. It lasts through a
/// change of port.
class Dispatcher {
public:
    Dispatcher(game::Game& game, const notebook::Notebook& notebook, Access& access,
               const discord::Channels& channels)
        : views_(game.views),
          wake_(game.wake),
          feed_(pages::parts_of(game)),
          packs_changed_(game.events, game::Topic::packs),
          router_(game, notebook, access, feed_, channels) {}
    Dispatcher(const Dispatcher&) = delete;
    Dispatcher& operator=(const Dispatcher&) = delete;
    ~Dispatcher() { views_.pages_move = false; }

    /// Closes any port that was open. Gives the new one.
    Result<std::uint16_t> listen(const Endpoint& endpoint) {
        server_.reset();
        viewers_.clear();
        update_views();
        auto server = HttpServer::listen(endpoint, wake_);
        if (!server)
            return server.error();
        server_ = *std::move(server);
        return server_->port();
    }

    void advance() {
        broadcast();
        router_.advance();
        if (!server_)
            return;
        for (const ClientEvent& event : server_->take()) {
            if (event.request)
                answer(event.client, *event.request);
            else
                viewers_.erase(event.client);
            update_views();
        }
        broadcast();
    }

    std::size_t viewers() const { return viewers_.size(); }

    void disconnect_if(const std::function<bool(const ViewerGrant&)>& is_revoked) {
        std::erase_if(viewers_, [&](const auto& viewer) {
            const bool revoked = is_revoked(viewer.second);
            if (revoked)
                server_->disconnect(viewer.first);
            return revoked;
        });
        update_views();
    }

private:
    void answer(ClientId client, const Request& request) {
        const Reply reply = [weak = std::weak_ptr{server_}, client](Response response) {
            if (const auto server = weak.lock())
                server->reply(client, std::move(response));
        };
        const std::optional<ViewerGrant> grant = router_.handle(request, platform::steady_seconds(), reply);
        if (!grant)
            return;
        if (viewers_.size() >= limits::viewers) {
            reply(refusal(Code::too_many, "The table has 256 viewers already."));
            return;
        }
        broadcast(); // The greeting covers these messages, so the new viewer must not get them as well.
        viewers_.emplace(client, *grant);
        server_->upgrade(client, feed_.greeting());
    }

    void broadcast() {
        std::vector<std::string> messages = feed_.take_messages();
        if (packs_changed_.take())
            messages.emplace_back(R"({"type":"settings","packs":true})");
        if (!messages.empty() && !viewers_.empty())
            server_->broadcast(messages);
    }

    void update_views() {
        views_.pages_move =
            std::ranges::any_of(viewers_, [](const auto& viewer) { return viewer.second.motion; });
    }

    game::Views& views_;
    std::function<void()> wake_;
    pages::Feed feed_;
    game::ChangeFlag packs_changed_;
    Router router_;
    std::shared_ptr<HttpServer> server_; ///< Replies that outlive it go nowhere.
    std::map<ClientId, ViewerGrant> viewers_;
};

} // namespace

class ServerController::State {
public:
    State(game::Game& game, notebook::Notebook& notebook, const Overrides& overrides,
          std::function<platform::LanIdentity()> read_lan)
        : channels(discord::parts_of(game)),
          access{{}, Tokens{game.store, overrides.control_token}, Bridges{game.store, overrides.bridges}},
          settings(load_settings(game.store)),
          game_(game),
          notebook_(notebook),
          read_lan_(std::move(read_lan)),
          subscription_(game.events.subscribe(game::Audience::game_master,
                                              [this](const game::Event& event) { on_event(event); })) {
        const std::uint16_t stored_port = settings.port;
        settings.on = overrides.on.value_or(settings.on);
        settings.lan = overrides.lan.value_or(settings.lan);
        settings.port = overrides.port.value_or(settings.port);
        settings.public_address = overrides.public_address.value_or(settings.public_address);
        public_address_is_fresh = overrides.public_address.has_value();
        access.origins.public_address = settings.public_address;
        reopen();
        if (registered)
            save_settings(game.store, {.port = stored_port}, {.port = settings.port});
        published_ = summary();
    }
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    // NOLINTNEXTLINE(bugprone-exception-escape): the JSON here is read and written without throwing.
    ~State() { unregister(); }

    void advance() {
        // A laptop may join another network, or be given a new address, while it serves.
        constexpr double seconds_between_readings = 2;
        if (platform::steady_seconds() > lan_read_at_ + seconds_between_readings)
            read_lan();
        follow_other_copies();
        access.bridges.advance(platform::steady_seconds());
        if (dispatcher_)
            dispatcher_->advance();
        channels.advance();
        if (Summary now = summary(); now != published_) {
            published_ = std::move(now);
            game_.events.publish(game::Changed{game::Topic::server});
        }
    }

    template <typename Value>
    void change(Value Settings::* setting, const Value& value) {
        Settings stored = load_settings(game_.store);
        const Settings before = stored;
        settings.*setting = stored.*setting = value;
        save_settings(game_.store, before, stored);
    }

    void reopen() {
        unregister();
        problem.clear();
        read_lan();
        if (!settings.on) {
            dispatcher_.reset();
            return;
        }
        if (!dispatcher_)
            dispatcher_.emplace(game_, notebook_, access, channels);
        const std::uint16_t wanted = settings.port == 0 ? access.origins.port : settings.port;
        const Result<std::uint16_t> port =
            dispatcher_->listen({std::string{settings.lan ? "0.0.0.0" : loopback}, wanted});
        if (!port) {
            problem = port.error().message;
            return;
        }
        access.origins.port = *port;
        register_now();
        update_obs_files();
    }

    /// Closes the sockets that were opened with the role's earlier token.
    void on_token_changed(Role role) {
        ++renewals_;
        if (!registered)
            return;
        register_now();
        if (role == Role::watch)
            update_obs_files();
        dispatcher_->disconnect_if([role](const ViewerGrant& grant) { return grant.role == role; });
    }

    std::size_t viewers() const { return dispatcher_ ? dispatcher_->viewers() : 0; }

    std::uint16_t port() const { return registered ? registered->port : settings.port; }
    Addresses addresses() const {
        return {access.tokens, port(), lan_address, settings.public_address, public_address_is_fresh};
    }

    discord::Channels channels;
    Access access;
    Settings settings;
    bool public_address_is_fresh = false; ///< It was given in this run.
    std::optional<std::string> lan_address;
    std::filesystem::path obs_folder;       ///< Empty unless its files have been written.
    std::optional<RunningTable> registered; ///< While it is running.
    std::string problem;

private:
    /// All that the window shows of the server. `Topic::server` is published when it differs from the last.
    struct Summary {
        Settings settings;
        std::optional<RunningTable> registered;
        std::string problem;
        std::size_t viewers = 0;
        std::size_t renewals = 0;
        std::vector<discord::Channel> channels;
        std::optional<std::string> lan_address;
        BridgeSettings bridges;
        Bridges::Statuses bridge_statuses;

        bool operator==(const Summary&) const = default;
    };

    Summary summary() const {
        return {settings,
                registered,
                problem,
                viewers(),
                renewals_,
                channels.all(),
                lan_address,
                access.bridges.settings(),
                access.bridges.statuses()};
    }

    void read_lan() {
        platform::LanIdentity lan = settings.on && settings.lan ? read_lan_() : platform::LanIdentity{};
        lan_address = std::move(lan.address);
        access.origins.lan_names = std::move(lan.names);
        lan_read_at_ = platform::steady_seconds();
    }

    void update_obs_files() {
        if (game_.data_folder.empty())
            return;
        const Result<std::filesystem::path> written =
            write_obs_files(game_.data_folder, addresses().origin(), addresses().token_query(Role::watch));
        obs_folder = written ? *written : std::filesystem::path{};
        if (!written)
            game_.report(written.error().message);
    }

    void on_event(const game::Event& event) {
        const auto* changed = std::get_if<game::Changed>(&event);
        if (changed != nullptr && changed->topic == game::Topic::players && dispatcher_)
            dispatcher_->disconnect_if(
                [this](const ViewerGrant& grant) { return game_.players.was_removed(grant.key); });
    }

    /// Takes in the tokens, webhooks and bridges that another copy on the same data folder has changed.
    void follow_other_copies() {
        const std::int64_t changes = game_.store.outside_changes();
        if (std::exchange(outside_changes_, changes) == changes)
            return;
        channels.load();
        access.bridges.reload();
        for (const Role role : all_roles) {
            if (access.tokens.reload(role))
                on_token_changed(role);
        }
    }

    void register_now() {
        registered = {access.origins.port, access.tokens.of(Role::control)};
        register_table(game_.store, *registered);
    }

    void unregister() {
        if (const auto table = std::exchange(registered, {}))
            unregister_table(game_.store, *table);
    }

    game::Game& game_;
    notebook::Notebook& notebook_;
    std::function<platform::LanIdentity()> read_lan_;
    double lan_read_at_ = 0;
    std::optional<Dispatcher> dispatcher_;
    std::int64_t outside_changes_ = 0;
    std::size_t renewals_ = 0;
    Summary published_;
    game::Subscription subscription_;
};

ServerController::ServerController(game::Game& game, notebook::Notebook& notebook, const Overrides& overrides,
                                   std::function<platform::LanIdentity()> read_lan)
    : state_(std::make_unique<State>(game, notebook, overrides, std::move(read_lan))) {}
ServerController::~ServerController() = default;

void ServerController::advance() {
    state_->advance();
}

std::optional<double> ServerController::next_change() const {
    return state_->access.bridges.next_change();
}

bool ServerController::on() const {
    return state_->settings.on;
}

void ServerController::set_on(bool on) {
    state_->change(&Settings::on, on);
    if (!on || !running())
        state_->reopen();
}

bool ServerController::running() const {
    return state_->registered.has_value();
}

const std::string& ServerController::problem() const {
    return state_->problem;
}

std::uint16_t ServerController::port() const {
    return state_->port();
}

void ServerController::set_port(std::uint16_t port) {
    state_->change(&Settings::port, port);
    if (!running() || port != state_->registered->port)
        state_->reopen();
}

bool ServerController::lan() const {
    return state_->settings.lan;
}

void ServerController::set_lan(bool lan) {
    const bool differs = lan != state_->settings.lan;
    state_->change(&Settings::lan, lan);
    if (differs)
        state_->reopen();
}

const std::string& ServerController::public_address() const {
    return state_->settings.public_address;
}

Status ServerController::set_public_address(std::string_view typed) {
    const Result<std::string> address = public_address_in(typed);
    if (!address)
        return address.error();
    state_->change(&Settings::public_address, *address);
    state_->access.origins.public_address = *address;
    state_->public_address_is_fresh = true;
    return Done{};
}

Addresses ServerController::addresses() const {
    return state_->addresses();
}

std::filesystem::path ServerController::obs_file(ObsSource source) const {
    return state_->obs_folder.empty() ? state_->obs_folder : state_->obs_folder / file_name_of(source);
}

Bridges& ServerController::bridges() {
    return state_->access.bridges;
}

void ServerController::renew(Role role) {
    state_->access.tokens.renew(role);
    state_->on_token_changed(role);
}

discord::Channels& ServerController::channels() {
    return state_->channels;
}

std::size_t ServerController::viewers() const {
    return state_->viewers();
}

} // namespace diecast::server
