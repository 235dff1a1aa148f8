// What the formula box does for play: presets, variations, names, and rolls that are thrown together.
#include "compat/catch.hpp"
#include "support/temporary_folder.hpp"
#include "ui/history/entry_details.hpp"
#include "ui/panel.hpp"
#include "ui/presets/preset_grid.hpp"
#include "ui/presets/presets_panel.hpp"
#include "ui/roll/last_rolls.hpp"

using namespace diecast;
using namespace diecast::ui;

namespace {

struct InPlay {
    testing::TemporaryFolder folder;
    testing::Panel panel{{.data_folder = folder.path(), .reduced_motion = true}};
    FormulaBox& box = panel.box;
    store::Preset axe{.name = "Great axe", .formula = "1d20 + 5", .player = "Brannoc"};

    InPlay() {
        REQUIRE(panel.game.players.add("Brannoc"));
        REQUIRE(panel.game.players.add("Goblins"));
        REQUIRE(panel.game.presets.save(axe));
        box.choose_player("Goblins");
    }

    /// As the text field does it, a key at a time.
    void type_over(const std::string& text) {
        for (std::size_t size = 1; size <= text.size(); ++size)
            box.type(text.substr(0, size));
    }

    store::Entry last(std::size_t back = 0) {
        panel.advance(0);
        return store::history(panel.game.store).at(back);
    }
    std::string last_name(std::size_t back = 0) {
        const store::RollInfo info = last(back).info;
        return info.player + '/' + info.label;
    }
    std::size_t last_dice(std::size_t back = 0) {
        return store::outcome_of(panel.game.store, last(back).id)->groups.at(0).dice.size();
    }
};

} // namespace

TEST_CASE_METHOD(InPlay, "Play: a preset keeps its name and its owner, however it is rolled again") {
    REQUIRE(box.roll_preset(axe));
    CHECK(last_name() == "Brannoc/Great axe");
    SECTION("Enter") {
        REQUIRE(box.roll());
    }
    SECTION("With another modifier") {
        box.apply(box.builder().with_modifier_changed(1));
        REQUIRE(box.roll());
    }
    SECTION("Ctrl+R") {
        type_over("2d6");
        REQUIRE(box.roll_again());
    }
    SECTION("The history") {
        type_over("2d6");
        REQUIRE(box.roll_again(*panel.game.history.roll(last().id)));
    }
    CHECK(last_name(1) == "Brannoc/Great axe");
    CHECK(last_name() == "Brannoc/Great axe");
}

TEST_CASE_METHOD(InPlay, "Play: what follows a preset has neither its name, its owner nor its notation") {
    axe.rules = dice::Rules::roll20;
    REQUIRE(box.roll_preset(axe));
    CHECK(last().rules == dice::Rules::roll20);
    SECTION("Typed") {
        type_over("1d6");
    }
    SECTION("A die's button") {
        box.press_die("d6", FormulaBox::Press::plain);
    }
    REQUIRE(box.roll());
    CHECK(last().formula == "1d6");
    CHECK(last().rules == dice::Rules::standard);
    CHECK(last_name() == "Goblins/");
}

TEST_CASE_METHOD(InPlay, "Play: a variation lasts for one roll, and waits while a preset goes in the box") {
    box.next = {.variation = {.advantage = 1}, .to_box = true};
    REQUIRE(box.roll_preset(axe));
    CHECK(store::history(panel.game.store).empty());
    REQUIRE(box.roll());
    CHECK(last_dice() == 2);
    CHECK(last_name() == "Brannoc/Great axe");
    REQUIRE(box.roll());
    CHECK(last_dice() == 1);

    type_over("2d6");
    box.next.variation.advantage = 1;
    CHECK_FALSE(box.mistake());
    CHECK_FALSE(box.roll());
    CHECK(box.mistake());
}

