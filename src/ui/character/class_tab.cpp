#include "ui/character/class_tab.hpp"

#include "diecast/text/text.hpp"
#include "ui/character/fields.hpp"
#include "ui/character/typed_number.hpp"
#include "ui/kit/arrange.hpp"
#include "ui/kit/choices.hpp"
#include "ui/kit/field.hpp"
#include "ui/kit/form.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace diecast::ui {
namespace {

using characters::Class;
using characters::Lines;
using characters::Remarks;

struct Action {
    const char* id;
    std::string_view label;
    float width;
    std::string_view explanation;
};

/// A field, and the red button that takes its text. Gives true if that was pressed.
bool field_with(Kit& kit, const Box& cell, const char* id, std::string_view label, std::string& text,
                const Action& action) {
    Box field = labelled(kit, cell, label);
    const Box button = cut_button(kit, field, action.width);
    text_field(kit, field, id, text);
    return red_button(kit, button, action.id, action.label, action.explanation);
}

/// Or fewer, on a page that is too narrow for a field beside its button.
Grid three_columns(const Kit& kit) {
    return {kit, std::max(140.f, rest_of_page().width() / kit.scale / 3 - gap)};
}

std::string kinds_of(characters::BaseClass base) {
    std::string kinds;
    for (const characters::ClassKind kind : characters::every<characters::ClassKind>()) {
        if (base_of(kind) == base)
            kinds += fmt::format("{}, ", name_of(kind).title);
    }
    return kinds + "or a name of your own";
}

std::string progress_of(const Class& of, const characters::Rulebook& rulebook) {
    if (of.level == 0)
        return "Level 0 is a placeholder, neither saved nor printed. Type a level and press Level.";
    const std::string_view kind = name_of(of.kind).title;
    if (const std::optional<std::int64_t> needed = xp_for_level(of, of.level + 1, rulebook))
        return fmt::format("{} of level {}. Level {} begins at {} XP.", kind, of.level, of.level + 1,
                           *needed);
    return fmt::format("{} of level {}, the highest there is.", kind, of.level);
}

Error not_a_number(std::string_view what, std::string_view typed) {
    if (text::trimmed(typed).empty())
        return {fmt::format("Type {} first.", what)};
    return {fmt::format("'{}' is not a whole number, as {} must be.", text::printable(typed), what)};
}

} // namespace

void ClassTab::draw(Kit& kit, const SheetTools& tools) {
    if (!draw_switch(kit, tools.desk))
        return;
    draw_level(kit, tools);
    draw_experience(kit, tools);
    advice(kit, "class-progress", progress_of(in(tools.desk.draft()), tools.rulebook));
    draw_parts(kit, tools);
}

Class& ClassTab::in(characters::Character& character) const {
    std::optional<Class>& place = character.classes.of(base_);
    return place ? *place : place.emplace(characters::new_class(base_));
}

/// Gives whether the class is on.
bool ClassTab::draw_switch(Kit& kit, CharacterDesk& desk) const {
    const std::optional<Class>& of = desk.character().classes.of(base_);
    const bool was_on = of && of->enabled;
    Box row = next_row(kit, 34);
    const bool on = toggle(kit, row.cut_left(kit.px(104)), "class-enabled", "Enabled", was_on);
    if (on != was_on) {
        desk.change(on ? "Enable" : "Switch off",
                    [&](characters::Character& each) { in(each).enabled = on; });
        if (of && of->level > 0)
            desk.say({"Hit points and saves are as they were. Press Level in a class to work out the saves "
                      "again."});
    }
    if (on)
        return true;
    advice(kit, "class-off",
           of && of->level > 0 ? fmt::format("{} of level {} is switched off. It is kept, but plays no part.",
                                             of->name, of->level)
                               : fmt::format("Enable this to add a class: {}.", kinds_of(base_)));
    return false;
}

void ClassTab::draw_level(Kit& kit, const SheetTools& tools) const {
    CharacterDesk& desk = tools.desk;
    Grid grid = three_columns(kit);
    const std::string fresh =
        fmt::format("Begin the class afresh at level 0, as its name says: {}", kinds_of(base_));
    if (field_with(kit, grid.next(2), "class-name", "Class", in(desk.draft()).name,
                   {"class-reset", "Reset/Init", 104, fresh})) {
        desk.overwrite("Reset/Init", [&](characters::Character& character) {
            return characters::reset_class(in(character));
        });
    }
    if (!field_with(
            kit, grid.next(), "class-level", "Level", desk.texts(base_).level,
            {"set-level", "Level", 88, "Set the level, and with it hit points, saves and the AG: lines"}))
        return;
    const std::string typed = desk.texts(base_).level;
    desk.overwrite("Level", [&](characters::Character& character) -> Result<Remarks> {
        const std::optional<std::int64_t> level = typed_number(typed);
        if (!level)
            return not_a_number("the level", typed);
        const auto within =
            static_cast<int>(std::clamp<std::int64_t>(*level, -1, characters::highest_level + 1));
        return set_level(character, base_, within, tools.rulebook, tools.chance);
    });
}

