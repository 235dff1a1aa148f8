// Reads numerals from pixels. Its glyphs are drawn by Pango, and owe nothing to the product's engravings.
#pragma once

#include "scene/style.hpp"

#include <string>
#include <vector>

namespace diecast::testing {

/// Where there is ink, in rows from the top.
using Ink = std::vector<std::vector<bool>>;

/// The characters from left to right, then '_' if they are underlined. A mirrored or inverted one is '?'.
std::string read_numeral(const Ink& ink, scene::Typeface typeface = scene::Typeface::sans);
/// The same for narrative symbols, which are named by their letters.
std::string read_symbols(const Ink& ink);
/// Which of some texts it is, with its lines broken as there. It is "?" if it is mirrored, inverted or none
/// of them.
std::string read_words(const Ink& ink, const std::vector<std::string>& texts);
/// How many separate round dots there are, or -1 if there is anything else.
int count_pips(const Ink& ink);

/// A text as Pango draws it, cropped.
Ink ink_of(const std::string& text);

Ink mirrored(Ink ink);

} // namespace diecast::testing
