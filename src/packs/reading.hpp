// What reading, loading and writing packs share.
#pragma once

#include "base/json.hpp"
#include "packs/pack_files.hpp"

namespace diecast::packs {

inline constexpr std::size_t most_file_bytes = 1U << 20U;

/// Gives the picture that a pack names.
using Pictures = std::function<Result<scene::SharedArtwork>(const std::string& name)>;

/// All but its `name` and `file`.
Result<LoadedPack> pack_in(const base::Json& json, const Pictures& pictures,
                           std::vector<std::string>& warnings);

std::size_t picture_bytes(const LoadedPack& pack);

} // namespace diecast::packs
