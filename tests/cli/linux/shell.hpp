#pragma once

#include "cli/program.hpp"

namespace diecast::cli {

/// Runs a line as a user would type it into a shell.
inline Run run_command(const std::string& line) {
    return run_words({"sh", "-c", line}, {}, {});
}

} // namespace diecast::cli
