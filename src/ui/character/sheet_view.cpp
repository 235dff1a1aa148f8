#include "ui/character/sheet_view.hpp"

#include "ui/character/fields.hpp"
#include "ui/character/menu.hpp"
#include "ui/widgets/choices.hpp"
#include "ui/widgets/field.hpp"
#include "ui/widgets/page.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace diecast::ui {
namespace {

using characters::Ability;
using characters::every;
using characters::Lines;

/// The adjustments go below their score on a narrow page.
void draw_score(UiContext& ui, const SheetTools& tools, Ability ability) {
    constexpr float score_width = 204;
    constexpr float least_beside = 520;
    const std::string id = "score-" + std::string{name_of(ability).key};
    characters::Score& score = tools.editor.draft().scores.of(ability);
    Box row = next_row(ui, roll_row_height);
    const bool beside = row.width() >= ui.px(least_beside);
    if (roll_field(ui, row.cut_left(ui.px(score_width)), id, name_of(ability).title, score.value, 70))
        tools.roll([&](int bonus) { return score_check(tools.editor.draft(), ability, bonus); });
    row.cut_left(ui.px(gap));
    row = (beside ? row : next_row(ui, roll_row_height + gap)).cut_top(ui.px(field_height));
    const Box fill_in = cut_button(ui, row, field_height);
    const Field field{.hint = "Adjustments", .font = Font::small};
    const bool editing = text_field(ui, row, (id + "-adjustments").c_str(), score.adjustments, field).editing;
    if (!editing && text_width(ui, Font::small, score.adjustments) > row.width() - ui.px(24))
        hint(ui, row, {.hovered = ImGui::IsItemHovered()}, score.adjustments);
    if (red_button(ui, fill_in, ("set-" + id).c_str(), "",
                   "Replace these adjustments with what the score gives"))
        tools.editor.overwrite("Set adjustments", [&](characters::Character& character) {
            return set_adjustments(character, ability, tools.rulebook);
        });
}

using characters::Coin;
using characters::Treasure;

/// "3 Gem: garnets", with where it is kept at the side.
ListRow row_of(const Treasure& treasure) {
    std::string text = treasure.amount + (treasure.amount.empty() ? "" : " ");
    text += name_of(treasure.kind).title;
    if (!treasure.description.empty())
        text.append(": ").append(treasure.description);
    return {text, treasure.location};
}

void draw_form(UiContext& ui, Treasure& treasure) {
    const std::vector<std::string> kinds = titles_of<Coin>();
    Grid grid{ui, 170};
    labelled_field(ui, grid.next(), "wealth-amount", "Amount", treasure.amount);
    const auto picked = dropdown(ui, labelled(ui, grid.next(), "Type"), "wealth-type", kinds,
                                 static_cast<std::size_t>(treasure.kind));
    if (picked)
        treasure.kind = static_cast<Coin>(*picked);
    labelled_field(ui, grid.next(), "wealth-location", "Location", treasure.location);
    labelled_field(ui, grid.next(Grid::whole_row), "wealth-description", "Description", treasure.description);
    space(ui);
}

struct TabName {
    const char* id;
    std::string_view title;
    std::string_view contents;
};

constexpr characters::Each<SheetTab, TabName> tab_names{{{
    {"tab-play", "Play", "Hit points, attacks, saves and skills"},
    {"tab-basics", "Basics", "Name, alignment, looks and origin"},
    {"tab-race", "Race", "Race, its abilities, languages and secondary skills"},
    {"tab-scores", "Scores", "Ability scores and their adjustments"},
    {"tab-combat", "Combat", "Armour class, hit points, saves and weapons, to edit"},
    {"tab-equipment", "Equipment", "What is carried, and what it is carried in"},
    {"tab-wealth", "Wealth", "Coins, gems and jewels"},
    {"tab-pets", "Pets", "Mounts, dogs and familiars"},
    {"tab-fighter", "Fighter", "Fighter, ranger or paladin"},
    {"tab-cleric", "Cleric", "Cleric or druid"},
    {"tab-magic-user", "Magic-user", "Magic-user or illusionist"},
    {"tab-thief", "Thief", "Thief or assassin"},
    {"tab-monk", "Monk", "Monk"},
}}};

constexpr float buttons_height = 46;
constexpr float verdict_height = 38;
constexpr float most_messages_height = 104;
/// With less room than this, the tab and its buttons scroll together with the rest of the page.
constexpr float least_fixed_height = 280;

const characters::Class* enabled_class(SheetTab tab, const characters::Character& character) {
    const auto base = class_on(tab);
    if (!base)
        return nullptr;
    const std::optional<characters::Class>& of = character.classes.of(*base);
    return of && of->enabled ? &*of : nullptr;
}

/// A class that is switched off keeps its tab while it has levels to come back to.
bool has_tab(SheetTab tab, const characters::Character& character) {
    const auto base = class_on(tab);
    if (!base)
        return true;
    const std::optional<characters::Class>& of = character.classes.of(*base);
    return of && (of->enabled || of->level > 0);
}

bool draw_tab_button(UiContext& ui, WrappingRow& row, SheetTab tab, bool chosen,
                     const CharacterEditor& editor) {
    const TabName& name = tab_names.of(tab);
    const characters::Class* of = enabled_class(tab, editor.character());
    const bool off = class_on(tab) && of == nullptr;
    const std::string title =
        of ? fmt::format("{} {}", name_of(of->kind).title, of->level) : std::string{name.title};
    const Box box = row.next_for(title, Font::strong, 14);
    const Interaction state = interact(ui, box, name.id, title, chosen ? "chosen" : "");
    if (state.hovered)
        fill(ui, box, palette::raised);
    const Colour resting = off ? palette::faint : palette::muted;
    draw_text(ui, box, title,
              {off ? Font::body : Font::strong, chosen ? palette::bright_gold : resting, Align::centre});
    if (editor.unapplied(tab))
        fill(ui, Box::at({box.max.x - ui.px(7), box.min.y + ui.px(5)}, {ui.px(6), ui.px(6)}), palette::gold,
             3);
    show_focus(ui, box, state);
    if (!chosen)
        hint(ui, box, state,
             fmt::format("{}{}{}", name.contents, off ? " (not enabled)" : "",
                         editor.unapplied(tab) ? ". Not applied yet" : ""));
    if (chosen)
        fill(ui, box.inset(ui.px(6), 0).cut_bottom(ui.px(2)), palette::gold, 1);
    return state.pressed;
}

void draw_verdict(UiContext& ui, const CheckRolls::Verdict& verdict, bool masking) {
    const bool masked = masking && !verdict.cover.empty();
    const bool told = !verdict.answer.empty() && !masked;
    const bool judged = told && verdict.success;
    const bool success = verdict.success.value_or(false);
    const std::string_view waiting = masked ? verdict.cover : "Rolling…";
    const std::string_view word = told ? std::string_view{verdict.answer} : waiting;
    const Colour colour = success ? palette::good : palette::bad;
    const Colour plain = told ? palette::bright_gold : palette::muted;
    const Colour shade = judged ? colour : plain;
    const Icon mark = success ? Icon::tick : Icon::cross;

    Box row = next_row(ui, verdict_height).inset(0, ui.px(3));
    dump_text(ui, row, "verdict", verdict.label, word);
    fill(ui, row, palette::with_alpha(shade, 26));
    draw_icon(ui, judged ? mark : Icon::d20, row.cut_left(ui.px(32)).centre(), shade);
    draw_text(ui, row.cut_left(ui.px(72)), word, {Font::strong, shade});
    row.cut_right(ui.px(10));
    draw_text(ui, row.cut_left(std::min(row.width(), text_width(ui, Font::body, verdict.label) + ui.px(12))),
              verdict.label);
    if (told && row.width() > ui.px(60))
        draw_text(ui, row, verdict.detail, {Font::small, palette::muted, Align::right});
}

void draw_basics_tab(UiContext& ui, CharacterEditor& editor) {
    text_fields(ui, "basics", characters::basics_fields(), editor.draft().basics, 170);
}

void draw_scores_tab(UiContext& ui, const SheetTools& tools) {
    tools.draw_heading(ui, "Ability scores");
    for (const Ability ability : every<Ability>())
        draw_score(ui, tools, ability);
    if (red_button(ui, next_row(ui, field_height).cut_right(ui.px(164)), "set-scores", "Set all adjustments",
                   "Replace all seven adjustments with what the scores give"))
        tools.editor.overwrite("Set all adjustments", [&](characters::Character& character) {
            return set_adjustments(character, tools.rulebook);
        });
    space(ui);
    advice(ui, "scores-advice",
           "Press a score's name to roll a d20 against it. Write exceptional strength as 18/76.");
}

} // namespace

