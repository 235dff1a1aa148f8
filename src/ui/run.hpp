#pragma once

#include "diecast/dice/result.hpp"
#include "ui/options.hpp"

namespace diecast::ui {

/// Opens the window, and returns when it is closed. Fails if there is no display or no OpenGL 3.3.
Status run(const Options& options);

} // namespace diecast::ui
