// diecast verify
#pragma once

#include "cli/report.hpp"

namespace diecast::cli {

struct VerifyOptions {
    std::optional<std::string> file;
    std::optional<std::string> hash;
    std::optional<std::string> seal;
    bool json = false;
};

/// Done if the log is sound, failed if it is not, and refused if it is no log.
Exit run_verify(const VerifyOptions& options);

} // namespace diecast::cli
