// Users' text, on its way in and on its way out.
#pragma once

#include "diecast/dice/result.hpp"
#include "platform/files.hpp"

#include <vector>

namespace diecast::store {

/// A file as UTF-8, whether an editor saved it as that, as UTF-16 or UTF-32, or as Windows-1252.
Result<std::string> read_text_file(const std::filesystem::path& path);
/// The file gets all that `produce` writes, or stays as it was.
Status write_text_file(const std::filesystem::path& path,
                       const std::function<void(const platform::Sink&)>& produce);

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

} // namespace diecast::store
