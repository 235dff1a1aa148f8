#include "diecast/text/files.hpp"

#include "diecast/text/lines.hpp"
#include "diecast/text/text.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <array>
#include <cerrno>
#include <fstream>
#include <memory>

namespace diecast::text {
namespace {

std::size_t line_at(std::string_view text, std::size_t offset) {
    std::size_t line = 0;
    for (text = text.substr(0, offset + 1); !text.empty(); take_line(text))
        ++line;
    return line;
}

/// The size of the string or comment that JSON text begins with, or else 1.
std::size_t json_token_size(std::string_view json) {
    if (json.starts_with("//"))
        return std::min(json.find_first_of("\r\n"), json.size());
    if (json.starts_with("/*"))
        return std::min(json.find("*/", 2), json.size()) + 2;
    if (!json.starts_with('"'))
        return 1;
    std::size_t end = 1;
    while (end < json.size() && json[end] != '"')
        end += json[end] == '\\' ? 2U : 1U;
    return end + 1;
}

} // namespace

Result<std::string> read_bytes(const std::filesystem::path& path) {
    std::ifstream file{path, std::ios::binary};
    std::string bytes;
    std::array<char, 4096> piece{};
    while (file && bytes.size() <= largest_file) {
        file.read(piece.data(), piece.size());
        bytes.append(piece.data(), static_cast<std::size_t>(file.gcount()));
    }
    if (!file && !file.eof())
        return Error{std::generic_category().message(errno)};
    if (bytes.size() > largest_file)
        return Error{"it is larger than 16 MiB"};
    return bytes;
}

Result<std::string> decoded(std::string_view bytes) {
    bytes.remove_prefix(mark_of(bytes).size());
    const gchar* const start = std::to_address(bytes.begin());
    const gchar* fault = nullptr;
    if (g_utf8_validate_len(start, bytes.size(), &fault) != FALSE)
        return std::string{bytes};
    return Error{fmt::format("line {} is not UTF-8 text; save it as UTF-8",
                             line_at(bytes, static_cast<std::size_t>(fault - start)))};
}

std::string from_any_utf16(std::string bytes) {
    if (!bytes.starts_with("\xFF\xFE") && !bytes.starts_with("\xFE\xFF"))
        return bytes;
    gsize size = 0;
    const std::unique_ptr<gchar, decltype(&g_free)> text{
        g_convert(bytes.data(), std::ssize(bytes), "UTF-8", "UTF-16", nullptr, &size, nullptr), g_free};
    return text ? std::string{text.get(), size} : bytes;
}

Result<std::string> read_file(const std::filesystem::path& path) {
    Result<std::string> text = read_bytes(path);
    if (text)
        text = decoded(*text);
    if (!text)
        return Error{fmt::format("Cannot read '{}': {}.", printable(path.string()), text.error().message)};
    return text;
}

std::string_view mark_of(std::string_view bytes) {
    return bytes.starts_with(byte_order_mark) ? byte_order_mark : "";
}

std::string without_trailing_commas(std::string_view json) {
    std::string strict{json};
    std::size_t last = 0; // Where the last token began, spaces and comments apart.
    for (std::size_t at = 0; at < json.size(); at += json_token_size(json.substr(at))) {
        if ((json[at] == '}' || json[at] == ']') && json[last] == ',')
            strict[last] = ' ';
        if (std::string_view{" \t\r\n/"}.find(json[at]) == std::string_view::npos)
            last = at;
    }
    return strict;
}

} // namespace diecast::text
