// diecast serve: the table with no window.
#include "cli/command.hpp"
#include "cli/options.hpp"
#include "cli/rolling.hpp"
#include "diecast/text/text.hpp"
#include "notebook/notebook.hpp"
#include "platform/process.hpp"
#include "server/service.hpp"

#include <fmt/core.h>

namespace diecast::cli {
namespace {

struct ServeOptions {
    RollOptions roll; ///< Only its seed and notes.
    ServerOptions server;
    Text data_dir;
    Words bridges;
    std::optional<double> chat_cooldown;
};

/// With fewer characters, a token could be found by trying.
constexpr std::size_t shortest_safe_token = 16;

std::string phone_addresses(const server::ServerController& controller) {
    using server::Reach;
    const server::Addresses addresses = controller.addresses();
    std::string lines = fmt::format("Players: {}\n", addresses.of(server::Role::play));
    if (controller.lan() && !controller.public_address().empty()) {
        const Reach other = addresses.usual_reach() == Reach::lan ? Reach::tunnel : Reach::lan;
        lines += fmt::format("     or: {}\n", addresses.phone(other));
    }
    return lines;
}

std::string obs_file_paths(const server::ServerController& controller) {
    const std::filesystem::path overlay = controller.obs_file(server::ObsSource::overlay);
    if (overlay.empty())
        return {};
    return fmt::format("Local file for OBS: {}\nThe list by itself: {}\n", text::printable(overlay.string()),
                       text::printable(controller.obs_file(server::ObsSource::list).string()));
}

std::string bridge_addresses(server::ServerController& controller) {
    std::string lines;
    for (const server::Bridge bridge : server::all_bridges) {
        std::string name{name_of(bridge)};
        name.front() = static_cast<char>(name.front() - 'a' + 'A');
        if (controller.bridges().settings().of(bridge).on)
            lines += fmt::format("{}: {}\n", name, controller.addresses().bridge(bridge));
    }
    return lines;
}

Result<std::vector<server::BridgeChange>> bridges_of(const ServeOptions& options) {
    std::vector<server::BridgeChange> changes;
    for (const std::string& typed : options.bridges) {
        const Result<server::BridgeChange> change = server::bridge_option(typed);
        if (!change)
            return Error{"--bridge: " + change.error().message};
        changes.push_back(*change);
    }
    if (options.chat_cooldown) {
        changes.emplace_back(
            [seconds = static_cast<float>(*options.chat_cooldown)](server::BridgeSettings& settings) {
                settings.chat.viewer_seconds = seconds;
                settings.chat.chat_seconds = std::min(settings.chat.chat_seconds, seconds);
            });
    }
    return changes;
}

std::string addresses_of(server::ServerController& controller, bool token_was_given) {
    std::string control = controller.addresses().of(server::Role::control);
    if (token_was_given) { // Whoever gave it knows it, and this may be going into a log.
        const std::size_t token = control.find('=') + 1;
        control.replace(token, control.find('&') - token, "YOUR_TOKEN");
    }
    return fmt::format("Serving on port {}, to {}{}. Ctrl+C stops it.\n{}Overlay: {}\n{}{}Control: {}\n",
                       controller.port(), controller.lan() ? "the whole network" : "this machine",
                       controller.public_address().empty() ? "" : " and a tunnel", obs_file_paths(controller),
                       controller.addresses().of(server::Role::watch), phone_addresses(controller),
                       bridge_addresses(controller), control);
}

/// Reads the notes before any request is taken, so that no request is told to wait for them.
Status open_notes(notebook::Notebook& notebook, const Text& folder) {
    if (Status opened = folder ? notebook.open_folder(*folder) : Done{}; !opened)
        return opened;
    notebook.wait();
    if (folder && !notebook.problem().empty())
        return Error{notebook.problem()};
    return Done{};
}

/// Prints the problems that there have been so far, and then each as it comes. With no window to dismiss them
/// in, a notice is dropped once it is printed.
game::Subscription print_problems(game::Game& game) {
    const auto print_notices = [&notices = game.notices] {
        for (const std::string& notice : std::exchange(notices, {}))
            warn(text::printable(notice));
    };
    print_notices();
    return game.events.subscribe(game::Audience::game_master, [print_notices](const game::Event& event) {
        if (std::holds_alternative<game::Problem>(event))
            print_notices();
    });
}

Exit run_serve(const ServeOptions& options) {
    Result<server::Overrides> overrides = overrides_of(options.server);
    const auto seed = seed_of(options.roll);
    if (!overrides || !seed)
        return refuse(overrides ? seed.error() : overrides.error());
    const auto bridges = bridges_of(options);
    if (!bridges)
        return refuse(bridges.error());
    overrides->bridges = *bridges;
    overrides->on = true;
    overrides->lan = options.server.lan;
    if (options.server.lan && overrides->control_token &&
        overrides->control_token->size() < shortest_safe_token)
        warn("Anyone on the network could guess so short a token. Use 16 characters or more, or leave "
             "--token out.");

    platform::hold_stop_signals();
    server::Service service{{.data_folder = data_folder(options.data_dir), .seed = *seed}, *overrides};
    const game::Subscription problems = print_problems(service.game);
    if (!service.server.running())
        return fail(service.server.problem());
    if (const Status opened = open_notes(service.notebook, options.roll.notes); !opened)
        return refuse(opened.error());
    if (service.game.preferences.secret)
        warn("Secret was left on in the window, so the game master's own rolls are secret unless a request "
             "says secret=false.");
    const platform::StopSignal signal{[&service] { service.stop(); }};
    print(addresses_of(service.server, options.server.token.has_value()));
    if (const Exit printed = finish_output(Exit::done); printed != Exit::done)
        return printed;
    service.run();
    return Exit::done;
}

} // namespace

Command serve_command() {
    const auto typed = std::make_shared<ServeOptions>();
    const Options own{
        seed_option(typed->roll), notes_option(typed->roll), data_option(typed->data_dir),
        option("--bridge", &typed->bridges, {"NAME[=VALUE]"}, "Turn a bridge on for this run; repeatable"),
        option("--chat-cooldown", Bounded<double>{&typed->chat_cooldown, 0, 3600}, {"SECONDS"},
               "Between one viewer's rolls, for this run")};
    return {.name = "serve",
            .summary = "Run the table with no window",
            .options = joined(server_options(typed->server), own),
            .examples = {{"diecast serve", "prints its addresses, and runs until Ctrl+C"},
                         {"diecast serve --notes campaign --data-dir club"},
                         {"diecast serve --public-address https://dice.example.org", "behind a tunnel"},
                         {"diecast serve --bridge roll20 --bridge twitch=mychannel"}},
            .run = running(run_serve, typed)};
}

} // namespace diecast::cli
