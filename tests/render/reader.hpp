// Reads numerals from pixels. Its glyphs are drawn by Pango, and owe nothing to the product's engravings.
#pragma once

#include <string>
#include <vector>

namespace diecast::testing {

/// Where there is ink, in rows from the top.
using Ink = std::vector<std::vector<bool>>;

/// The characters from left to right, then '_' if they are underlined. A mirrored or inverted one is '?'.
/// With `symbols`, they are narrative symbols, named by their letters.
std::string read_ink(const Ink& ink, bool symbols);

Ink mirrored(Ink ink);

} // namespace diecast::testing
