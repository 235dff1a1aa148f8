// Users' text may hold any bytes.
#pragma once

#include <string>
#include <string_view>

namespace diecast::dice {

struct Character {
    char32_t code = 0;
    std::size_t size = 1; ///< In bytes.
};

inline constexpr char32_t replacement_character = 0xFFFD;

/// The first character of a text that is not empty. A byte that is not UTF-8 is a replacement character.
Character first_character(std::string_view text);

/// Appends text as valid UTF-8 on one line, with spaces for the characters that would steer a terminal.
void append_printable(std::string& out, std::string_view text);

} // namespace diecast::dice
