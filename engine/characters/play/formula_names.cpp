// A character's numbers, as names in formulas.
#include "characters/play/lookup.hpp"
#include "diecast/characters/checks.hpp"
#include "diecast/characters/names.hpp"

#include <algorithm>
#include <map>

namespace diecast::characters {
namespace {

using Numbers = std::map<std::string, double, std::less<>>;

struct Adjustment {
    Ability ability;
    std::string_view name;
    std::string_view column;
};

constexpr auto adjustments = std::to_array<Adjustment>({
    {Ability::strength, "str_hit", "to_hit"},
    {Ability::strength, "str_damage", "damage"},
    {Ability::strength, "bend_bars", "bend_bars_pct"},
    {Ability::wisdom, "wis_save", "magic_save"},
    {Ability::dexterity, "dex_missile", "reaction_missile"},
    {Ability::dexterity, "dex_ac", "ac_adjust"},
    {Ability::constitution, "system_shock", "system_shock_pct"},
    {Ability::constitution, "resurrection", "resurrection_pct"},
    {Ability::charisma, "cha_loyalty", "loyalty_pct"},
    {Ability::charisma, "cha_reaction", "reaction_pct"},
});

constexpr Each<Save, std::string_view> short_saves{{"poison", "petrify", "wand", "breath", "spell"}};

enum class Keep : std::uint8_t { highest, lowest };

/// Where several classes give a name, the best of their numbers is kept.
void put(Numbers& numbers, std::string_view prefix, std::string_view key, std::optional<double> number,
         Keep keep = Keep::highest) {
    if (!number)
        return;
    std::string name = std::string{prefix}.append(key);
    std::ranges::replace(name, '-', '_');
    double& kept = numbers.try_emplace(std::move(name), *number).first->second;
    kept = keep == Keep::highest ? std::max(kept, *number) : std::min(kept, *number);
}

void put_score(Numbers& numbers, Ability ability, ScoreValue value, const Rulebook& rulebook) {
    put(numbers, "", name_of(ability).key, value.score);
    if (ability == Ability::strength)
        put(numbers, "", "str_exceptional", value.exceptional);
    for (const Adjustment& each : adjustments) {
        if (each.ability == ability)
            put(numbers, "", each.name, score_row(ability, value, rulebook).number(each.column));
    }
}

void put_class(Numbers& numbers, const Class& of, const Rulebook& rulebook) {
    put(numbers, "", "level", of.level);
    put(numbers, "level_", name_of(of.kind).key, of.level);
    put(numbers, "level_", name_of(base_of(of.kind)).key, of.level);
    put(numbers, "", "xp", static_cast<double>(of.xp));
    put(numbers, "", "thac0", group_row(Rule::thac0, "attack_group", of, rulebook).number("thac0"),
        Keep::lowest);
    for (const Skill skill : every<Skill>())
        put(numbers, "", name_of(skill).key, number_in(of.skills.of(skill)));
}

Numbers all_numbers(const Character& character, const Rulebook& rulebook) {
    Numbers numbers;
    for (const Ability ability : every<Ability>()) {
        if (const Result<ScoreValue> value = score_of(character, ability))
            put_score(numbers, ability, *value, rulebook);
    }
    put(numbers, "", "hp", whole_in(character.combat.hit_points));
    put(numbers, "", "ac", armour_class_in(character.combat.armour_class));
    for (const Save save : every<Save>()) {
        for (const std::string_view key : {name_of(save).key, short_saves.of(save)})
            put(numbers, "save_", key, whole_in(character.combat.saves.of(save)));
    }
    for (const Class* of : active_classes(character))
        put_class(numbers, *of, rulebook);
    return numbers;
}

} // namespace

dice::NamedNumbers numbers_of(const Character& character, const Rulebook& rulebook) {
    const Numbers numbers = all_numbers(character, rulebook);
    return {numbers.begin(), numbers.end()};
}

dice::Names names_of(const Character& character, const Rulebook& rulebook) {
    return [numbers = all_numbers(character, rulebook)](std::string_view name) {
        const auto found = numbers.find(name);
        return found == numbers.end() ? std::nullopt : std::optional{found->second};
    };
}

} // namespace diecast::characters
