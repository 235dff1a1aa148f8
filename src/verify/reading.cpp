#include "verify/reading.hpp"

#include "verify/scheme.hpp"

#include <algorithm>

namespace diecast::verify {
namespace {

/// The log's own lines are ASCII, and begin and end with a letter or a digit.
std::string_view trimmed(std::string_view line) {
    const auto is_padding = [](char byte) { return byte <= ' ' || byte > '~'; };
    while (!line.empty() && is_padding(line.front()))
        line.remove_prefix(1);
    while (!line.empty() && is_padding(line.back()))
        line.remove_suffix(1);
    return line;
}

std::vector<Line> lines_in(std::string_view text) {
    std::vector<Line> lines;
    for (std::size_t place = 1; !text.empty(); ++place) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        if (const std::string_view line = trimmed(text.substr(0, end)); !line.empty())
            lines.push_back({place, line});
        text.remove_prefix(end);
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    }
    return lines;
}

} // namespace

Result<Log> read_log(std::string_view text) {
    std::vector<Line> lines = lines_in(text);
    if (lines.empty() || !lines[0].text.starts_with(log_title))
        return Error{"It is not the log of a verified game, which begins 'diecast verified game 1'."};
    if (lines[0].text.substr(log_title.size()) != log_version)
        return Error{"It is not a log of version 1. A newer version of Diecast may be able to check it."};
    if (lines.size() < 2 || !lines[1].text.starts_with(hash_title) ||
        !is_hash(lines[1].text.substr(hash_title.size())))
        return Error{"Its second line should be 'hash' and 64 hexadecimal digits."};

    Log log{lines[1].text.substr(hash_title.size()), {lines.begin() + 2, lines.end()}};
    for (Line& line : log.lines)
        line.record = record_in(line.text);
    return log;
}

} // namespace diecast::verify
