#pragma once

namespace diecast::platform {

/// Has Pango take its fonts from Fontconfig, which is given the system's and any in the folder `fonts` beside
/// the program. Call it once, before Pango is used.
void prepare_fonts();

// The rest is for src/platform alone, and each system defines it.

void configure_system_fonts();

} // namespace diecast::platform
