// What the parts of a character are called: in files, where a key is kept for ever, and on a sheet.
#pragma once

#include "diecast/characters/character.hpp"

#include <span>
#include <string_view>

namespace diecast::characters {

struct Name {
    std::string_view key;
    std::string_view title;
};

/// In the order of the enum's members. The argument only picks the enum.
std::span<const Name> names_for(Ability kind);
std::span<const Name> names_for(Save kind);
std::span<const Name> names_for(Undead kind);
std::span<const Name> names_for(Skill kind);
std::span<const Name> names_for(Race kind);
std::span<const Name> names_for(Coin kind);
std::span<const Name> names_for(BaseClass kind);
std::span<const Name> names_for(ClassKind kind);

template <typename Key>
const Name& name_of(Key key) {
    return names_for(key)[static_cast<std::size_t>(key)];
}

template <typename Key>
constexpr auto every() {
    std::array<Key, static_cast<std::size_t>(Key::count)> all{};
    for (std::size_t i = 0; i < all.size(); ++i)
        all.at(i) = static_cast<Key>(i);
    return all;
}

/// Whether two names differ only in case, spaces, hyphens and underscores: "Magic-User" and "MagicUser".
bool same_name(std::string_view a, std::string_view b);

/// By its key or its title.
template <typename Key>
std::optional<Key> named(std::string_view name) {
    for (const Key key : every<Key>()) {
        if (same_name(name, name_of(key).key) || same_name(name, name_of(key).title))
            return key;
    }
    return std::nullopt;
}

template <typename Part>
struct TextField {
    Name name;
    std::string Part::* member;
};

std::span<const TextField<Basics>> basics_fields();
std::span<const TextField<Combat>> combat_fields();
std::span<const TextField<Treasure>> treasure_fields();
std::span<const TextField<Pet>> pet_fields();

BaseClass base_of(ClassKind kind);
/// The custom name, if there is one.
std::string_view race_title(const Heritage& heritage);
/// Those that are switched on and have a level, the highest first.
std::vector<const Class*> active_classes(const Character& character);

} // namespace diecast::characters
