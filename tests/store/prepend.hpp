#pragma once

#include "store/user_files.hpp"

namespace diecast::testing {

inline Status prepend(const std::filesystem::path& path, const std::string& text) {
    return store::edit_text_file(path, [&](const std::string&) { return store::TextEdits{{{0, 0}, text}}; });
}

} // namespace diecast::testing
