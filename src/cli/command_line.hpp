// Reads the program's arguments, and runs the subcommand that they name.
#pragma once

#include "cli/report.hpp"

#include <string>
#include <vector>

namespace diecast::cli {

/// `arguments` leaves out the program's name.
Exit run(const std::vector<std::string>& arguments);

} // namespace diecast::cli
