#include "store/text.hpp"

#include "dice/text/utf8.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <memory>
#include <sstream>

namespace diecast::store {
namespace {

using namespace std::string_view_literals;
using Owned = std::unique_ptr<gchar, decltype(&g_free)>;

constexpr std::size_t largest_file = std::size_t{16} << 20U;
constexpr char32_t zero_width_space = 0x200B;
constexpr char32_t byte_order_mark = 0xFEFF;

const char* encoding_of(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv))
        return "UTF-32";
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return "UTF-16";
    return g_utf8_validate_len(bytes.data(), bytes.size(), nullptr) != FALSE ? "UTF-8" : "WINDOWS-1252";
}

Result<std::string> decoded(std::string_view bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF"))
        bytes.remove_prefix(3);
    gsize size = 0;
    const Owned text{g_convert(bytes.data(), static_cast<gssize>(bytes.size()), "UTF-8", encoding_of(bytes),
                               nullptr, &size, nullptr),
                     g_free};
    if (!text || std::string_view{text.get()}.size() != size)
        return Error{"it is not plain text. Save it as UTF-8 text"};
    return std::string{text.get(), size};
}

/// At most `most` bytes.
Result<std::string> first_bytes(const std::filesystem::path& path, std::size_t most) {
    std::ifstream file{path, std::ios::binary};
    std::string bytes;
    std::array<char, 4096> piece{};
    while (file && bytes.size() < most) {
        file.read(piece.data(), piece.size());
        bytes.append(piece.data(), static_cast<std::size_t>(file.gcount()));
    }
    if (!file && !file.eof())
        return Error{std::generic_category().message(errno)};
    return bytes.substr(0, most);
}

bool is_blank(char32_t code) {
    return g_unichar_isspace(code) != FALSE || code == zero_width_space || code == byte_order_mark;
}

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

std::string normalised(const std::string& valid_text, GNormalizeMode mode) {
    return Owned{g_utf8_normalize(valid_text.c_str(), -1, mode), g_free}.get();
}

Error failure(std::string_view verb, const std::filesystem::path& path, std::string_view cause) {
    return {fmt::format("Cannot {} '{}': {}.", verb, printable(path.string()), cause)};
}

} // namespace

Result<std::string> read_text_file(const std::filesystem::path& path) {
    Result<std::string> text = first_bytes(path, largest_file + 1);
    if (text)
        text = text->size() > largest_file ? Error{"it is larger than 16 MiB"} : decoded(*text);
    return text ? text : failure("read", path, text.error().message);
}

Status write_text_file(const std::filesystem::path& path,
                       const std::function<void(const platform::Sink&)>& produce) {
    std::error_code ignored;
    if (const std::string name = path.filename().string();
        std::filesystem::exists(path, ignored) &&
        (name.starts_with("diecast.db") || name == "diecast.reserve"))
        return failure("write", path, "Diecast keeps its own data there");
    const Status status = platform::replace_file(path, produce);
    return status ? status : failure("write", path, status.error().message);
}

std::string printable(std::string_view text) {
    std::string line;
    dice::append_printable(line, text);
    return line;
}

std::string tidied(std::string_view text) {
    const std::string line = normalised(printable(text), G_NORMALIZE_NFC);
    std::size_t begin = line.size();
    std::size_t end = begin;
    for (std::size_t at = 0; at < line.size();) {
        const auto [code, size] = dice::first_character(std::string_view{line}.substr(at));
        if (!is_blank(code)) {
            begin = std::min(begin, at);
            end = at + size;
        }
        at += size;
    }
    return line.substr(begin, end - begin);
}

std::string folded(std::string_view text) {
    if (!is_ascii(text))
        return normalised(Owned{g_utf8_casefold(printable(text).c_str(), -1), g_free}.get(),
                          G_NORMALIZE_NFKC);
    std::string lower{text};
    for (char& byte : lower)
        byte = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
    return lower;
}

std::string json_string(std::string_view text) {
    std::string json = "\"";
    for (const char byte : text) {
        if (byte == '"' || byte == '\\')
            json += '\\';
        json += byte;
    }
    return printable_json(json + '"');
}

std::string printable_json(std::string_view json) {
    std::string safe;
    while (!json.empty()) {
        const auto [code, size] = dice::first_character(json);
        const std::string_view bytes = json.substr(0, size);
        if ((code >= ' ' && code <= '~') || printable(bytes) == bytes)
            safe += bytes;
        else
            safe += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
        json.remove_prefix(size);
    }
    return safe;
}

Search::Search(std::string_view words) {
    std::istringstream stream{folded(words)};
    for (std::string word; stream >> word;)
        words_.push_back(word);
}

bool Search::finds(std::string_view text) const {
    if (empty())
        return true;
    std::string packed = folded(text);
    std::erase(packed, ' ');
    return std::ranges::all_of(
        words_, [&](const std::string& word) { return packed.find(word) != std::string::npos; });
}

} // namespace diecast::store
