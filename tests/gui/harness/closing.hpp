#pragma once

#include "gui/harness/screen.hpp"

namespace diecast::testing {

/// As a desktop does when the cross in the main window's corner is pressed.
void ask_to_close(const Screen& screen);

} // namespace diecast::testing
