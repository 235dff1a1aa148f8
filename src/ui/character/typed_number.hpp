#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace diecast::ui {

inline constexpr std::int64_t largest_typed_number = 999'999'999'999;

/// A whole number as people type one: "750", "+2", "10%", "250,001" or "250 001".
std::optional<std::int64_t> typed_number(std::string_view typed);

} // namespace diecast::ui