TEST_CASE_METHOD(InPlay, "Play: a name finds a preset, and a formula is never taken for one") {
    for (const char* name : {"d6 of doom", "2d6 + 3", "Axe"})
        REQUIRE(panel.game.presets.save({.name = name, .formula = "4d1"}));
    for (const char* text : {"d6", "2d6 +", "xe"}) {
        type_over(text);
        CHECK(box.found().empty());
    }
    type_over("AXE");
    REQUIRE(box.found().size() == 2);
    CHECK(box.found().front().name == "Axe");
    box.move_in_found(-1);
    REQUIRE(box.roll());
    CHECK(last_name() == "Brannoc/Great axe");

    type_over("bran ax");
    CHECK(box.found().size() == 1);
    panel.game.preferences.fullscreen = true;
    CHECK(box.found().empty());
}

TEST_CASE_METHOD(InPlay, "Play: rolls are thrown together, or not at all") {
    type_over("1d20; 2d6 ) + 1");
    CHECK_FALSE(box.roll());
    CHECK(box.mistake()->place->begin == 10);
    CHECK(store::history(panel.game.store).empty());

    axe.formula = "1d20 + 5; 2d6 + 3 # damage";
    box.next.variation.critical = true;
    REQUIRE(box.roll_preset(axe));
    CHECK(last_dice(1) == 1);
    CHECK(last_dice() == 4);
    CHECK(last_name(1) == "Brannoc/Great axe");
    CHECK(last_name() == "Brannoc/Great axe · damage");
    REQUIRE(box.roll_again());
    CHECK(last(3).formula == last(1).formula);
}

TEST_CASE_METHOD(InPlay, "Play: a secret that was varied, or thrown with another, is recalled as a secret") {
    const auto [text, advantage] = GENERATE(std::pair{"1d20 + 77", 1}, std::pair{"1d20 + 77; 1d8", 0});
    panel.game.preferences.secret = true;
    type_over(text);
    box.next.variation.advantage = advantage;
    REQUIRE(box.roll());
    panel.advance(0);
    panel.game.preferences.secret = false;
    type_over("3");
    for (int step = 0; step < 3; ++step) {
        box.recall_earlier();
        CHECK_THAT(box.text(), ContainsSubstring("77"));
        CHECK(box.is_secret());
    }
}

TEST_CASE_METHOD(InPlay, "Play: Reveal is for one's own last secret, and is no sign of one that left none") {
    LastRolls rolls{panel.game, panel.screen, box};
    panel.game.preferences.secret = true;
    panel.game.preferences.blank_dice = GENERATE(true, false);
    REQUIRE(box.roll_preset(axe));
    panel.advance(0);
    const std::vector<std::int64_t> own{last().id};
    panel.roll_from_elsewhere("1d8", {.player = "Ann", .secret = GENERATE(false, true)});
    panel.advance(0);
    CHECK(rolls.last_secret() == own);

    panel.game.preferences.fullscreen = true;
    CHECK(rolls.last_secret().empty() != panel.game.preferences.blank_dice);
    panel.game.preferences.fullscreen = false;
    rolls.reveal_last_secret();
    CHECK(last(1).info.revealed);
    CHECK(rolls.last_secret().empty());
}

TEST_CASE_METHOD(InPlay, "Play: a full screen covers a formula of which only the total is shown") {
    box.choose_player("");
    panel.game.preferences.disclosure = store::Disclosure::total;
    type_over("1d20 + 7");
    CHECK_FALSE(box.concealed());
    panel.game.preferences.fullscreen = true;
    CHECK(box.concealed());
    box.apply(box.builder().with_modifier_changed(1));
    REQUIRE(box.roll());
    CHECK_FALSE(last().info.was_secret());
}

TEST_CASE_METHOD(InPlay, "Play: an earlier roll with no name keeps its player") {
    type_over("1d20+9");
    REQUIRE(box.roll());
    box.choose_player("");
    REQUIRE(box.roll_again(*panel.game.history.roll(last().id)));
    CHECK(last_name() == "Goblins/");
    REQUIRE(box.roll_again());
    CHECK(last_name() == "Goblins/");
}

