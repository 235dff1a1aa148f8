// The start of a text that may be far too long to show.
#pragma once

#include <string>
#include <string_view>

namespace diecast::text {

/// The text itself if it has at most `most` bytes; or else the whole characters that fit, and "…".
inline std::string excerpt(std::string_view text, std::size_t most) {
    if (text.size() <= most)
        return std::string{text};
    while (most > 0 && (static_cast<unsigned char>(text[most]) & 0xC0U) == 0x80U)
        --most;
    return std::string{text.substr(0, most)} + "…";
}

} // namespace diecast::text
