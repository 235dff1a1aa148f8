// Files that are built into the program, so that it runs from anywhere.
#pragma once

#include <cassert>
#include <span>
#include <string_view>

namespace diecast::assets {

struct File {
    std::string_view name; ///< Its folder and name: "shaders/die.frag", "inter/Inter-Bold.otf".
    std::string_view bytes;
};

std::span<const File> all();

inline std::string_view file(std::string_view name) {
    for (const File& candidate : all()) {
        if (candidate.name == name)
            return candidate.bytes;
    }
    assert(false && "no such file is built in");
    return {};
}

} // namespace diecast::assets
