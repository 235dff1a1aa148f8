// diecast [FORMULA]: open the table.
#pragma once

#include "cli/serve.hpp"

namespace diecast::cli {

struct WindowOptions {
    RollOptions roll;
    std::optional<std::string> data_dir;
    std::optional<std::string> file;
    std::optional<std::string> font;
    std::optional<int> monitor;
    bool reduced_motion = false;
    bool fullscreen = false;
    bool overlay = false;
    bool serve = false;
    ServerOptions server;
};

Exit run_window(const WindowOptions& options);

} // namespace diecast::cli
