#include "packs/reading.hpp"

#include "diecast/text/excerpt.hpp"
#include "diecast/text/text.hpp"
#include "themes/style_json.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace diecast::packs {
namespace {

constexpr std::size_t most_styles = 200;
constexpr std::size_t most_pictures = 500;
constexpr std::size_t most_picture_bytes = 16U << 20U;
constexpr std::size_t most_warnings = 20;

std::string shown_name(std::string_view name) {
    constexpr std::size_t most_shown = 80;
    return text::excerpt(text::printable(name), most_shown);
}

/// Reads each picture once, and adds it to the pack.
class PictureReader {
public:
    PictureReader(const Pictures& source, LoadedPack& pack) : source_(source), pack_(pack) {}

    Result<scene::SharedArtwork> read(const std::string& name) {
        if (const auto known = by_name_.find(name); known != by_name_.end())
            return known->second;
        if (by_name_.size() == most_pictures)
            return Error{fmt::format("the pack has over {} pictures.", most_pictures)};
        Result<scene::SharedArtwork> picture = source_(name);
        if (!picture)
            return picture;
        bytes_ += (*picture)->bytes.size();
        if (bytes_ > most_picture_bytes)
            return Error{"the pack's pictures come to over 16 MiB."};
        pack_.picture_files.emplace((*picture)->digest, name);
        return by_name_[name] = pack_.pictures.emplace((*picture)->digest, *picture).first->second;
    }

private:
    const Pictures& source_;
    LoadedPack& pack_;
    std::map<std::string, scene::SharedArtwork> by_name_;
    std::size_t bytes_ = 0;
};

Result<bool> read_logo(const base::Json& value, PictureReader& pictures, scene::Style& style) {
    if (!value.is_string())
        return Error{R"("logo" must be the name of a picture.)"};
    const Result<scene::SharedArtwork> logo = pictures.read(value.get<std::string>());
    if (!logo)
        return logo.error();
    style.logo = *logo;
    return true;
}

Result<scene::Style> style_in(const base::Json& json, std::size_t number, PictureReader& pictures,
                              std::vector<std::string>& warnings) {
    scene::Style style;
    for (const auto& [key, value] : json.items())
        if (dice::pack_key(key) == "name" && value.is_string())
            style.name = text::tidied(value.get<std::string>());
    if (style.name.empty())
        return Error{fmt::format(R"(Style {}: it must be an object with a "name".)", number)};
    const std::string place = fmt::format("The style '{}': ", shown_name(style.name));
    for (const auto& [key, value] : json.items()) {
        const std::string field = dice::pack_key(key);
        const Result<bool> known = field == "logo"
                                       ? read_logo(value, pictures, style)
                                       : themes::read_style_field(field, nlohmann::json(value), {}, style);
        if (!known)
            return Error{place + known.error().message};
        if (!*known)
            warnings.push_back(
                fmt::format("{}\"{}\" is ignored: a style has no such field.", place, shown_name(key)));
    }
    return style;
}

Status read_styles(const base::Json& list, PictureReader& pictures, LoadedPack& pack,
                   std::vector<std::string>& warnings) {
    if (!list.is_array())
        return Error{R"("styles" must be a list.)"};
    if (pack.styles.size() + list.size() > most_styles)
        return Error{fmt::format("It has {} styles, and the limit is {}.", list.size(), most_styles)};
    for (const base::Json& json : list) {
        Result<scene::Style> style = style_in(json, pack.styles.size() + 1, pictures, warnings);
        if (!style)
            return style.error();
        const auto is_namesake = [key = text::folded(style->name)](const auto& other) {
            return text::folded(other->name) == key;
        };
        if (std::ranges::any_of(pack.styles, is_namesake))
            return Error{
                fmt::format("The style '{}': an earlier style has the same name.", shown_name(style->name))};
        pack.styles.push_back(std::make_shared<const scene::Style>(*std::move(style)));
    }
    return Done{};
}

} // namespace

Result<LoadedPack> pack_in(const base::Json& json, const Pictures& pictures,
                           std::vector<std::string>& warnings) {
    LoadedPack pack;
    PictureReader reader{pictures, pack};
    const auto digest_of = [&](const std::string& name) -> Result<std::string> {
        const Result<scene::SharedArtwork> picture = reader.read(name);
        if (!picture)
            return picture.error();
        return (*picture)->digest;
    };
    std::vector<std::string> ignored;
    Result<dice::Pack> notation = dice::pack_from_json(base::json_text(json), digest_of, &ignored);
    if (!notation)
        return notation.error();
    // A keyboard gives an accented letter as one character, and a file may have it as two.
    for (auto& die : notation->dice) {
        dice::PackDie composed = *die;
        composed.name = text::tidied(die->name);
        die = std::make_shared<const dice::PackDie>(std::move(composed));
    }
    pack.notation = std::make_shared<const dice::Pack>(*std::move(notation));
    for (const auto& [key, value] : json.items()) {
        if (const Status read =
                dice::pack_key(key) == "styles" ? read_styles(value, reader, pack, ignored) : Done{};
            !read)
            return read.error();
    }
    ignored.resize(std::min(ignored.size(), most_warnings));
    warnings.insert(warnings.end(), ignored.begin(), ignored.end());
    return pack;
}

std::size_t picture_bytes(const LoadedPack& pack) {
    std::size_t bytes = 0;
    for (const auto& [digest, picture] : pack.pictures)
        bytes += picture->bytes.size();
    return bytes;
}

Result<LoadedPack> read_pack(const std::filesystem::path& file, std::vector<std::string>& warnings) {
    const Result<base::Json> json = base::read_typed_json(file, most_file_bytes);
    if (!json)
        return json.error();
    const auto beside = [&](const std::string& name) { return themes::picture_in(file.parent_path(), name); };
    std::vector<std::string> ignored;
    Result<LoadedPack> pack = pack_in(*json, beside, ignored);
    if (!pack)
        return pack;
    pack->name = file.stem().string();
    pack->file = file;
    for (const std::string& warning : ignored)
        warnings.push_back(fmt::format("In the pack {}: {}", text::printable(file.string()), warning));
    return pack;
}

} // namespace diecast::packs