void ClassTab::draw_experience(Kit& kit, const SheetTools& tools) {
    CharacterDesk& desk = tools.desk;
    Grid grid = three_columns(kit);
    labelled_field(kit, grid.next(), "class-xp", "Experience", desk.texts(base_).xp);
    if (field_with(kit, grid.next(), "class-xp-bonus", "XP bonus, in per cent", desk.texts(base_).xp_bonus,
                   {"set-xp-bonus", "XP bonus", 90, "Replace the bonus with what the scores earn"})) {
        desk.overwrite("XP bonus", [&](characters::Character& character) {
            return set_xp_bonus(character, base_, tools.rulebook);
        });
    }
    if (!field_with(
            kit, grid.next(), "class-award", "Points to add", award_,
            {"add-xp", "Add XP", 88, "Add these points with the bonus, and raise the level to match"}))
        return;
    const bool added = desk.overwrite("Add XP", [&](characters::Character& character) -> Result<Remarks> {
        if (const std::optional<std::int64_t> points = typed_number(award_))
            return add_xp(character, base_, *points, tools.rulebook, tools.chance);
        return not_a_number("the points to add", award_);
    });
    if (added)
        award_.clear();
}

void ClassTab::draw_parts(Kit& kit, const SheetTools& tools) {
    CharacterDesk& desk = tools.desk;
    // Going by the applied class, a field does not vanish as its last letter is deleted.
    const characters::Parts parts =
        parts_of(desk.character().classes.of(base_).value_or(Class{}), tools.rulebook);
    draw_rolls(kit, tools, parts);
    Grid grid{kit, 260};
    if (parts.holy_symbol)
        labelled_field(kit, grid.next(Grid::whole_row), "holy-symbol", "Holy symbol",
                       in(desk.draft()).holy_symbol);
    if (parts.backstab)
        labelled_field(kit, grid.next(Grid::whole_row), "backstab", "Backstab", in(desk.draft()).backstab);
    if (parts.fall_skill)
        labelled_field(kit, grid.next(Grid::whole_row), "fall-skill", "Falling", in(desk.draft()).fall_skill);
    abilities_.draw(kit, desk, "class-ability", "Class abilities",
                    [this](characters::Character& each) -> Lines& { return in(each).abilities; });
    if (parts.special_abilities)
        special_abilities_.draw(
            kit, desk, "special-ability", "Special abilities",
            [this](characters::Character& each) -> Lines& { return in(each).special_abilities; });
    if (parts.spells)
        spells_.draw(kit, desk, "spell", "Spells",
                     [this](characters::Character& each) -> Lines& { return in(each).spells; });
    if (parts.spellbook)
        spellbook_.draw(kit, desk,
                        [this](characters::Character& each) -> Spells& { return in(each).spellbook; });
}

void ClassTab::draw_rolls(Kit& kit, const SheetTools& tools, const characters::Parts& parts) const {
    Class& of = in(tools.desk.draft());
    if (!parts.skills.empty())
        tools.draw_heading(kit, "Skills, in per cent");
    Grid skills{kit, 204, roll_row_height};
    for (const characters::Skill skill : parts.skills) {
        if (roll_field(kit, skills.next(), "skill-" + std::string{name_of(skill).key}, name_of(skill).title,
                       of.skills.of(skill)))
            tools.roll([&](int bonus) { return skill_check(of, skill, bonus); });
    }
    if (!parts.turning)
        return;
    tools.draw_heading(kit, "Turning undead");
    Grid turning{kit, 144, roll_row_height};
    for (const characters::Undead undead : characters::every<characters::Undead>()) {
        if (roll_field(kit, turning.next(), "turn-" + std::string{name_of(undead).key}, name_of(undead).title,
                       of.turning.of(undead), 46))
            tools.roll([&](int bonus) { return turning_check(of, undead, bonus); });
    }
}

} // namespace diecast::ui