void RaceTab::draw(UiContext& ui, const SheetTools& tools) {
    characters::Heritage& heritage = tools.editor.draft().heritage;
    Grid grid{ui, 140};
    const auto picked = dropdown(ui, labelled(ui, grid.next(), "Race"), "race", titles_of<characters::Race>(),
                                 static_cast<std::size_t>(heritage.race));
    if (picked)
        heritage.race = static_cast<characters::Race>(*picked);
    labelled_field(ui, grid.next(), "race-name", "Custom name", heritage.race_name);
    if (red_button(ui, labelled(ui, grid.next(), ""), "set-race", "Set from race",
                   "Rebuild the generated abilities, and add the race's languages. Your own lines stay."))
        tools.editor.overwrite("Set from race", [&](characters::Character& character) {
            return set_race_abilities(character, tools.rulebook);
        });
    abilities_.draw(ui, tools.editor, "race-ability", "Race abilities",
                    [](characters::Character& of) -> Lines& { return of.heritage.abilities; });
    languages_.draw(ui, tools.editor, "language", "Languages",
                    [](characters::Character& of) -> Lines& { return of.heritage.languages; });
    skills_.draw(ui, tools.editor, "secondary-skill", "Secondary skills",
                 [](characters::Character& of) -> Lines& { return of.heritage.secondary_skills; });
}

