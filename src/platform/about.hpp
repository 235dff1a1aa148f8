// What `diecast doctor` says of the system. None of it names the machine or its user.
#pragma once

#include <string>
#include <vector>

namespace diecast::platform {

/// The operating system and its version.
std::string system_name();

struct OptionalTool {
    std::string name;
    std::string purpose; ///< "clips".
};

/// The other programs that Diecast runs on this system, if they are there.
std::vector<OptionalTool> optional_tools();

} // namespace diecast::platform
