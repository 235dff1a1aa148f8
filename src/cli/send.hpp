// diecast send FORMULA: roll on the running table.
#pragma once

#include "cli/serve.hpp"

namespace diecast::cli {

struct SendOptions {
    RollOptions roll;
    ServerOptions server;
    std::optional<std::string> data_dir;
    std::optional<std::string> player;
    std::optional<std::string> label;
    bool secret = false;
};

Exit run_send(const SendOptions& options);

} // namespace diecast::cli
