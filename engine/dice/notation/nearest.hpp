// The known name that a mistyped one may have meant.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace diecast::dice {

/// Its place in `known`. Nothing unless one is near enough; of two as near, the earlier.
std::optional<std::size_t> nearest_name(std::string_view typed, std::span<const std::string> known);

/// " Did you mean 'skill'?", or nothing.
std::string did_you_mean(std::string_view typed, std::span<const std::string> known);

} // namespace diecast::dice
