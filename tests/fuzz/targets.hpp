// Each target takes any bytes, and throws if the product breaks a promise about them.
#pragma once

#include <string_view>

namespace diecast::fuzz {

/// A digit that picks the rules, and then a formula.
void formula(std::string_view input);
/// Up to three notes, in parts.
void notes(std::string_view input);
/// A character's file, in any format.
void character(std::string_view input);
/// Up to three rule files, in parts, each with its name on its first line.
void rules(std::string_view input);
/// A theme, and in a second part the picture `floor`.
void theme(std::string_view input);
/// A pack, and in a second part the file `picture`.
void pack(std::string_view input);
/// A picture for a face or a logo: an SVG, PNG, JPEG or BMP file.
void artwork(std::string_view input);
/// A file of presets, in any format.
void presets(std::string_view input);
/// The log of a verified game.
void log(std::string_view input);
/// The body of a request to /api/show.
void show(std::string_view input);

} // namespace diecast::fuzz
