#pragma once

#include <string>
#include <string_view>

namespace diecast::characters {

/// Equal for names that differ only in case, spaces, hyphens and underscores.
std::string bare(std::string_view name);

} // namespace diecast::characters
