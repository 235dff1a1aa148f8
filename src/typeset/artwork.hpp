// Reads and draws users' pictures: the logos and faces of dice, and the card's logo.
#pragma once

#include "scene/artwork.hpp"
#include "scene/image.hpp"

namespace diecast::typeset {

inline constexpr std::size_t most_artwork_bytes = 1U << 20U;

/// For a built-in picture, which is known to be sound.
scene::SharedArtwork unchecked_artwork(std::string bytes);
/// Checks it, without decoding a bitmap. An error gives the cause: "it is over 1 MiB".
Result<scene::SharedArtwork> artwork_from(std::string bytes);
/// The same for a file, which an error names.
Result<scene::SharedArtwork> read_artwork(const std::filesystem::path& path);

/// The picture in its own proportions, with its longer side `side` pixels long.
Result<scene::Image> draw_artwork(const scene::Artwork& artwork, int side);

} // namespace diecast::typeset
