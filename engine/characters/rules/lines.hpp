// The lines and cells of a rule file, as Notepad or a spreadsheet saves them.
#pragma once

#include "diecast/characters/rulebook.hpp"
#include "diecast/dice/result.hpp"

namespace diecast::characters {

inline constexpr std::string_view separators = "\t,;";

struct Line {
    int number = 0;
    std::string_view text;
};

using Cells = std::vector<std::string>;

/// Without those that are empty or hold only separators, comments after a #, and Excel's "sep=;".
std::vector<Line> lines_of(std::string_view text);
/// The first separator in the line.
char separator_in(std::string_view line);
/// Without their quotes and without the empty cells at the end, but with their spaces.
Result<Cells> cells_of(std::string_view line, char separator);

/// In quotes, and fit to be shown in a message.
std::string in_quotes(std::string_view text);

/// Where the faults of one file are noted.
class Faults {
public:
    Faults(const RuleFile& file, std::vector<Problem>& problems) : file_(&file), problems_(&problems) {}

    void add(int line, std::string cause) const {
        problems_->push_back({file_->name, line, std::move(cause)});
    }

private:
    const RuleFile* file_;
    std::vector<Problem>* problems_;
};

} // namespace diecast::characters
