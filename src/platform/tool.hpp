// Another program, fed through its standard input. No shell sees its arguments.
#pragma once

#include "platform/files.hpp"

#include <vector>

namespace diecast::platform {

/// Whether a program of this name is on the PATH.
bool has_tool(const std::string& name);

/// Runs `command`, gives it all that `produce` writes, and waits for it. An error's message is its complaint.
Status feed_tool(const std::vector<std::string>& command, const std::function<void(const Sink&)>& produce);

/// Whether standard error is a terminal, on which a line can be written over.
bool errors_go_to_terminal();

} // namespace diecast::platform
