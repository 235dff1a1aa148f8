#include "characters/rules/lines.hpp"

#include "diecast/text/excerpt.hpp"
#include "diecast/text/text.hpp"

#include <algorithm>

namespace diecast::characters {
namespace {

/// A spreadsheet's errors begin with a # too.
bool is_comment(std::string_view line) {
    constexpr std::array errors{"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"};
    return line.starts_with('#') &&
           std::ranges::none_of(errors, [&](const char* error) { return line.starts_with(error); });
}

bool says_nothing(std::string_view line) {
    const std::size_t first = line.find_first_not_of(" \t,;\"\x1A");
    return first == std::string_view::npos || is_comment(line.substr(first)) ||
           line.substr(first).starts_with("sep=");
}

/// Takes what lies between a pair of quotes off `line`. A doubled quote stands for one.
Result<std::string> take_quoted(std::string_view& line) {
    std::string inside;
    for (std::size_t at = line.find('"') + 1; at < line.size(); ++at) {
        if (line.substr(at).starts_with("\"\"")) {
            ++at;
        } else if (line[at] == '"') {
            line.remove_prefix(at + 1);
            return inside;
        }
        inside += line[at];
    }
    return Error{"a quotation mark is never closed"};
}

Result<Cells> split(std::string_view line, char separator) {
    Cells cells;
    while (!line.empty()) {
        const std::size_t first = line.find_first_not_of(' ');
        Result<std::string> cell =
            first < line.size() && line[first] == '"' ? take_quoted(line) : std::string{};
        if (!cell)
            return cell.error();
        const std::string_view rest = line.substr(0, line.find(separator));
        cells.push_back(cell->append(rest));
        line.remove_prefix(std::min(rest.size() + 1, line.size()));
    }
    while (!cells.empty() && text::trimmed(cells.back()).empty())
        cells.pop_back();
    return cells;
}

} // namespace

std::vector<Line> lines_of(std::string_view text) {
    std::vector<Line> lines;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find('\n'));
        if (!says_nothing(line))
            lines.push_back({number, line});
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    return lines;
}

char separator_in(std::string_view line) {
    const std::size_t first = line.find_first_of(separators);
    return first == std::string_view::npos ? ',' : line[first];
}

Result<Cells> cells_of(std::string_view line, char separator) {
    Result<Cells> cells = split(line, separator);
    // A spreadsheet that did not know the separator saves each line as one cell in quotes.
    return cells && cells->size() == 1 ? split(cells->front(), separator) : cells;
}

std::string in_quotes(std::string_view text) {
    return "'" + text::printable(text::excerpt(text::trimmed(text), 40)) + "'";
}

} // namespace diecast::characters
