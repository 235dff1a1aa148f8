#include "ui/state/long_line.hpp"

namespace diecast::ui {

std::string_view first_piece(std::string_view line) {
    if (line.size() <= longest_piece)
        return line;
    if (const std::size_t space = line.substr(0, longest_piece).rfind(' '); space != std::string_view::npos)
        return line.substr(0, space + 1);
    std::size_t end = longest_piece;
    while (end > longest_piece - 3 && (static_cast<unsigned char>(line[end]) & 0xc0U) == 0x80U)
        --end;
    return line.substr(0, end);
}

} // namespace diecast::ui
