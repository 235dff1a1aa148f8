// Characters as the bytes of a file: ours (CBOR), the same as JSON, and DnDFile's. See
// docs/character-files.md.
#pragma once

#include "diecast/characters/character.hpp"
#include "diecast/dice/result.hpp"

#include <filesystem>
#include <string_view>

namespace diecast::characters {

inline constexpr std::string_view file_extension = ".character";
inline constexpr std::size_t largest_character_file = std::size_t{16} << 20U;
/// An item that is in nothing is 1 deep.
inline constexpr std::size_t deepest_equipment = 1000;

enum class Format : std::uint8_t {
    binary,
    json,
    dndfile, ///< Read, but never written.
};

struct Opened {
    Character character;
    Format format = Format::binary;
    Lines remarks; ///< On anything in the file that a character has no place for.
};

/// Both leave out classes of level 0, and refuse a character that could not be opened again: one over the
/// limits above. An error's message is the bare cause.
Result<std::string> to_bytes(const Character& character);
/// One line, with no line end.
Result<std::string> to_json(const Character& character);
/// The same at any size, to show a character that was opened or generated.
std::string shown_as_json(const Character& character);

/// Any of the formats, known by its content. An error's message is the bare cause.
Result<Opened> from_bytes(std::string_view bytes);
/// An error names the file.
Result<Opened> read_character(const std::filesystem::path& path);

} // namespace diecast::characters
