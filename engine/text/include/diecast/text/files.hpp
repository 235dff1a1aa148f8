// Reading text files, which are UTF-8.
#pragma once

#include "diecast/dice/result.hpp"

#include <filesystem>
#include <string_view>

namespace diecast::text {

inline constexpr std::size_t largest_file = std::size_t{16} << 20U;
inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// Refuses a file over `largest_file`. An error's message is the bare cause.
Result<std::string> read_bytes(const std::filesystem::path& path);

/// The text, without a leading byte order mark, and with its line ends as they were. Anything but UTF-8 is
/// refused. An error's message is the bare cause, with the line.
Result<std::string> decoded(std::string_view bytes);

/// The same text in UTF-8 if the bytes open with the mark of UTF-16, as Windows tools write. Otherwise they
/// stay as they are.
std::string from_any_utf16(std::string bytes);

/// `read_bytes` and `decoded`. An error names the file.
Result<std::string> read_file(const std::filesystem::path& path);

/// The byte order mark that the bytes begin with, or nothing. Whoever writes them again puts it back.
std::string_view mark_of(std::string_view bytes);

/// People who edit JSON leave a comma before a closing bracket. Each such comma becomes a space, so the
/// places in a parser's errors stay true.
std::string without_trailing_commas(std::string_view json);

} // namespace diecast::text
