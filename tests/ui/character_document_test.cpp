#include "compat/catch.hpp"
#include "store/user_files.hpp"
#include "support/temporary_folder.hpp"
#include "ui/character/document.hpp"
#include "ui/character/rolls.hpp"

using namespace diecast;
using namespace diecast::testing;
using characters::Ability;
using View = ui::CharacterFlow::View;

namespace {

struct OpenCharacter {
    TemporaryFolder folder;
    game::Game game{{.data_folder = folder.path(), .faces = {14}}};
    ui::CharacterDocument document{game};
    ui::CharacterFlow flow{document};
    double now = 0;

    void begin(const std::string& name) {
        flow.create();
        document.editor()->draft().basics.name = name;
    }
    std::string name_in(const std::string& file) const {
        return characters::read_character(folder / file)->character.basics.name;
    }
    void play_out() {
        for (game.advance(now); game.rolls.busy(); game.advance(now))
            now += 0.02;
    }
};

} // namespace

TEST_CASE_METHOD(OpenCharacter, "Unsaved work is guarded, whatever would replace it") {
    REQUIRE(store::save_character(folder / "other.character", {}));
    begin("Ilse");
    using Flow = ui::CharacterFlow;
    for (const auto action : {&Flow::create, &Flow::browse, &Flow::generate, &Flow::close, &Flow::quit}) {
        (flow.*action)();
        CHECK(flow.view() == View::unsaved_question);
        flow.cancel();
    }
    flow.open(folder / "other.character");
    CHECK(flow.view() == View::unsaved_question);
    CHECK(document.editor()->draft().basics.name == "Ilse");

    flow.quit();
    flow.save();
    flow.choose(folder / "missing" / "Ilse");
    CHECK_FALSE(flow.problem().empty());
    CHECK_FALSE(flow.quitting());
    flow.choose(folder / "Dr. Ilse");
    CHECK(flow.quitting());
    CHECK(name_in("Dr. Ilse.character") == "Ilse");
    CHECK(document.folder() == folder.path());
}

TEST_CASE_METHOD(OpenCharacter, "A refused file says why, and the open character stays") {
    write_file(folder / "cut.character", "not a character");
    begin("Ilse");
    flow.open(folder / "cut.character");
    CHECK_THAT(flow.problem(), ContainsSubstring("cut.character"));
    CHECK(flow.view() == View::sheet);
    CHECK(document.editor()->draft().basics.name == "Ilse");
}

TEST_CASE_METHOD(OpenCharacter, "A file of DnDFile's is never overwritten") {
    write_file(folder / "old.dnd", "theirs");
    document.open(folder / "old.dnd", {.format = characters::Format::dndfile});
    flow.save();
    CHECK(flow.view() == View::save_as);
    CHECK(document.suggestion(".character") == folder / "old.character");
    flow.choose(folder / "old.dnd");
    CHECK(document.path() == folder / "old.dnd.character");
    CHECK(read_file(folder / "old.dnd") == "theirs");
}

TEST_CASE_METHOD(OpenCharacter, "An export applies all, and leaves the character unsaved") {
    begin("Ilse");
    flow.export_json();
    flow.choose(folder / "copy");
    CHECK(name_in("copy.json") == "Ilse");
    CHECK(document.unsaved());
    CHECK(document.path().empty());
}

TEST_CASE_METHOD(OpenCharacter, "A bad line of the rules is shown when a character is opened") {
    std::filesystem::create_directory(folder / "rules");
    write_file(folder / "rules/spells.Shaman.dat", "1,1\n2,x\n");
    flow.create();
    CHECK_THAT(document.editor()->message.sentences.at(0), ContainsSubstring("spells.Shaman.dat, line"));
}

