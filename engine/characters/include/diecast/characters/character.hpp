// An AD&D character, as a plain value. Nearly every field is free text: calculations skip what is no number.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace diecast::characters {

using Lines = std::vector<std::string>;

/// One value for each member of an enum whose last member is `count`.
template <typename Key, typename Value = std::string>
struct Each : std::array<Value, static_cast<std::size_t>(Key::count)> {
    Value& of(Key key) { return this->at(static_cast<std::size_t>(key)); }
    const Value& of(Key key) const { return this->at(static_cast<std::size_t>(key)); }
};

enum class Ability : std::uint8_t {
    strength,
    intelligence,
    wisdom,
    dexterity,
    constitution,
    charisma,
    comeliness,
    count
};
enum class Save : std::uint8_t { poison, petrification, wand, breath, spell, count };
enum class Undead : std::uint8_t {
    skeleton,
    zombie,
    ghoul,
    shadow,
    wight,
    ghast,
    wraith,
    mummy,
    spectre,
    vampire,
    ghost,
    lich,
    special,
    count
};
enum class Skill : std::uint8_t {
    pick_pockets,
    open_locks,
    find_traps,
    move_silently,
    hide_in_shadows,
    hear_noise,
    climb_walls,
    read_languages,
    count
};
enum class Race : std::uint8_t { other, human, elf, dwarf, gnome, half_elf, halfling, half_orc, count };
enum class Coin : std::uint8_t { other, platinum, gold, electrum, silver, copper, gem, jewel, count };
/// A character has at most one class of each.
enum class BaseClass : std::uint8_t { fighter, cleric, magic_user, thief, monk, count };
enum class ClassKind : std::uint8_t {
    fighter,
    ranger,
    paladin,
    cleric,
    druid,
    magic_user,
    illusionist,
    thief,
    assassin,
    monk,
    count
};

struct Basics {
    std::string name, gender, clothing, armour, height, weight, age, origin, description, religion, alignment,
        sleep_factor;

    bool operator==(const Basics&) const = default;
};

struct Heritage {
    Race race = Race::human;
    std::string race_name; ///< In place of the race's own, if it is not empty.
    Lines abilities;
    Lines languages;
    Lines secondary_skills;

    bool operator==(const Heritage&) const = default;
};

struct Score {
    std::string value; ///< "16", or "18/76" for exceptional strength.
    std::string adjustments;

    bool operator==(const Score&) const = default;
};

struct Combat {
    std::string armour_class; ///< One number, or front, head and rear: "F5 H1 R5".
    std::string hit_points, move, hand_attacks, surprise;
    Each<Save> saves;
    Lines weapon_proficiencies;
    Lines adjustments;

    bool operator==(const Combat&) const = default;
};

struct Item {
    std::string name;
    std::string description;
    std::vector<Item> contents;

    bool operator==(const Item&) const = default;
};

struct Treasure {
    Coin kind = Coin::gold;
    std::string amount, location, description;

    bool operator==(const Treasure&) const = default;
};

struct Pet {
    std::string name, description, type, size, weight, armour_class, hit_dice, hit_points, attacks, damage,
        move, abilities;

    bool operator==(const Pet&) const = default;
};

struct Spell {
    std::string name;
    int level = 1;
    std::string description;
    bool in_book = true;
    bool memorised = false;

    bool operator==(const Spell&) const = default;
};

/// What a kind of class has no use for stays empty.
struct Class {
    ClassKind kind = ClassKind::fighter;
    std::string name;    ///< As shown: the kind's own, or one such as "Shaman".
    bool enabled = true; ///< One that is switched off is kept, but plays no part.
    int level = 0;       ///< 0 is a placeholder, neither saved nor printed.
    std::int64_t xp = 0;
    int xp_bonus = 0; ///< Per cent.
    Lines abilities;  ///< Generated lines begin with "AG: ".

    std::string holy_symbol;
    Lines spells; ///< Of a cleric, druid, paladin or ranger.
    Each<Undead> turning;
    std::vector<Spell> spellbook;
    Each<Skill> skills; ///< Per cent.
    std::string backstab;
    std::string fall_skill;
    Lines special_abilities; ///< A monk's.

    bool operator==(const Class&) const = default;
};

struct Character {
    Basics basics;
    Heritage heritage;
    Each<Ability, Score> scores;
    Combat combat;
    std::vector<Item> equipment;
    std::vector<Treasure> wealth;
    std::vector<Pet> pets;
    Each<BaseClass, std::optional<Class>> classes;

    bool operator==(const Character&) const = default;
};

} // namespace diecast::characters