void CombatTab::draw(UiContext& ui, const SheetTools& tools) {
    characters::Combat& combat = tools.editor.draft().combat;
    text_fields(ui, "combat", characters::combat_fields(), combat, 112);
    heading(ui, "Saving throws, before the race’s bonus");
    Grid grid{ui, 170};
    for (const characters::Save save : every<characters::Save>()) {
        const std::string id = "save-" + std::string{name_of(save).key};
        labelled_field(ui, grid.next(), id.c_str(), name_of(save).title, combat.saves.of(save));
    }
    proficiencies_.draw(ui, tools.editor, "proficiency", "Weapon proficiencies",
                        [](characters::Character& of) -> Lines& { return of.combat.weapon_proficiencies; });
    advice(ui, "proficiency-advice",
           "Each is an attack on the Play tab. Write “Long sword +1” for magic, and “Whip: 1d2/1” or "
           "“Blowgun: 1d3, missile” "
           "for damage of your own.");
    adjustments_.draw(ui, tools.editor, "combat-adjustment", "Combat adjustments",
                      [](characters::Character& of) -> Lines& { return of.combat.adjustments; });
}

void WealthTab::draw(UiContext& ui, CharacterEditor& editor) {
    std::vector<Treasure>& wealth = editor.draft().wealth;
    const std::optional<ListEdit> edit =
        list_.draw(ui, {.id = "wealth",
                        .title = "Wealth",
                        .count = wealth.size(),
                        .row = [&](std::size_t place) { return row_of(wealth[place]); },
                        .details = [&](std::size_t place) { draw_form(ui, wealth[place]); }});
    if (edit)
        carry_out(*edit, ui, editor, &characters::Character::wealth, "wealth-amount");
}

void PetsTab::draw(UiContext& ui, CharacterEditor& editor) {
    std::vector<characters::Pet>& pets = editor.draft().pets;
    const auto row_of = [&](std::size_t place) {
        const characters::Pet& pet = pets[place];
        return ListRow{pet.name.empty() ? "Unnamed" : pet.name, pet.type};
    };
    const auto draw_form = [&](std::size_t place) {
        text_fields(ui, "pet", characters::pet_fields(), pets[place], 170);
        space(ui);
    };
    const std::optional<ListEdit> edit = list_.draw(ui, {.id = "pets",
                                                         .title = "Pets, mounts and familiars",
                                                         .count = pets.size(),
                                                         .row = row_of,
                                                         .details = draw_form});
    if (edit)
        carry_out(*edit, ui, editor, &characters::Character::pets, "pet-name");
}

void SheetView::draw(UiContext& ui, const SheetTools& tools, bool masking) {
    draw_tabs(ui, tools.editor);
    if (std::exchange(drawn_tab_, tab_) != tab_)
        tools.rolls.verdict.reset();
    const bool edits = tab_ != SheetTab::play;
    if (rest_of_page().height() < ui.px(least_fixed_height)) {
        space(ui, 6);
        draw_tab(ui, tools);
        draw_messages(ui, tools, masking);
        if (edits)
            draw_buttons(ui, tools.editor, next_row(ui, buttons_height));
        return;
    }
    Box rest = take_rest_of_page(ui, 0);
    const Box buttons = rest.cut_bottom(ui.px(edits ? buttons_height : 0));
    // The Play tab keeps room for a verdict, so that it never covers the button that was pressed.
    const Box messages = rest.cut_bottom(
        std::clamp(messages_height_, edits ? 1.f : ui.px(verdict_height + 5), ui.px(most_messages_height)));
    fill(ui, rest.cut_bottom(ui.px(1)), palette::line, 0);
    {
        ImGui::PushID(static_cast<int>(tab_));
        const ScrollRegion page{ui, "tab", rest};
        space(ui, 6);
        draw_tab(ui, tools);
    }
    ImGui::PopID();
    {
        const ScrollRegion page{ui, "news", messages};
        draw_messages(ui, tools, masking);
    }
    if (edits)
        draw_buttons(ui, tools.editor, buttons);
}

