// The reader of each format. An error's message is the bare cause.
#pragma once

#include "diecast/characters/files.hpp"

namespace diecast::characters {

/// CBOR's tag for "this is CBOR", an array of three, and our name. The version and the character follow.
inline constexpr std::string_view binary_start = "\xD9\xD9\xF7\x83\x71"
                                                 "diecast-character";
inline constexpr std::size_t cbor_tag_size = 3;

Error foreign();

Result<Opened> from_binary(std::string_view bytes);
/// `text` is UTF-8.
Result<Opened> from_json(std::string_view text);
Result<Opened> from_dndfile(std::string_view bytes);

} // namespace diecast::characters
