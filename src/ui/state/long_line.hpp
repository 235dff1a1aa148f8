#pragma once

#include <string_view>

namespace diecast::ui {

/// Setting a line takes time that grows faster than its length, so one of more bytes is set in pieces.
inline constexpr std::size_t longest_piece = 6000;

/// All of a line that is short enough. Any other is cut after a space, or else between two characters.
std::string_view first_piece(std::string_view line);

} // namespace diecast::ui
