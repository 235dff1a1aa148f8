// Writing users' files.
#pragma once

#include "diecast/text/files.hpp"
#include "diecast/text/text.hpp"
#include "platform/files.hpp"

namespace diecast::store {

/// The file gets all that `produce` writes, or stays as it was.
Status write_text_file(const std::filesystem::path& path,
                       const std::function<void(const platform::Sink&)>& produce);

using text::folded, text::json_string, text::printable, text::printable_json, text::Search, text::tidied;
inline Result<std::string> read_text_file(const std::filesystem::path& path) {
    return text::read_file(path);
}

} // namespace diecast::store
