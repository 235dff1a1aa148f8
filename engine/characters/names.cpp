#include "diecast/characters/names.hpp"

#include "characters/rules/cells.hpp"
#include "diecast/text/text.hpp"

#include <algorithm>
#include <functional>

namespace diecast::characters {
namespace {

template <typename Key>
using Names = std::array<Name, static_cast<std::size_t>(Key::count)>;

constexpr Names<Ability> ability_names{{{"str", "Strength"},
                                        {"int", "Intelligence"},
                                        {"wis", "Wisdom"},
                                        {"dex", "Dexterity"},
                                        {"con", "Constitution"},
                                        {"cha", "Charisma"},
                                        {"com", "Comeliness"}}};
constexpr Names<Save> saves{{{"poison_death", "Paralysis, poison, death"},
                             {"petrify_polymorph", "Petrification, polymorph"},
                             {"rod_staff_wand", "Rod, staff, wand"},
                             {"breath", "Breath weapon"},
                             {"spell", "Spell"}}};
constexpr Names<Undead> undead_names{{{"skeleton", "Skeleton"},
                                      {"zombie", "Zombie"},
                                      {"ghoul", "Ghoul"},
                                      {"shadow", "Shadow"},
                                      {"wight", "Wight"},
                                      {"ghast", "Ghast"},
                                      {"wraith", "Wraith"},
                                      {"mummy", "Mummy"},
                                      {"spectre", "Spectre"},
                                      {"vampire", "Vampire"},
                                      {"ghost", "Ghost"},
                                      {"lich", "Lich"},
                                      {"special", "Special"}}};
constexpr Names<Skill> skills{{{"pick_pockets", "Pick pockets"},
                               {"open_locks", "Open locks"},
                               {"find_traps", "Find traps"},
                               {"move_silently", "Move silently"},
                               {"hide_in_shadows", "Hide in shadows"},
                               {"hear_noise", "Hear noise"},
                               {"climb_walls", "Climb walls"},
                               {"read_languages", "Read languages"}}};
constexpr Names<Race> race_names{{{"other", "Other"},
                                  {"human", "Human"},
                                  {"elf", "Elf"},
                                  {"dwarf", "Dwarf"},
                                  {"gnome", "Gnome"},
                                  {"half-elf", "Half-elf"},
                                  {"halfling", "Halfling"},
                                  {"half-orc", "Half-orc"}}};
constexpr Names<Coin> coins{{{"other", "Other"},
                             {"platinum", "Platinum"},
                             {"gold", "Gold"},
                             {"electrum", "Electrum"},
                             {"silver", "Silver"},
                             {"copper", "Copper"},
                             {"gem", "Gem"},
                             {"jewel", "Jewel"}}};
constexpr Names<BaseClass> base_classes{{{"fighter", "Fighter"},
                                         {"cleric", "Cleric"},
                                         {"magic-user", "Magic-user"},
                                         {"thief", "Thief"},
                                         {"monk", "Monk"}}};
constexpr Names<ClassKind> class_kinds{{{"fighter", "Fighter"},
                                        {"ranger", "Ranger"},
                                        {"paladin", "Paladin"},
                                        {"cleric", "Cleric"},
                                        {"druid", "Druid"},
                                        {"magic-user", "Magic-user"},
                                        {"illusionist", "Illusionist"},
                                        {"thief", "Thief"},
                                        {"assassin", "Assassin"},
                                        {"monk", "Monk"}}};

constexpr auto basics = std::to_array<TextField<Basics>>({
    {{"name", "Name"}, &Basics::name},
    {{"gender", "Gender"}, &Basics::gender},
    {{"alignment", "Alignment"}, &Basics::alignment},
    {{"age", "Age"}, &Basics::age},
    {{"height", "Height"}, &Basics::height},
    {{"weight", "Weight"}, &Basics::weight},
    {{"origin", "Place of origin"}, &Basics::origin},
    {{"religion", "Religion"}, &Basics::religion},
    {{"sleep_factor", "Sleep factor"}, &Basics::sleep_factor},
    {{"clothing", "Clothing"}, &Basics::clothing},
    {{"armor", "Armour"}, &Basics::armour},
    {{"description", "Description"}, &Basics::description},
});

constexpr auto combat = std::to_array<TextField<Combat>>({
    {{"armor_class", "Armour class"}, &Combat::armour_class},
    {{"hit_points", "Hit points"}, &Combat::hit_points},
    {{"move", "Move rate"}, &Combat::move},
    {{"hand_attacks", "Hand attacks"}, &Combat::hand_attacks},
    {{"surprise", "Surprise"}, &Combat::surprise},
});

constexpr auto treasure = std::to_array<TextField<Treasure>>({
    {{"amount", "Amount"}, &Treasure::amount},
    {{"location", "Location"}, &Treasure::location},
    {{"description", "Description"}, &Treasure::description},
});

constexpr auto pet = std::to_array<TextField<Pet>>({
    {{"name", "Name"}, &Pet::name},
    {{"description", "Description"}, &Pet::description},
    {{"type", "Type"}, &Pet::type},
    {{"size", "Size"}, &Pet::size},
    {{"weight", "Weight"}, &Pet::weight},
    {{"armor_class", "Armour class"}, &Pet::armour_class},
    {{"hit_dice", "Hit dice"}, &Pet::hit_dice},
    {{"hit_points", "Hit points"}, &Pet::hit_points},
    {{"attacks", "Attacks"}, &Pet::attacks},
    {{"damage", "Damage"}, &Pet::damage},
    {{"move", "Move"}, &Pet::move},
    {{"abilities", "Abilities"}, &Pet::abilities},
});

} // namespace

std::string name_key(std::string_view name) {
    std::string letters = text::folded(text::trimmed(name));
    std::erase_if(letters, [](char byte) { return byte == ' ' || byte == '-' || byte == '_'; });
    return letters;
}

std::span<const Name> names_for(Ability /*kind*/) {
    return ability_names;
}
std::span<const Name> names_for(Save /*kind*/) {
    return saves;
}
std::span<const Name> names_for(Undead /*kind*/) {
    return undead_names;
}
std::span<const Name> names_for(Skill /*kind*/) {
    return skills;
}
std::span<const Name> names_for(Race /*kind*/) {
    return race_names;
}
std::span<const Name> names_for(Coin /*kind*/) {
    return coins;
}
std::span<const Name> names_for(BaseClass /*kind*/) {
    return base_classes;
}
std::span<const Name> names_for(ClassKind /*kind*/) {
    return class_kinds;
}

std::span<const TextField<Basics>> basics_fields() {
    return basics;
}
std::span<const TextField<Combat>> combat_fields() {
    return combat;
}
std::span<const TextField<Treasure>> treasure_fields() {
    return treasure;
}
std::span<const TextField<Pet>> pet_fields() {
    return pet;
}

bool same_name(std::string_view a, std::string_view b) {
    return name_key(a) == name_key(b);
}

BaseClass base_of(ClassKind kind) {
    switch (kind) {
    case ClassKind::cleric:
    case ClassKind::druid: return BaseClass::cleric;
    case ClassKind::magic_user:
    case ClassKind::illusionist: return BaseClass::magic_user;
    case ClassKind::thief:
    case ClassKind::assassin: return BaseClass::thief;
    case ClassKind::monk: return BaseClass::monk;
    default: return BaseClass::fighter;
    }
}

std::string_view race_title(const Heritage& heritage) {
    return heritage.race_name.empty() ? name_of(heritage.race).title : heritage.race_name;
}

std::vector<const Class*> active_classes(const Character& character) {
    std::vector<const Class*> active;
    for (const std::optional<Class>& each : character.classes) {
        if (each && each->enabled && each->level > 0)
            active.push_back(&*each);
    }
    std::ranges::stable_sort(active, std::greater{}, &Class::level);
    return active;
}

} // namespace diecast::characters