void SheetView::turn(int step, const characters::Character& character) {
    constexpr auto count = static_cast<int>(SheetTab::count);
    const auto next = [&](SheetTab tab) {
        return static_cast<SheetTab>((static_cast<int>(tab) + count + step) % count);
    };
    tab_ = next(tab_);
    while (!has_tab(tab_, character))
        tab_ = next(tab_);
}

void SheetView::draw_tabs(UiContext& ui, CharacterEditor& editor) {
    if (!has_tab(tab_, editor.character()))
        tab_ = SheetTab::play;
    WrappingRow row{ui, 32};
    std::vector<SheetMenuEntry> additions;
    for (const SheetTab tab : characters::every<SheetTab>()) {
        if (const auto base = class_on(tab); base && !has_tab(tab, editor.character())) {
            additions.push_back({.id = "add-" + std::string{name_of(*base).key},
                                 .label = std::string{tab_names.of(tab).contents},
                                 .run = [this, &editor, added = *base] { add_class(editor, added); }});
        } else if (draw_tab_button(ui, row, tab, tab == tab_, editor)) {
            tab_ = tab;
        }
    }
    // During play its row is better spent on rolls.
    if (!additions.empty() && tab_ != SheetTab::play)
        sheet_menu(ui, row.next_for("Add class", Font::caption, 30), "add-class", "Add class",
                   ButtonKind::quiet, Icon::plus, additions);
    fill(ui, next_row(ui, 1), palette::line, 0);
}

void SheetView::add_class(CharacterEditor& editor, characters::BaseClass base) {
    editor.change("Add class", [base](characters::Character& character) {
        std::optional<characters::Class>& of = character.classes.of(base);
        (of ? *of : of.emplace(characters::new_class(base))).enabled = true;
    });
    tab_ = tab_of(base);
}

void SheetView::draw_tab(UiContext& ui, const SheetTools& tools) {
    ImGui::PushID(static_cast<int>(tab_));
    if (const auto base = class_on(tab_))
        classes_.at(static_cast<std::size_t>(*base)).draw(ui, tools);
    switch (tab_) {
    case SheetTab::play: play_.draw(ui, tools); break;
    case SheetTab::basics: draw_basics_tab(ui, tools.editor); break;
    case SheetTab::race: race_.draw(ui, tools); break;
    case SheetTab::scores: draw_scores_tab(ui, tools); break;
    case SheetTab::combat: combat_.draw(ui, tools); break;
    case SheetTab::equipment: equipment_.draw(ui, tools.editor); break;
    case SheetTab::wealth: wealth_.draw(ui, tools.editor); break;
    case SheetTab::pets: pets_.draw(ui, tools.editor); break;
    default: break;
    }
    ImGui::PopID();
}

void SheetView::draw_messages(UiContext& ui, const SheetTools& tools, bool masking) {
    const float top = ImGui::GetCursorPosY();
    const CharacterEditor::Message& message = tools.editor.message;
    if (tools.rolls.verdict || !message.sentences.empty())
        space(ui, 5);
    if (tools.rolls.verdict)
        draw_verdict(ui, *tools.rolls.verdict, masking);
    for (const std::string& sentence : message.sentences)
        paragraph(ui, message.wrong ? "sheet-problem" : "sheet-remark", sentence,
                  {Font::small, message.wrong ? palette::bad : palette::muted});
    messages_height_ = ImGui::GetCursorPosY() - top;
}

void SheetView::draw_buttons(UiContext& ui, CharacterEditor& editor, Box row) const {
    row = row.inset(0, ui.px(7));
    const float width = std::min(92.f, std::floor(row.width() / ui.scale / 4) - 4);
    const Box revert_all = cut_button(ui, row, width);
    const Box apply_all = cut_button(ui, row, width);
    const bool here = editor.unapplied(tab_);
    if (button(ui, row.cut_left(ui.px(width)), "apply", "Apply",
               here ? ButtonKind::primary : ButtonKind::plain))
        editor.apply(tab_);
    row.cut_left(ui.px(4));
    if (button(ui, row.cut_left(ui.px(width)), "revert", "Revert"))
        editor.revert(tab_);
    if (button(ui, apply_all, "apply-all", "Apply all",
               editor.any_unapplied() && !here ? ButtonKind::primary : ButtonKind::plain))
        editor.apply_all();
    if (button(ui, revert_all, "revert-all", "Revert all"))
        editor.revert_all();
}

} // namespace diecast::ui
