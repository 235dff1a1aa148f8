// What the system's fonts can show.
#pragma once

#include "scene/style.hpp"

namespace diecast::typeset {

/// False if text in this typeface would be set in another.
bool is_installed(scene::Typeface typeface);

/// Whether some font has each of its characters.
bool can_show(std::string_view text);

} // namespace diecast::typeset
