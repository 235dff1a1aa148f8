// diecast history: print the rolls that the table has kept.
#pragma once

#include "cli/report.hpp"

#include <optional>
#include <string>

namespace diecast::cli {

/// As they were typed.
struct HistoryOptions {
    std::optional<std::string> data_dir;
    std::optional<std::string> limit;
    std::optional<std::string> game;
    std::optional<std::string> search;
    bool json = false;
    bool csv = false;
    bool markdown = false;
};

Exit run_history(const HistoryOptions& options);

} // namespace diecast::cli
