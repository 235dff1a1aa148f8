// The files of packs/data, which are built into the library.
#pragma once

#include <span>
#include <string_view>

namespace diecast::dice::embedded {

struct File {
    std::string_view name;
    std::string_view bytes;
};

std::span<const File> all();

} // namespace diecast::dice::embedded
