// The files of engine/characters/data, built into the library.
#pragma once

#include <span>
#include <string_view>

namespace diecast::characters::embedded {

struct File {
    std::string_view name; ///< With its folder: "data/monk.tsv".
    std::string_view bytes;
};

std::span<const File> all();

} // namespace diecast::characters::embedded
