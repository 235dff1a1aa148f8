#include "game/pack_library.hpp"

#include "diecast/text/text.hpp"
#include "game/folder_listing.hpp"
#include "game/players.hpp"
#include "themes/style_json.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>
#include <set>

namespace diecast::game {
namespace {

/// Finds a style or a die by its name.
auto is_called(const std::string& name) {
    return [&name](const auto& each) { return same_name(each->name, name); };
}

template <typename Item>
void put_by_name(std::vector<std::shared_ptr<const Item>>& list, const Item& item) {
    const auto found = std::ranges::find_if(list, is_called(item.name));
    (found == list.end() ? list.emplace_back() : *found) = std::make_shared<const Item>(item);
}

} // namespace

PackLibrary::PackLibrary(std::filesystem::path pack_folder, Events& events)
    : folder_(std::move(pack_folder)), events_(events) {
    load();
}

void PackLibrary::refresh() {
    if (listing_of(folder_) != listing_)
        load();
}

void PackLibrary::load() {
    listing_ = listing_of(folder_);
    packs_ = packs::load_packs(folder_);
    notation_ = packs_.notation();
    styles_.clear();
    dice_.clear();
    std::set<std::string> style_names;
    std::set<std::string> die_names;
    // Of two with one name, the later counts.
    for (const packs::LoadedPack& pack : packs_.all | std::views::reverse) {
        for (const auto& style : pack.styles) {
            if (style_names.insert(text::folded(style->name)).second)
                styles_.push_back(style);
        }
        if (pack.file.empty() || !pack.notation)
            continue;
        for (const auto& die : pack.notation->dice) {
            if (die_names.insert(dice::pack_key(die->name)).second)
                dice_.push_back(die);
        }
    }
    const std::vector<std::string_view> damage = themes::damage_types();
    std::ranges::stable_partition(
        styles_, [&](const auto& style) { return std::ranges::find(damage, style->name) == damage.end(); });
    events_.publish(Changed{Topic::packs});
}

const packs::LoadedPack* PackLibrary::own_pack() const {
    const auto found = std::ranges::find(packs_.all, own_file(), &packs::LoadedPack::file);
    return found == packs_.all.end() ? nullptr : &*found;
}

bool PackLibrary::is_own(const scene::Style& style) const {
    const packs::LoadedPack* own = own_pack();
    return own != nullptr && std::ranges::any_of(own->styles, is_called(style.name));
}

bool PackLibrary::is_own(const dice::PackDie& die) const {
    const packs::LoadedPack* own = own_pack();
    return own != nullptr && own->notation && std::ranges::any_of(own->notation->dice, is_called(die.name));
}

Status PackLibrary::save(const scene::Style& style) {
    refresh();
    if (style.name.empty())
        return Error{"A style needs a name."};
    if (!is_own(style) && packs_.style(style.name))
        return Error{fmt::format("Another pack has a style called {}. Choose another name.", style.name)};
    return change_own_pack([&](packs::LoadedPack& pack, Dice&) { put_by_name(pack.styles, style); });
}

Status PackLibrary::save(const dice::PackDie& die,
                         const std::map<std::string, scene::SharedArtwork>& pictures) {
    refresh();
    if (die.name.empty())
        return Error{"A die needs a name."};
    if (!is_own(die) && std::ranges::any_of(dice_, is_called(die.name)))
        return Error{fmt::format("Another pack has a die called {}. Choose another name.", die.name)};
    return change_own_pack([&](packs::LoadedPack& pack, Dice& own_dice) {
        put_by_name(own_dice, die);
        for (const dice::PackFace& face : die.faces) {
            if (const auto picture = pictures.find(face.picture); picture != pictures.end())
                pack.pictures.insert(*picture);
        }
    });
}

Status PackLibrary::remove(const scene::Style& style) {
    return change_own_pack(
        [&](packs::LoadedPack& pack, Dice&) { std::erase_if(pack.styles, is_called(style.name)); });
}

Status PackLibrary::remove(const dice::PackDie& die) {
    return change_own_pack(
        [&](packs::LoadedPack&, Dice& own_dice) { std::erase_if(own_dice, is_called(die.name)); });
}

/// It starts from the file as it is now, which the user or another running copy may have changed.
Status PackLibrary::change_own_pack(const std::function<void(packs::LoadedPack&, Dice&)>& change) {
    if (folder_.empty())
        return Error{"There is no data folder to save it in."};
    std::error_code ignored; // Writing says what is wrong with the folder.
    std::filesystem::create_directories(folder_, ignored);
    std::vector<std::string> warnings;
    const bool is_new =
        std::filesystem::symlink_status(own_file(), ignored).type() == std::filesystem::file_type::not_found;
    Result<packs::LoadedPack> pack =
        is_new ? packs::LoadedPack{.file = own_file()} : packs::read_pack(own_file(), warnings);
    if (!pack)
        return Error{fmt::format("{} cannot be read, so it was left as it is. {}", own_file().string(),
                                 pack.error().message)};

    dice::Pack notation = pack->notation ? *pack->notation : dice::Pack{};
    change(*pack, notation.dice);
    pack->notation = std::make_shared<const dice::Pack>(std::move(notation));
    Status written = packs::write_pack(*pack);
    if (written)
        load();
    return written;
}

} // namespace diecast::game
