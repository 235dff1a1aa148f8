// Text files as editors and spreadsheets save them: UTF-8, UTF-16, UTF-32 or Windows-1252.
#pragma once

#include "diecast/dice/result.hpp"

#include <filesystem>
#include <string_view>

namespace diecast::text {

inline constexpr std::size_t largest_file = std::size_t{16} << 20U;

/// Refuses a file over `largest_file`. An error's message is the bare cause.
Result<std::string> read_bytes(const std::filesystem::path& path);

/// As UTF-8 with no byte-order mark, and with its line ends as they were. An error's message is the bare
/// cause.
Result<std::string> decoded(std::string_view bytes);

/// Both of those. An error names the file.
Result<std::string> read_file(const std::filesystem::path& path);

/// `bytes`, with `replacement` in their own encoding where `place` is in their decoded text. No other byte
/// changes. An error's message is the bare cause.
Result<std::string> spliced(std::string_view bytes, Span place, std::string_view replacement);

} // namespace diecast::text