TEST_CASE_METHOD(OpenCharacter,
                 "Only the game master's formulas name the character's numbers, and only while it is open") {
    characters::Character nimble;
    nimble.scores.of(Ability::dexterity).value = "16";
    document.begin(nimble);
    CHECK(dice::names_in(*dice::parse("dex", game.context(dice::Rules::standard))).at(0).second == 16);
    CHECK_FALSE(dice::parse("dex", {dice::Rules::standard}));
    REQUIRE(game.numbers.set("dex = 3"));
    CHECK(dice::names_in(*dice::parse("dex", game.context(dice::Rules::standard))).at(0).second == 3);
    game.numbers.remove("dex");
    document.close();
    CHECK_FALSE(dice::parse("dex", game.context(dice::Rules::standard)));
}

TEST_CASE_METHOD(OpenCharacter, "A check's verdict waits for its dice") {
    const int needed = GENERATE(14, 15);
    game.views.screens_move = true;
    dice::Variation next;
    ui::CheckRolls rolls{game, next};
    REQUIRE(rolls.roll({"Save", "(1d20) >= " + std::to_string(needed)}, "Ilse"));
    game.advance(now);
    CHECK_FALSE(rolls.verdict->success.has_value());
    play_out();
    CHECK(rolls.verdict->success == (needed == 14));
    CHECK(game.rolls.landed(game::Audience::game_master)->info.label == "Save");
    CHECK(game.rolls.landed(game::Audience::game_master)->info.player == "Ilse");
}

TEST_CASE_METHOD(OpenCharacter, "A full screen covers a check's result unless all may know it whole") {
    dice::Variation next;
    ui::CheckRolls rolls{game, next};
    const auto cover = [&] {
        REQUIRE(rolls.roll({"Attack", "1d20 + 4"}, "Ilse"));
        return std::string{rolls.verdict->cover};
    };
    CHECK(cover().empty());
    game.preferences.disclosure = GENERATE(store::Disclosure::total, store::Disclosure::verdict);
    CHECK(cover() == "Hidden");
    game.preferences.secret = true;
    CHECK(cover() == "Secret");
}

TEST_CASE_METHOD(OpenCharacter, "A roll from the sheet uses up advantage or a critical hit") {
    dice::Variation next;
    ui::CheckRolls rolls{game, next};
    REQUIRE(rolls.roll({"Dagger", "1d20 + 1"}, "Ilse")); // It takes the one face that is staged.
    next.advantage = 1;
    CHECK_FALSE(rolls.roll({"Damage", "1d4 + 1"}, "Ilse"));
    CHECK(next.advantage == 1);
    SECTION("Advantage") {
        REQUIRE(rolls.roll({"Dagger", "1d20 + 1"}, "Ilse"));
    }
    SECTION("A critical hit") {
        next = {.critical = true};
        REQUIRE(rolls.roll({"Damage", "max(1d100 - 1, 1)"}, "Ilse"));
    }
    play_out();
    const game::Roll* roll = game.rolls.landed(game::Audience::game_master);
    REQUIRE(roll != nullptr);
    CHECK(roll->outcome.groups.at(0).dice.size() == 2);
    CHECK(next == dice::Variation{});
}

TEST_CASE_METHOD(OpenCharacter, "An attack with no target says what it hits") {
    dice::Variation next;
    ui::CheckRolls rolls{game, next};
    REQUIRE(rolls.roll({.label = "Attack", .formula = "1d20 + 1", .to_hit = {{6, 14}, {5, 15}, {4, 16}}},
                       "Ilse"));
    play_out();
    CHECK(rolls.verdict->answer == "15");
    CHECK(rolls.verdict->detail == "Hits armour class 5");
    CHECK_FALSE(rolls.verdict->success.has_value());
}

