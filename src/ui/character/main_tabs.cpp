#include "ui/character/main_tabs.hpp"

#include "diecast/characters/numbers.hpp"
#include "ui/character/fields.hpp"
#include "ui/kit/arrange.hpp"
#include "ui/kit/choices.hpp"
#include "ui/kit/field.hpp"
#include "ui/kit/form.hpp"

namespace diecast::ui {
namespace {

using characters::Ability;
using characters::every;
using characters::Lines;

/// The adjustments go below their score on a narrow page.
void draw_score(Kit& kit, const SheetTools& tools, Ability ability) {
    constexpr float score_width = 204;
    constexpr float least_beside = 520;
    const std::string id = "score-" + std::string{name_of(ability).key};
    characters::Score& score = tools.desk.draft().scores.of(ability);
    Box row = next_row(kit, roll_row_height);
    const bool beside = row.width() >= kit.px(least_beside);
    if (roll_field(kit, row.cut_left(kit.px(score_width)), id, name_of(ability).title, score.value, 70))
        tools.roll([&](int bonus) { return score_check(tools.desk.draft(), ability, bonus); });
    row.cut_left(kit.px(gap));
    row = (beside ? row : next_row(kit, roll_row_height + gap)).cut_top(kit.px(field_height));
    const Box fill_in = cut_button(kit, row, field_height);
    const Field field{.hint = "Adjustments", .font = Font::small};
    const bool editing =
        text_field(kit, row, (id + "-adjustments").c_str(), score.adjustments, field).editing;
    if (!editing && text_width(kit, Font::small, score.adjustments) > row.width() - kit.px(24))
        hint(kit, row, {.hovered = ImGui::IsItemHovered()}, score.adjustments);
    if (red_button(kit, fill_in, ("set-" + id).c_str(), "",
                   "Replace these adjustments with what the score gives"))
        tools.desk.overwrite("Set adjustments", [&](characters::Character& character) {
            return set_adjustments(character, ability, tools.rulebook);
        });
}

} // namespace

void draw_basics_tab(Kit& kit, CharacterDesk& desk) {
    text_fields(kit, "basics", characters::basics_fields(), desk.draft().basics, 170);
}

void draw_scores_tab(Kit& kit, const SheetTools& tools) {
    tools.draw_heading(kit, "Ability scores");
    for (const Ability ability : every<Ability>())
        draw_score(kit, tools, ability);
    if (red_button(kit, next_row(kit, field_height).cut_right(kit.px(164)), "set-scores",
                   "Set all adjustments", "Replace all seven adjustments with what the scores give"))
        tools.desk.overwrite("Set all adjustments", [&](characters::Character& character) {
            return set_adjustments(character, tools.rulebook);
        });
    space(kit);
    advice(kit, "scores-advice",
           "Press a score's name to roll a d20 against it. Write exceptional strength as 18/76.");
}

void RaceTab::draw(Kit& kit, const SheetTools& tools) {
    characters::Heritage& heritage = tools.desk.draft().heritage;
    Grid grid{kit, 140};
    const auto picked = dropdown(kit, labelled(kit, grid.next(), "Race"), "race",
                                 titles_of<characters::Race>(), static_cast<std::size_t>(heritage.race));
    if (picked)
        heritage.race = static_cast<characters::Race>(*picked);
    labelled_field(kit, grid.next(), "race-name", "Custom name", heritage.race_name);
    if (red_button(kit, labelled(kit, grid.next(), ""), "set-race", "Set from race",
                   "Rebuild the AG: abilities, and add the race's languages. Your own lines stay."))
        tools.desk.overwrite("Set from race", [&](characters::Character& character) {
            return set_race_abilities(character, tools.rulebook);
        });
    abilities_.draw(kit, tools.desk, "race-ability", "Race abilities",
                    [](characters::Character& of) -> Lines& { return of.heritage.abilities; });
    languages_.draw(kit, tools.desk, "language", "Languages",
                    [](characters::Character& of) -> Lines& { return of.heritage.languages; });
    skills_.draw(kit, tools.desk, "secondary-skill", "Secondary skills",
                 [](characters::Character& of) -> Lines& { return of.heritage.secondary_skills; });
}

void CombatTab::draw(Kit& kit, const SheetTools& tools) {
    characters::Combat& combat = tools.desk.draft().combat;
    text_fields(kit, "combat", characters::combat_fields(), combat, 112);
    tools.draw_heading(kit, "Saving throws");
    Grid grid{kit, 260, roll_row_height};
    for (const characters::Save save : every<characters::Save>()) {
        if (roll_field(kit, grid.next(), "save-" + std::string{name_of(save).key}, name_of(save).title,
                       combat.saves.of(save)))
            tools.roll([&](int bonus) { return save_check(tools.desk.draft(), save, bonus); });
    }
    draw_attack(kit, tools);
    proficiencies_.draw(kit, tools.desk, "proficiency", "Weapon proficiencies",
                        [](characters::Character& of) -> Lines& { return of.combat.weapon_proficiencies; });
    adjustments_.draw(kit, tools.desk, "combat-adjustment", "Combat adjustments",
                      [](characters::Character& of) -> Lines& { return of.combat.adjustments; });
}

void CombatTab::draw_attack(Kit& kit, const SheetTools& tools) {
    heading(kit, "Attack");
    Flow row{kit, field_height, 6};
    const std::string_view words = "Against armour class";
    draw_text(kit, row.next_for(words, Font::body, 4), words, {.colour = palette::muted});
    const std::optional<int> armour_class = characters::armour_class_in(target_);
    text_field(kit, row.next(56), "attack-target", target_, {.wrong = !armour_class});
    const auto offer = [&](const char* id, std::string_view label, characters::Attack attack) {
        if (!button(kit, row.next(96), id, label, Tone::plain, Icon::d20))
            return;
        tools.roll([&](int bonus) -> Result<characters::Check> {
            if (!armour_class)
                return Error{"Type the armour class to attack, as a number."};
            return attack_check(tools.desk.draft(), *armour_class, tools.rulebook, attack, bonus);
        });
    };
    offer("attack-melee", "Melee", characters::Attack::melee);
    offer("attack-missile", "Missile", characters::Attack::missile);
}

} // namespace diecast::ui
