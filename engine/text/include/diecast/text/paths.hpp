// Between text and paths. Where a path is made of bytes, as on Linux, any text is a path and any path is
// text. Where it is UTF-16, std::filesystem throws on text that is not UTF-8, and on half a surrogate pair.
#pragma once

#include <filesystem>
#include <string>

namespace diecast::text {

/// The text, as a path can take it. Bytes that it could not take become U+FFFD, so that the file is not
/// found.
std::string fit_for_path(std::string text);

/// Whether `path.string()` can be called. Ask this of each name in a folder's listing.
bool has_text_form(const std::filesystem::path& path);

} // namespace diecast::text
