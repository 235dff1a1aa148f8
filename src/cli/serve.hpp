// diecast serve: the table with no window.
#pragma once

#include "cli/rolling.hpp"
#include "net/overrides.hpp"

namespace diecast::cli {

/// As they were typed.
struct ServerOptions {
    std::optional<std::string> port;
    std::optional<std::string> token;
    bool lan = false;
};

/// Holds only what was given.
Result<net::Overrides> overrides_of(const ServerOptions& options);

struct ServeOptions {
    RollOptions roll; ///< Only its seed and notes.
    ServerOptions server;
    std::optional<std::string> data_dir;
};

Exit run_serve(const ServeOptions& options);

} // namespace diecast::cli
