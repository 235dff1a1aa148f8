#include "themes/theme_files.hpp"

#include "assets/assets.hpp"
#include "base/json.hpp"
#include "diecast/text/paths.hpp"
#include "diecast/text/text.hpp"
#include "themes/json_fields.hpp"
#include "themes/style_json.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace diecast::themes {
namespace {

namespace fs = std::filesystem;
using scene::Colour;
using scene::Theme;
using Json = nlohmann::json;

constexpr std::string_view default_theme = "resin";
constexpr std::size_t most_bytes = 65'536;
/// A bad value in one of these skips the theme. Any other field is just ignored, as version 0.1.0 ignored it.
constexpr std::array<std::string_view, 10> essential_fields{
    "version",   "material", "colour",         "color",         "ink",
    "roughness", "surface",  "surface_colour", "surface_color", "surface_image"};

using fields::must_be;
using fields::read_choice;
using fields::read_colour;

Status read_surface_image(const Json& value, const fs::path& folder, Theme& theme) {
    if (!value.is_string())
        return must_be("surface_image", "the name of a picture", value);
    theme.surface_file = folder / value.get<std::string>();
    return scene::check_image(theme.surface_file);
}

Status read_field(const std::string& key, const Json& value, const fs::path& folder, Theme& theme) {
    if (key == "version")
        return value == 1 ? Status{Done{}} : must_be(key, "1", value);
    if (key == "surface")
        return read_choice(key, value, scene::surface_names, theme.surface);
    if (key == "surface_colour" || key == "surface_color")
        return read_colour(key, value, theme.surface_colour);
    if (key == "surface_image")
        return read_surface_image(value, folder, theme);
    if (key == "rim")
        return read_choice(key, value, scene::rim_names, theme.rim);
    if (key == "rim_colour" || key == "rim_color")
        return read_colour(key, value, theme.rim_colour.emplace());
    if (key == "card_colour" || key == "card_color")
        return read_colour(key, value, theme.card.plate.emplace());
    if (key == "card_text")
        return read_colour(key, value, theme.card.text.emplace());
    if (key == "card_accent")
        return read_colour(key, value, theme.card.accent.emplace());
    if (key == "card_typeface")
        return read_choice(key, value, std::span{scene::typeface_names}.first(scene::lettered_typefaces),
                           theme.card.typeface);
    const Result<bool> is_of_the_dice = read_style_field(key, value, folder, theme.dice);
    if (!is_of_the_dice)
        return is_of_the_dice.error();
    return *is_of_the_dice ? Status{Done{}} : Error{"A theme has no such field."};
}

std::vector<fs::path> theme_files(const fs::path& folder) {
    std::vector<fs::path> paths;
    std::error_code ignored; // No folder means no themes of the user's own.
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        const bool hidden =
            !text::has_text_form(entry.path()) || entry.path().filename().string().starts_with('.');
        if (!hidden && text::folded(entry.path().extension().string()) == ".json")
            paths.push_back(entry.path());
    }
    std::ranges::sort(paths);
    return paths;
}

void add(Themes& themes, Theme theme) {
    std::erase_if(themes.all,
                  [&](const Theme& old) { return text::folded(old.name) == text::folded(theme.name); });
    const bool is_default = text::folded(theme.name) == default_theme;
    themes.all.insert(is_default ? themes.all.begin() : themes.all.end(), std::move(theme));
}

Result<Theme> parse_theme(const fs::path& path, const Result<base::Json>& fields,
                          std::vector<std::string>& warnings) {
    if (!fields)
        return fields.error();
    if (!fields->is_object())
        return Error{R"(It must be an object, such as {"material": "marble"}.)"};
    if (const auto version = fields->value("version", base::Json{}); version.is_number() && version > 1)
        return Error{"It is from a newer version of Diecast."};

    constexpr Colour unset{-1};
    Theme theme{.name = path.stem().string(), .surface_colour = unset};
    for (const auto& [key, value] : fields->items()) {
        Theme changed = theme;
        if (const Status read = read_field(text::folded(key), value, path.parent_path(), changed))
            theme = std::move(changed);
        else if (std::ranges::count(essential_fields, text::folded(key)) > 0)
            return read.error();
        else
            warnings.push_back(fmt::format("In the theme {}, \"{}\" is ignored. {}", path.string(),
                                           text::printable(key), read.error().message));
    }
    theme.dice.name = theme.name;
    if (theme.surface_colour == unset)
        theme.surface_colour = scene::usual_colour(theme.surface);
    return theme;
}

Result<Theme> read_without_picture(const fs::path& path, std::vector<std::string>& warnings) {
    return parse_theme(path, base::read_typed_json(path, most_bytes), warnings);
}

} // namespace

Result<Theme> read_theme(const fs::path& path, std::vector<std::string>& warnings) {
    Result<Theme> theme = read_without_picture(path, warnings);
    if (!theme || theme->surface_file.empty())
        return theme;
    Result<scene::Image> image = scene::read_image(theme->surface_file);
    if (!image)
        return image.error();
    theme->surface_image = std::make_shared<const scene::Image>(*std::move(image));
    return theme;
}

const Theme* Themes::find(std::string_view name) const {
    const auto found = std::ranges::find(all, text::folded(name),
                                         [](const Theme& theme) { return text::folded(theme.name); });
    return found == all.end() ? nullptr : &*found;
}

Themes load_themes(const fs::path& folder) {
    Themes themes;
    for (const assets::File& file : assets::all()) {
        if (file.name.starts_with("themes/"))
            add(themes,
                *parse_theme(file.name, base::parse_typed_json(std::string(file.bytes)), themes.problems));
    }
    for (const fs::path& path : theme_files(folder)) {
        if (auto theme = read_without_picture(path, themes.problems))
            add(themes, *std::move(theme));
        else
            themes.problems.push_back(
                fmt::format("The theme {} was skipped. {}", path.string(), theme.error().message));
    }
    return themes;
}

} // namespace diecast::themes
