// All the packs that are in use.
#include "assets/assets.hpp"
#include "diecast/text/paths.hpp"
#include "diecast/text/text.hpp"
#include "packs/reading.hpp"
#include "typeset/artwork.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace diecast::packs {
namespace {

constexpr std::size_t most_packs = 100;
constexpr std::size_t most_bytes_in_all = 48U << 20U;

/// Sorted, and without hidden ones, such as an editor's drafts and the `._` files of a Mac's archive.
std::vector<std::filesystem::path> entries_of(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> paths;
    std::error_code ignored; // No folder means no packs of the user's own.
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored))
        if (text::has_text_form(entry.path()) && !entry.path().filename().string().starts_with('.'))
            paths.push_back(entry.path());
    std::ranges::sort(paths);
    return paths;
}

bool is_pack_file(const std::filesystem::path& path) {
    std::error_code ignored;
    return text::folded(path.extension().string()) == ".json" &&
           !std::filesystem::is_directory(path, ignored);
}

LoadedPack built_in(const assets::File& file) {
    const auto no_pictures = [](const std::string& /*name*/) {
        return Error{"a built-in pack has no pictures."};
    };
    std::vector<std::string> warnings;
    LoadedPack pack = *pack_in(*base::parse_typed_json(std::string{file.bytes}), no_pictures, warnings);
    pack.name = std::filesystem::path{file.name}.stem().string();
    return pack;
}

/// The engine's built-in dice name these by their digests.
void add_built_in_faces(LoadedPack& pack) {
    for (const assets::File& file : assets::all()) {
        if (!file.name.starts_with("packs/face-"))
            continue;
        const scene::SharedArtwork picture = typeset::unchecked_artwork(std::string{file.bytes});
        pack.pictures.emplace(picture->digest, picture);
    }
}

/// Roughly, in memory.
std::size_t bytes_of(const LoadedPack& pack) {
    constexpr std::size_t a_face = 256;
    constexpr std::size_t a_roll = 32U << 10U;
    std::size_t bytes = picture_bytes(pack);
    for (const auto& die : pack.notation->dice)
        bytes += die->faces.size() * a_face;
    return bytes + pack.notation->rolls.size() * a_roll;
}

} // namespace

std::shared_ptr<const scene::Style> Packs::style(std::string_view name) const {
    const std::string key = text::folded(text::tidied(name));
    std::shared_ptr<const scene::Style> last;
    for (const LoadedPack& pack : all)
        for (const auto& each : pack.styles)
            last = text::folded(each->name) == key ? each : last;
    return last;
}

scene::SharedArtwork Packs::picture(std::string_view digest) const {
    const std::string key{digest};
    for (const LoadedPack& pack : all)
        if (const auto found = pack.pictures.find(key); found != pack.pictures.end())
            return found->second;
    return nullptr;
}

std::vector<std::shared_ptr<const dice::Pack>> Packs::notation() const {
    std::vector<std::shared_ptr<const dice::Pack>> packs;
    for (const LoadedPack& pack : all)
        if (pack.notation && (!pack.notation->dice.empty() || !pack.notation->games.empty()))
            packs.push_back(pack.notation);
    return packs;
}

std::vector<std::filesystem::path> pack_files(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    for (const std::filesystem::path& entry : entries_of(folder)) {
        if (is_pack_file(entry))
            files.push_back(entry);
        else
            std::ranges::copy_if(entries_of(entry), std::back_inserter(files), is_pack_file);
    }
    return files;
}

void add_pack(Packs& packs, const std::filesystem::path& file) {
    Result<LoadedPack> pack =
        Error{fmt::format("There are already {} packs, which is the limit.", most_packs)};
    if (packs.all.size() < most_packs)
        pack = read_pack(file, packs.problems);
    std::size_t bytes = pack ? bytes_of(*pack) : 0;
    for (const LoadedPack& other : packs.all)
        bytes += bytes_of(other);
    if (pack && bytes > most_bytes_in_all)
        pack = Error{"With it, all packs and their pictures would come to over 48 MiB."};
    if (pack)
        packs.all.push_back(*std::move(pack));
    else
        packs.problems.push_back(
            fmt::format("The pack {} was skipped. {}", text::printable(file.string()), pack.error().message));
}

Packs load_packs(const std::filesystem::path& folder) {
    Packs packs;
    for (const assets::File& file : assets::all())
        if (file.name.starts_with("packs/") && file.name.ends_with(".json"))
            packs.all.push_back(built_in(file));
    add_built_in_faces(packs.all.at(0));
    for (const std::filesystem::path& file : pack_files(folder))
        add_pack(packs, file);
    return packs;
}

} // namespace diecast::packs
