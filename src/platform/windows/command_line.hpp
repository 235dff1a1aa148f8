// Joining words into the one line that Windows gives a program.
#pragma once

#include <string>
#include <vector>

namespace diecast::platform {

/// A program splits its own command line. Backslashes are special only in front of a quotation mark.
inline std::string command_line(const std::vector<std::string>& command) {
    std::string line;
    for (const std::string& word : command) {
        line += line.empty() ? "\"" : " \"";
        std::size_t backslashes = 0;
        for (const char letter : word) {
            line.append(letter == '"' ? backslashes + 1 : 0, '\\') += letter;
            backslashes = letter == '\\' ? backslashes + 1 : 0;
        }
        line.append(backslashes, '\\') += '"';
    }
    return line;
}

} // namespace diecast::platform
