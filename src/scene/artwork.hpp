// A user's picture, as its file holds it. It is decoded only when it is drawn: see typeset/artwork.hpp.
#pragma once

#include <memory>
#include <string>

namespace diecast::scene {

struct Artwork {
    std::string digest; ///< The SHA-256 of its bytes, in hexadecimal. Rolls and caches name it by this.
    std::string bytes;  ///< SVG, PNG, JPEG or BMP.
};

using SharedArtwork = std::shared_ptr<const Artwork>;

} // namespace diecast::scene
