// Saves a pack that was made or changed in the editor.
#include "diecast/text/text.hpp"
#include "packs/reading.hpp"
#include "platform/files.hpp"
#include "themes/style_json.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace diecast::packs {
namespace {

using base::Json;

/// Null if there is none. The object's keys are read as the reader reads them, whatever their case and
/// spaces.
Json field_of(const Json& object, std::string_view key) {
    for (const auto& [name, value] : object.items())
        if (dice::pack_key(name) == key)
            return value;
    return {};
}

Json entry_named(const Json& list, const std::string& name) {
    for (const Json& entry : list)
        if (const Json own = field_of(entry, "name");
            own.is_string() && dice::pack_key(own.get<std::string>()) == dice::pack_key(name))
            return entry;
    return {};
}

/// Adds those fields of `old` that are not among `known`, which has a space around each.
void keep_other_fields(Json& fresh, const Json& old, std::string_view known) {
    if (!old.is_object())
        return;
    for (const auto& [key, value] : old.items())
        if (known.find(' ' + dice::pack_key(key) + ' ') == std::string_view::npos &&
            field_of(fresh, dice::pack_key(key)).is_null())
            fresh[key] = value;
}

/// The old face in its place or, if faces were removed, the one with its text. Null if there is none.
Json same_face(const Json& old_faces, const Json& faces, std::size_t place) {
    if (old_faces.is_array() && old_faces.size() <= faces.size())
        return place < old_faces.size() ? old_faces[place] : Json{};
    for (const Json& old : old_faces)
        if (const Json text = field_of(old, "text");
            text.is_string() && text == field_of(faces[place], "text"))
            return old;
    return {};
}

std::string_view extension_of(std::string_view picture) {
    if (picture.starts_with("\x89PNG"))
        return "png";
    if (picture.starts_with("\xFF\xD8"))
        return "jpg";
    return picture.starts_with("BM") ? "bmp" : "svg";
}

class PackWriter {
public:
    explicit PackWriter(const LoadedPack& pack) : pack_(pack), folder_(pack.file.parent_path()) {}

    Json json(const Json& old) {
        Json json = base::parse_json(dice::to_json(pack_.notation ? *pack_.notation : dice::Pack{}));
        const Json old_dice = field_of(old, "dice");
        for (Json& die : json["dice"])
            finish_die(die, entry_named(old_dice, die["name"].get<std::string>()));
        const Json old_styles = field_of(old, "styles");
        Json styles = Json::array();
        for (const auto& style : pack_.styles)
            styles.push_back(style_json(*style, entry_named(old_styles, style->name)));
        json["styles"] = std::move(styles);
        keep_other_fields(json, old, "");
        return json;
    }

    Result<scene::SharedArtwork> picture(const std::string& name) const {
        const auto found =
            std::ranges::find(pictures_, name, [](const auto& each) { return each.second.name; });
        if (found == pictures_.end())
            return Error{"its picture is missing."};
        return found->second.artwork;
    }

    Status write(std::string_view json) const {
        std::error_code ignored; // The write gives the cause.
        std::filesystem::create_directories(folder_, ignored);
        // The pack comes last, so that it never names a picture that is not there.
        for (const auto& [digest, each] : pictures_)
            if (const Status written =
                    each.is_new ? write_file(folder_ / each.name, each.artwork->bytes) : Done{};
                !written)
                return written;
        return write_file(pack_.file, json);
    }

private:
    struct NamedPicture {
        std::string name;
        scene::SharedArtwork artwork;
        bool is_new = false;
    };

    static Status write_file(const std::filesystem::path& path, std::string_view bytes) {
        const Status written = platform::replace_file(path, [&](const platform::Sink& sink) { sink(bytes); });
        return written ? written
                       : Error{fmt::format("Cannot write {}: {}.", text::printable(path.string()),
                                           written.error().message)};
    }

    /// A picture keeps its file while that is unchanged. A new one is named by its digest, so that it
    /// replaces no other.
    std::string name_for(const scene::SharedArtwork& artwork) {
        const auto [entry, is_first] = pictures_.try_emplace(artwork->digest);
        if (!is_first)
            return entry->second.name;
        const auto known = pack_.picture_files.find(artwork->digest);
        const auto on_disk =
            known == pack_.picture_files.end() ? Error{} : themes::picture_in(folder_, known->second);
        if (on_disk && (*on_disk)->digest == artwork->digest)
            entry->second = {known->second, artwork};
        else
            entry->second = {fmt::format("{:.16}.{}", artwork->digest, extension_of(artwork->bytes)), artwork,
                             true};
        return entry->second.name;
    }

    void finish_die(Json& die, const Json& old) {
        const Json old_faces = field_of(old, "faces");
        Json& faces = die["faces"];
        for (std::size_t i = 0; i < faces.size(); ++i) {
            if (const auto found = pack_.pictures.find(faces[i].value("picture", ""));
                found != pack_.pictures.end() && found->second)
                faces[i]["picture"] = name_for(found->second);
            keep_other_fields(faces[i], same_face(old_faces, faces, i), " text value symbols picture ");
        }
        keep_other_fields(die, old, " style ");
    }

    Json style_json(const scene::Style& style, const Json& old) {
        Json json = themes::to_json(style);
        if (style.logo)
            json["logo"] = name_for(style.logo);
        keep_other_fields(json, old, " logo color second_color ");
        return json;
    }

    const LoadedPack& pack_;
    std::filesystem::path folder_;
    std::map<std::string, NamedPicture> pictures_; ///< By digest.
};

} // namespace

Status write_pack(const LoadedPack& pack) {
    if (pack.file.empty())
        return Error{"A built-in pack cannot be changed."};
    std::vector<std::string> warnings;
    Json old;
    if (std::error_code ignored; std::filesystem::exists(pack.file, ignored)) {
        // What a skipped pack holds is not in `pack`, and would be lost.
        const Result<LoadedPack> loaded = read_pack(pack.file, warnings);
        Result<Json> read = loaded ? base::read_typed_json(pack.file, most_file_bytes) : loaded.error();
        if (!read)
            return Error{fmt::format("The pack {} was left as it is. {}", text::printable(pack.file.string()),
                                     read.error().message)};
        old = *std::move(read);
    }
    PackWriter writer{pack};
    const Json json = writer.json(old);
    const auto pictures = [&](const std::string& name) { return writer.picture(name); };
    if (const Result<LoadedPack> read_back = pack_in(json, pictures, warnings); !read_back)
        return read_back.error();
    const std::string text = json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
    if (text.size() > most_file_bytes)
        return Error{"The pack would be larger than 1 MiB."};
    return writer.write(text);
}

} // namespace diecast::packs
