// Users' text, which may hold any bytes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace diecast::text {

/// Without spaces, tabs and line ends at its ends.
std::string_view trimmed(std::string_view text);
/// Valid UTF-8 on one line, with nothing in it that would steer a terminal.
std::string printable(std::string_view text);
/// Printable, with its accents composed, and without spaces of any kind at its ends.
std::string tidied(std::string_view text);
/// Equal for texts that differ only in case.
std::string folded(std::string_view text);

/// A JSON string, quotes included.
std::string json_string(std::string_view text);
/// The same JSON, with an escape for each character that would steer a terminal.
std::string printable_json(std::string_view json);

/// Words that must all be found, whatever their case and the spaces in the text.
class Search {
public:
    explicit Search(std::string_view words);

    bool empty() const { return words_.empty(); }
    bool finds(std::string_view text) const;

private:
    std::vector<std::string> words_;
};

} // namespace diecast::text
