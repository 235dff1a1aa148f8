// diecast presets: list, add, remove, import and export presets.
#pragma once

#include "cli/rolling.hpp"

namespace diecast::cli {

/// As they were typed.
struct PresetsOptions {
    std::optional<std::string> data_dir;
    std::optional<std::string> name;
    std::optional<std::string> group;
    std::optional<std::string> key;
    std::optional<std::string> file; ///< For an export, nothing or "-" is standard output.
    RollOptions roll;                ///< Only the formula, its rules and `json` apply.
    bool replace = false;
};

Exit list_presets(const PresetsOptions& options);
Exit add_preset(const PresetsOptions& options);
Exit remove_preset(const PresetsOptions& options);
Exit import_presets(const PresetsOptions& options);
Exit export_presets(const PresetsOptions& options);

} // namespace diecast::cli
