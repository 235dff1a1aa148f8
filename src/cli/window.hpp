// diecast [FORMULA]: open the table.
#pragma once

#include "cli/rolling.hpp"

namespace diecast::cli {

struct WindowOptions {
    RollOptions roll;
    std::optional<std::string> data_dir;
    std::optional<std::string> font;
    std::optional<int> monitor;
    bool reduced_motion = false;
    bool fullscreen = false;
    bool overlay = false;
};

Exit run_window(const WindowOptions& options);

} // namespace diecast::cli
