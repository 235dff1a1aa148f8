// The keys of our documents, for both the writer and the reader: see docs/character-files.md. A key is kept
// for ever. Each `part` is const for the writer.
#pragma once

#include "diecast/characters/names.hpp"

#include <concepts>

namespace diecast::characters::layout {

inline constexpr std::string_view format_name = "diecast-character";
/// Goes up only when an older reader would misread a file.
inline constexpr int version = 1;

template <typename Given, typename Part>
concept Is = std::same_as<const Given, const Part>;

template <typename Part>
void texts(auto& io, Is<Part> auto& part, std::span<const TextField<Part>> fields) {
    for (const TextField<Part>& field : fields)
        io.text(field.name.key, part.*field.member);
}

/// An object that holds one text for each member of an enum. `pick` gives it.
template <typename Key>
void each(auto& io, std::string_view key, const auto& pick) {
    io.object(key, [&](auto& inner) {
        for (const Key member : every<Key>())
            inner.figure(name_of(member).key, pick(member));
    });
}

void fields(auto& io, Is<Treasure> auto& part) {
    io.choice("kind", part.kind);
    texts(io, part, treasure_fields());
}

void fields(auto& io, Is<Pet> auto& part) {
    texts(io, part, pet_fields());
}

void fields(auto& io, Is<Spell> auto& part) {
    io.text("name", part.name);
    io.whole("level", part.level);
    io.text("description", part.description);
    io.flag("in_book", part.in_book);
    io.flag("memorized", part.memorised);
}

void fields(auto& io, Is<Class> auto& part) {
    io.text("name", part.name);
    io.choice("kind", part.kind);
    io.flag("enabled", part.enabled);
    io.whole("level", part.level);
    io.whole("xp", part.xp);
    io.whole("xp_bonus", part.xp_bonus);
    io.lines("abilities", part.abilities);

    io.leave_out_empty(); // Most of what follows belongs to other classes.
    io.text("holy_symbol", part.holy_symbol);
    io.lines("spells", part.spells);
    each<Undead>(io, "turning", [&](Undead undead) -> auto& { return part.turning.of(undead); });
    io.list("spellbook", part.spellbook);
    each<Skill>(io, "skills", [&](Skill skill) -> auto& { return part.skills.of(skill); });
    io.text("backstab", part.backstab);
    io.text("fall_skill", part.fall_skill);
    io.lines("special_abilities", part.special_abilities);
}

void fields(auto& io, Is<Character> auto& part) {
    texts(io, part.basics, basics_fields());
    io.race(part.heritage);
    io.lines("race_abilities", part.heritage.abilities);
    io.lines("languages", part.heritage.languages);
    io.lines("secondary_skills", part.heritage.secondary_skills);
    io.scores(part.scores);
    each<Ability>(io, "adjustments", [&](Ability key) -> auto& { return part.scores.of(key).adjustments; });
    texts(io, part.combat, combat_fields());
    each<Save>(io, "saves", [&](Save save) -> auto& { return part.combat.saves.of(save); });
    io.lines("weapon_proficiencies", part.combat.weapon_proficiencies);
    io.lines("combat_adjustments", part.combat.adjustments);
    io.classes(part.classes);
    io.list("wealth", part.wealth);
    io.list("pets", part.pets);
    io.equipment(part.equipment);
}

} // namespace diecast::characters::layout
