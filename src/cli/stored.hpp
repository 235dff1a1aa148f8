// What the subcommands that use stored data have in common.
#pragma once

#include "cli/report.hpp"
#include "store/store.hpp"

#include <optional>

namespace diecast::cli {

/// Opens the store for `work`, and prints its problems. It fails if the data cannot be read, or a change
/// cannot be kept.
Exit with_store(const std::optional<std::string>& data_dir, store::Access access,
                const std::function<Exit(store::Store&)>& work);

} // namespace diecast::cli
