// The system's printers. Both calls wait for the system, for a limited time, or until they are told to stop.
#pragma once

#include "diecast/dice/result.hpp"

#include <stop_token>
#include <string_view>
#include <vector>

namespace diecast::platform {

/// The default printer comes first.
Result<std::vector<std::string>> printer_names(const std::stop_token& stop = {});

struct PrintJob {
    std::string printer;
    std::string title;
    std::string paper; ///< "Letter", "A4".
    std::string_view pdf;
};

/// Done once the system has taken the job.
Status submit(const PrintJob& job, const std::stop_token& stop = {});

} // namespace diecast::platform
