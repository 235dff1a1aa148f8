#include "themes/style_json.hpp"

#include "diecast/text/excerpt.hpp"
#include "themes/json_fields.hpp"
#include "typeset/artwork.hpp"

#include <cmath>

namespace diecast::themes {
namespace {

Status read_style_name(const nlohmann::json& value, std::string& name) {
    if (!value.is_string())
        return fields::must_be("name", "text", value);
    name = text::tidied(value.get<std::string>());
    return Done{};
}

Status read_glowing_ink(const nlohmann::json& value, bool& glowing) {
    if (!value.is_boolean())
        return fields::must_be("glowing_ink", "true or false", value);
    glowing = value.get<bool>();
    return Done{};
}

Status read_style_roughness(const nlohmann::json& value, float& roughness) {
    if (!value.is_number() || value < 0 || value > 1)
        return fields::must_be("roughness", "a number from 0 to 1", value);
    roughness = value.get<float>();
    return Done{};
}

Status read_style_logo(const nlohmann::json& value, const std::filesystem::path& folder,
                       scene::SharedArtwork& logo) {
    if (!value.is_string())
        return fields::must_be("logo", "the name of a picture", value);
    Result<scene::SharedArtwork> read = picture_in(folder, value.get<std::string>());
    if (!read)
        return Error{"\"logo\" must be a picture that can be used. " + read.error().message};
    logo = *std::move(read);
    return Done{};
}

template <typename Choice>
std::string_view name_among(std::span<const std::string_view> names, Choice choice) {
    return names[static_cast<std::size_t>(choice)];
}

} // namespace

Result<scene::SharedArtwork> picture_in(const std::filesystem::path& folder, const std::string& name) {
    namespace fs = std::filesystem;
    const std::string shown = text::excerpt(text::printable(name), 80);
    std::string portable = name; // A pack that was made on Windows may part its folders with backslashes.
    std::ranges::replace(portable, '\\', '/');
    std::error_code failure;
    const fs::path root = fs::weakly_canonical(folder.empty() ? "." : folder, failure);
    const fs::path path = failure ? fs::path{} : fs::weakly_canonical(root / portable, failure);
    if (failure)
        return Error{fmt::format("the picture '{}' cannot be read: {}.", shown, failure.message())};
    // Packs and themes pass between people, and their pictures are shown to every viewer.
    const fs::path inside = path.lexically_relative(root);
    if (inside.empty() || *inside.begin() == ".." || fs::path{portable}.has_root_path() ||
        name.find('\0') != std::string::npos)
        return Error{fmt::format("the picture '{}' is not in this file's own folder.", shown)};
    const Result<scene::SharedArtwork> picture = typeset::read_artwork(path);
    return picture ? picture : Error{text::printable(picture.error().message)};
}

Result<bool> read_style_field(std::string_view key, const nlohmann::json& value,
                              const std::filesystem::path& folder, scene::Style& style) {
    const auto known = [](const Status& read) {
        return read ? Result<bool>(true) : Result<bool>(read.error());
    };
    if (key == "name")
        return known(read_style_name(value, style.name));
    if (key == "material")
        return known(fields::read_choice(key, value, scene::material_names, style.material));
    if (key == "colour" || key == "color")
        return known(fields::read_colour(key, value, style.colour));
    if (key == "second_colour" || key == "second_color")
        return known(fields::read_colour(key, value, style.second_colour));
    if (key == "pattern")
        return known(fields::read_choice(key, value, scene::pattern_names, style.pattern));
    if (key == "ink")
        return known(fields::read_colour(key, value, style.ink));
    if (key == "glowing_ink")
        return known(read_glowing_ink(value, style.glowing_ink));
    if (key == "roughness")
        return known(read_style_roughness(value, style.roughness));
    if (key == "typeface")
        return known(fields::read_choice(key, value, scene::typeface_names, style.typeface));
    if (key == "edges")
        return known(fields::read_choice(key, value, scene::edges_names, style.edges));
    if (key == "logo")
        return known(read_style_logo(value, folder, style.logo));
    return false;
}

nlohmann::ordered_json to_json(const scene::Style& style) {
    return {{"name", style.name},
            {"material", name_among(scene::material_names, style.material)},
            {"colour", scene::to_hex(style.colour)},
            {"second_colour", scene::to_hex(style.second_colour)},
            {"pattern", name_among(scene::pattern_names, style.pattern)},
            {"ink", scene::to_hex(style.ink)},
            {"glowing_ink", style.glowing_ink},
            {"roughness", std::round(static_cast<double>(style.roughness) * 1000) / 1000},
            {"typeface", name_among(scene::typeface_names, style.typeface)},
            {"edges", name_among(scene::edges_names, style.edges)}};
}

std::vector<std::string_view> damage_types() {
    return {"acid",     "bludgeoning", "cold",    "fire",    "force",    "lightning", "necrotic",
            "piercing", "poison",      "psychic", "radiant", "slashing", "thunder",   "healing"};
}

scene::Style style_for_label(std::string_view label, std::size_t place) {
    using enum scene::Material;
    using enum scene::Pattern;
    using enum scene::Typeface;
    using scene::rgb;
    struct Look {
        scene::Material material;
        scene::Pattern pattern;
        scene::Typeface typeface;
        unsigned colour, second_colour, ink;
    };
    // Dark and light take turns. Later rounds give each look the colours of another.
    constexpr auto looks =
        std::to_array<Look>({{resin, stripes, serif, 0x123f8c, 0x4f9be8, 0xffffff},
                             {plain, speckles, technical, 0xf2c230, 0x7a3b0c, 0x1a1206},
                             {marble, veins, brush, 0x4a1670, 0xe9c8ff, 0xffffff},
                             {pearl, split, sans, 0xf6e3e6, 0xf08fb0, 0x3a0f24},
                             {glitter, gradient, blackletter, 0x07484c, 0x3fd8c2, 0xffffff},
                             {frosted, edges, serif, 0xf79a55, 0x8c2a0a, 0x200c02},
                             {metal, swirl, technical, 0x3a3d44, 0xc27a45, 0xffffff}});
    const Look& look = looks.at(place % looks.size());
    const Look& palette = looks.at((place + place / looks.size()) % looks.size());
    return {.name = std::string(label),
            .material = look.material,
            .colour = rgb(palette.colour),
            .second_colour = rgb(palette.second_colour),
            .pattern = look.pattern,
            .ink = rgb(palette.ink),
            .typeface = look.typeface,
            .edges = place / looks.size() % 2 == 0 ? scene::Edges::rounded : scene::Edges::sharp};
}

} // namespace diecast::themes
