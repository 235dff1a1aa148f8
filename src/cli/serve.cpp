#include "cli/serve.hpp"

#include "diecast/text/text.hpp"
#include "host/notebook.hpp"
#include "net/kept.hpp"
#include "net/service.hpp"
#include "platform/stop_signal.hpp"
#include "platform/system.hpp"

#include <fmt/core.h>

namespace diecast::cli {
namespace {

/// With fewer characters, a token could be found by trying.
constexpr std::size_t shortest_safe_token = 16;

std::string addresses_of(const net::Station& station, bool token_was_given) {
    std::string control = station.address(net::Role::control);
    if (token_was_given) // Whoever gave it knows it, and this may be going into a log.
        control.replace(control.rfind('=') + 1, std::string::npos, "YOUR_TOKEN");
    return fmt::format("Serving on port {}, to {}. Ctrl+C stops it.\nOverlay: {}\nPlayers: {}\nControl: {}\n",
                       station.port(), station.lan() ? "the whole network" : "this machine alone",
                       station.address(net::Role::watch), station.address(net::Role::play), control);
}

/// They are read before any request is, so that none is told to wait.
Status open_notes(host::Notebook& notebook, const std::optional<std::string>& folder) {
    if (Status opened = folder ? notebook.open_folder(*folder) : Done{}; !opened)
        return opened;
    notebook.wait();
    if (folder && !notebook.problem().empty())
        return Error{notebook.problem()};
    return Done{};
}

} // namespace

Result<net::Overrides> overrides_of(const ServerOptions& options) {
    net::Overrides overrides;
    if (options.lan)
        overrides.lan = true;
    if (options.port)
        overrides.port = net::port_in(text::tidied(*options.port));
    if (options.port && !overrides.port)
        return Error{
            fmt::format("--port takes a number from 0 to 65535, not '{}'.", text::printable(*options.port))};
    if (options.token)
        overrides.control_token = text::tidied(*options.token);
    if (overrides.control_token == "")
        return Error{"--token needs some text. Leave it out to use the table's own token."};
    return overrides;
}

Exit run_serve(const ServeOptions& options) {
    Result<net::Overrides> overrides = overrides_of(options.server);
    const auto seed = seed_of(options.roll);
    if (!overrides || !seed)
        return refuse(overrides ? seed.error() : overrides.error());
    overrides->on = true;
    overrides->lan = options.server.lan;
    if (options.server.lan && overrides->control_token &&
        overrides->control_token->size() < shortest_safe_token)
        warn("Anyone on the network could guess so short a token. Use 16 characters or more, or leave "
             "--token out.");

    platform::hold_stop_signals();
    net::Service service{{.data_folder = platform::data_folder(options.data_dir.value_or("")), .seed = *seed},
                         *overrides,
                         [](const std::string& problem) { warn(text::printable(problem)); }};
    if (!service.station().running())
        return fail(service.station().problem());
    if (const Status opened = open_notes(service.host().notebook(), options.roll.notes); !opened)
        return refuse(opened.error());
    const platform::StopSignal signal{[&service] { service.stop(); }};
    print(addresses_of(service.station(), options.server.token.has_value()));
    if (const Exit printed = finish_output(Exit::done); printed != Exit::done)
        return printed;
    service.run();
    return Exit::done;
}

} // namespace diecast::cli
