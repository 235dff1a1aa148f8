// A style's fields in JSON, which themes, packs and settings share. docs/styles.md describes them.
#pragma once

#include "diecast/dice/result.hpp"
#include "scene/style.hpp"

#include <nlohmann/json_fwd.hpp>

#include <filesystem>
#include <vector>

namespace diecast::themes {

/// Reads a picture that a pack or a theme names. It must be in `folder`, or below it.
Result<scene::SharedArtwork> picture_in(const std::filesystem::path& folder, const std::string& name);

/// False if the key, which is folded, is none of a style's. `folder` is where a logo is looked for.
Result<bool> read_style_field(std::string_view key, const nlohmann::json& value,
                              const std::filesystem::path& folder, scene::Style& style);

/// Without the logo, which is a file.
nlohmann::ordered_json to_json(const scene::Style& style);

/// The labels that each have a built-in style of the same name.
std::vector<std::string_view> damage_types();

/// A style for a label that has none. `place` counts such labels in one roll, from 0. Neighbouring places
/// differ in material, pattern and typeface as well as in colour.
scene::Style style_for_label(std::string_view label, std::size_t place);

} // namespace diecast::themes
