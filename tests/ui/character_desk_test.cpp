#include "compat/catch.hpp"
#include "ui/character/desk.hpp"
#include "ui/character/list_edit.hpp"
#include "ui/character/typed_number.hpp"

using namespace diecast;
using namespace diecast::characters;
using ui::CharacterDesk;
using ui::ListEdit;
using ui::SheetTab;

namespace {

CharacterDesk with_fighter(int level) {
    Character character;
    character.classes.of(BaseClass::fighter).emplace(new_class(BaseClass::fighter)).level = level;
    return CharacterDesk{character};
}

Class& fighter_in(Character& character) {
    return character.classes.of(BaseClass::fighter).value();
}

Class applied_fighter(const CharacterDesk& desk) {
    return desk.character().classes.of(BaseClass::fighter).value();
}

} // namespace

TEST_CASE("Apply and Revert reach one tab, or all") {
    CharacterDesk desk;
    CHECK_FALSE(desk.unsaved());
    desk.draft().basics.name = "Ilse";
    desk.draft().combat.hit_points = "lots";
    desk.draft().heritage.race_name = "Wood elf";
    CHECK(desk.unsaved());

    desk.apply(SheetTab::basics);
    desk.revert(SheetTab::race);
    CHECK(desk.character().basics.name == "Ilse");
    CHECK(desk.character().combat.hit_points.empty());
    CHECK(desk.draft().heritage.race_name.empty());
    CHECK(desk.unapplied(SheetTab::combat));

    desk.revert_all();
    CHECK_FALSE(desk.any_unapplied());
    desk.undo();
    desk.apply_all();
    CHECK(desk.character().combat.hit_points == "lots");
}

TEST_CASE("A list changes at once, and neither applies nor loses what is typed beside it") {
    CharacterDesk desk;
    desk.draft().combat.move = "12";
    for (const char* weapon : {"Axe", "Bow"})
        desk.change("Add", [&](Character& each) {
            ListEdit{}.apply_to<std::string>(each.combat.weapon_proficiencies, weapon);
        });
    desk.change("Move", [](Character& each) {
        ListEdit{ListEdit::Kind::move_up, 1}.apply_to(each.combat.weapon_proficiencies);
    });
    CHECK(desk.character().combat.move.empty());
    CHECK(desk.draft().combat.move == "12");
    desk.revert(SheetTab::combat);
    CHECK(desk.draft().combat.weapon_proficiencies == Lines{"Axe", "Bow"});
}

TEST_CASE("A red button works on what is typed, and is undone after what was typed since") {
    CharacterDesk desk;
    desk.draft().scores.of(Ability::strength) = {"18/76", "my own words"};
    REQUIRE(
        desk.overwrite("Set", [](Character& each) { return set_adjustments(each, Rulebook::built_in()); }));
    CHECK_THAT(desk.draft().scores.of(Ability::strength).adjustments, ContainsSubstring("+4"));
    CHECK_FALSE(desk.message.sentences.empty());

    desk.draft().basics.name = "Ilse";
    CHECK(desk.undoable() == "typing");
    desk.undo();
    CHECK(desk.undoable() == "Set");
    desk.undo();
    CHECK(desk.draft().scores.of(Ability::strength).adjustments == "my own words");
    desk.redo();
    desk.redo();
    CHECK(desk.draft().basics.name == "Ilse");
    CHECK(desk.redoable().empty());
}

TEST_CASE("A calculation that fails changes nothing, and says why") {
    CharacterDesk desk;
    desk.draft().basics.name = "Ilse";
    CHECK_FALSE(desk.overwrite("Level", [](Character& each) -> Result<Remarks> {
        each.combat.hit_points = "3";
        return Error{"No."};
    }));
    CHECK(desk.character() == Character{});
    CHECK(desk.draft().basics.name == "Ilse");
    CHECK(desk.message.wrong);
}

TEST_CASE("A class's numbers are taken as typed, or skipped with a remark") {
    CharacterDesk desk = with_fighter(1);
    desk.texts(BaseClass::fighter) = {.level = "5", .xp = "250,001", .xp_bonus = "ten"};
    desk.apply_all();
    CHECK(applied_fighter(desk).xp == 250001);
    CHECK(applied_fighter(desk).level == 1);
    CHECK(desk.texts(BaseClass::fighter).level == "5");
    CHECK_THAT(desk.message.sentences.at(0), ContainsSubstring("'ten'"));

    CHECK(ui::typed_number(" +10 % ") == 10);
    CHECK(ui::typed_number("−2") == -2);
    for (const char* wrong : {"", "-", "1,5", "1.5", ",100", "1e3", "99999999999999999999"})
        CHECK_FALSE(ui::typed_number(wrong));
}

TEST_CASE("A class's name picks its kind, which a custom name keeps once it has a level") {
    const int level = GENERATE(0, 3);
    CharacterDesk desk = with_fighter(level);
    fighter_in(desk.draft()).name = "ranger";
    desk.apply(SheetTab::fighter);
    CHECK(applied_fighter(desk).kind == ClassKind::ranger);
    fighter_in(desk.draft()).name = "Warden";
    desk.apply(SheetTab::fighter);
    CHECK(applied_fighter(desk).name == "Warden");
    CHECK(applied_fighter(desk).kind == (level == 0 ? ClassKind::fighter : ClassKind::ranger));
}