TEST_CASE_METHOD(InPlay, "Play: a saved preset is the chosen player's, whoever's was pressed") {
    REQUIRE(box.roll_preset(axe));
    REQUIRE(save_as_preset(panel.game, box, "Club"));
    const store::PresetList& all = panel.game.presets.all();
    const auto club = std::ranges::find(all, "Club", &store::Preset::name);
    REQUIRE(club != all.end());
    CHECK(club->player == "Goblins");
}

TEST_CASE_METHOD(InPlay, "Play: a preset's name loses its numbers while formulas are withheld") {
    panel.game.preferences.disclosure = store::Disclosure::total;
    CHECK(shown_preset_name("Bite +7", box) == "Bite +7");
    panel.game.preferences.fullscreen = true;
    CHECK(shown_preset_name("Bite +7", box) == "Bite");
    CHECK_THAT(shown_preset_name("Bite +7 (DC 13)", box), !ContainsSubstring("13"));
    CHECK(shown_preset_name("1d20 + 7", box) == "Hidden");
}

TEST_CASE_METHOD(InPlay, "Play: a reduced roll's formula comes back as a secret once the audience sees all") {
    panel.game.preferences.fullscreen = true;
    panel.game.preferences.disclosure = store::Disclosure::verdict;
    type_over("1d20 + 77 v15");
    box.next.variation.advantage = GENERATE(0, 1);
    REQUIRE(box.roll());
    panel.advance(0);
    REQUIRE(box.roll_again());
    CHECK_FALSE(last().info.was_secret());
    box.replace("");
    panel.game.preferences.disclosure = store::Disclosure::everything;
    SECTION("Up") {
        box.recall_earlier();
        box.recall_earlier();
    }
    SECTION("Ctrl+R") {
        REQUIRE(box.roll_again());
    }
    SECTION("The history") {
        REQUIRE(box.roll_again(*panel.game.history.roll(last().id)));
    }
    CHECK_THAT(box.text(), ContainsSubstring("77"));
    CHECK(box.concealed());
    CHECK(box.rolls_in_secret());
}

TEST_CASE_METHOD(InPlay,
                 "Play: a full screen lists the verdict of a reduced check, and not of a secret one") {
    EntryDetailsCache details{panel.game.store};
    const bool total = GENERATE(true, false);
    panel.game.preferences.disclosure = total ? store::Disclosure::total : store::Disclosure::verdict;
    panel.game.preferences.fullscreen = true;
    panel.roll_from_elsewhere("1d1 + 16 v15", {});
    panel.roll_from_elsewhere("1d1 + 16 v15", {.secret = true});
    panel.play_out();
    const std::vector<store::Entry> listed = panel.listed();
    CHECK_FALSE(details.of(listed.at(0)).verdict);
    const EntryDetails& reduced = details.of(listed.at(1));
    CHECK(reduced.verdict.value().text == "Success");
    CHECK(reduced.result == (total ? "17" : ""));
    CHECK((reduced.text + reduced.dice).empty());
}

TEST_CASE_METHOD(InPlay, "Play: a packed heading shares its line with its first preset") {
    for (int i = 0; i < 21; ++i) {
        REQUIRE(panel.game.presets.save({.name = "Spell " + std::to_string(i),
                                         .formula = "1d6",
                                         .group = "Level " + std::to_string(i / 4)}));
    }
    const PresetGrid grid{panel.game, panel.screen, box};
    for (std::size_t columns = 2; columns <= 6; ++columns) {
        for (const PresetGrid::Line& line : grid.lines({columns, true}, {})) {
            CHECK(line.cells.size() <= columns);
            CHECK(line.cells.back().preset != nullptr);
        }
    }
}
