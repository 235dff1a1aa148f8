// diecast throw: roll and simulate, with no window.
#pragma once

#include "cli/rolling.hpp"

namespace diecast::cli {

struct ThrowOptions {
    RollOptions roll;
    std::optional<std::string> size;
    std::optional<std::string> png;
    std::optional<std::string> clip;
    std::optional<std::string> theme;
    std::optional<double> at; ///< Seconds into the throw, for the picture.
    bool transparent = false;
};

Exit run_throw(const ThrowOptions& options);

} // namespace diecast::cli