TEST_CASE_METHOD(OpenCharacter,
                 "The last character returns, and one whose file has gone is named and kept in the list") {
    const std::filesystem::path ilse = folder / "Ilse.character";
    const std::filesystem::path brom = folder / "Brom.character";
    REQUIRE(store::save_character(brom, {}));
    begin("Ilse");
    flow.save();
    flow.choose(ilse);
    flow.open(brom);
    flow.open(ilse);

    std::filesystem::rename(ilse, folder / "away");
    ui::CharacterDocument later{game};
    ui::CharacterFlow later_flow{later};
    later_flow.resume();
    CHECK_THAT(later_flow.problem(), ContainsSubstring("Ilse.character"));
    CHECK(later.recent() == std::vector{ilse, brom});
    std::filesystem::rename(folder / "away", ilse);
    later_flow.resume();
    CHECK(later.path() == ilse);
    CHECK_FALSE(later.unsaved());

    later_flow.close();
    later_flow.resume();
    CHECK(later.editor() == nullptr);
}

TEST_CASE("The scores that are not fixed are one throw, and show only when it lands") {
    const TemporaryFolder folder;
    game::Game game{{.data_folder = folder.path(),
                     .faces = {6, 1, 5, 4, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 6, 6, 6, 6, 4, 4, 4, 4}}};
    game.views.screens_move = true;
    characters::Wishes wishes;
    wishes.scores.of(Ability::wisdom) = "11";
    ui::ScoreRolls rolls{wishes};
    const std::vector<Ability> awaited = rolls.awaited();
    REQUIRE(rolls.roll(game));
    double now = 0;
    game.advance(now);
    CHECK(store::history(game.store).size() == 6);
    CHECK(rolls.awaited() == awaited);

    if (GENERATE(false, true))
        game.table.skip();
    while (game.rolls.busy())
        game.advance(now += 0.02);
    std::vector<int> totals;
    totals.reserve(awaited.size());
    for (const Ability ability : awaited)
        totals.push_back(rolls.wishes().thrown.of(ability).value_or(0));
    CHECK(totals == std::vector{15, 3, 6, 9, 18, 12});
    CHECK(rolls.wishes().thrown.of(Ability::strength) == 15);
    CHECK(rolls.awaited().empty());
    CHECK_FALSE(rolls.wishes().thrown.of(Ability::wisdom));
}

TEST_CASE_METHOD(OpenCharacter,
                 "A class that Save leaves out keeps the sheet open, and a reset keeps the user's lines") {
    constexpr auto thief = characters::BaseClass::thief;
    characters::Character character;
    character.classes.of(thief) = {.kind = characters::ClassKind::thief,
                                   .name = "Burglar",
                                   .level = 3,
                                   .abilities = {"AG: Cant", "Owes the guild"}};
    REQUIRE(store::save_character(folder / "a.character", character));
    flow.open(folder / "a.character");
    ui::CharacterEditor& editor = *document.editor();
    editor.overwrite("Reset",
                     [](characters::Character& each) { return reset_class(*each.classes.of(thief)); });
    CHECK(editor.character().classes.of(thief)->abilities == characters::Lines{"Owes the guild"});
    editor.texts(thief).level = "3";

    flow.quit();
    flow.save();
    CHECK_FALSE(flow.quitting());
    CHECK(document.unsaved());
    CHECK_THAT(editor.message.sentences.at(0), ContainsSubstring("until you press Level"));
    CHECK_THAT(editor.message.sentences.at(1), ContainsSubstring("not saved"));
}

TEST_CASE_METHOD(OpenCharacter, "Save asks before it replaces what another program has written") {
    const auto file = folder / "a.character";
    REQUIRE(store::save_character(file, {}));
    flow.open(file);
    document.editor()->draft().basics.name = "Mine";
    REQUIRE(store::save_character(file, {.basics = {.name = "Theirs"}}));
    last_write_time(file, last_write_time(file) + std::chrono::seconds{1});
    flow.save();
    CHECK(name_in("a.character") == "Theirs");
    flow.overwrite();
    CHECK(name_in("a.character") == "Mine");
    flow.save();
    CHECK(flow.view() == View::sheet);
}
