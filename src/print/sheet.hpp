// A character on paper: two columns in sections, over as many pages as it takes.
#pragma once

#include "diecast/characters/rulebook.hpp"
#include "print/page.hpp"

#include <filesystem>
#include <stop_token>

namespace diecast::print {

/// The bytes of a PDF. Like `write_pdf` and `send_to_printer`, it refuses a page that fails `check`, and may
/// be called on any thread.
Result<std::string> to_pdf(const characters::Character& character, const Page& page = {},
                           const characters::Rulebook& rulebook = characters::Rulebook::built_in());

/// Writes the whole file, or leaves it as it was. An error names it.
Status write_pdf(const characters::Character& character, const Page& page, const std::filesystem::path& path,
                 const characters::Rulebook& rulebook = characters::Rulebook::built_in());

/// The names of the system's printers, its default first. This and `send_to_printer` wait for the system.
Result<std::vector<std::string>> printers(const std::stop_token& stop = {});
Status send_to_printer(const characters::Character& character, const Page& page, const std::string& printer,
                       const characters::Rulebook& rulebook = characters::Rulebook::built_in());

} // namespace diecast::print
