#pragma once

#include <filesystem>

namespace diecast::platform {

/// Has Pango take its fonts from Fontconfig, which is given the system's and those that came with the
/// program. Call it once, before Pango is used.
void prepare_fonts();

// The rest is for src/platform alone, and each system defines it.

void configure_system_fonts();
/// Where a download keeps its fonts. The folder need not exist.
std::filesystem::path own_fonts_folder();

} // namespace diecast::platform
