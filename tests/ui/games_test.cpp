#include "diecast/dice/roll.hpp"
#include "ui/handling/dice_choice.hpp"
#include "ui/panel.hpp"
#include "ui/roll/game_form.hpp"
#include "ui/roll/last_rolls.hpp"

#include <fstream>

using namespace diecast;
using namespace diecast::ui;

namespace {

struct WithGames {
    testing::TemporaryFolder folder;
    testing::Panel panel{{.data_folder = folder.path(), .seed = 3, .reduced_motion = true}};
    game::Game& game = panel.game;
    FormulaBox& box = panel.box;
    GameForm form{game, box};

    void play(const std::string& name) {
        choose_game(game, box, name);
        form.follow_box();
    }
    void put(const std::string& text, bool secret = false) {
        box.set(text, dice::Rules::standard, secret);
        form.follow_box();
    }
    const dice::RollInput& input(std::size_t place) const { return form.roll()->inputs.at(place); }
    std::vector<std::string> preset_names() const {
        std::vector<std::string> names;
        for (const store::Preset& preset : game.presets.all())
            names.push_back(preset.group + '/' + preset.name);
        return names;
    }
};

/// The first roll is `yearzero(3, skill=2)`, and Push rerolls its dice 2, 3 and 4.
struct Pushing {
    testing::TemporaryFolder folder;
    testing::Panel panel{
        {.data_folder = folder.path(), .seed = 3, .faces = {6, 1, 3, 1, 4}, .reduced_motion = true}};
    DiceChoice choice{panel.game, panel.notebook, panel.screen};
    LastRolls rolls{panel.game, panel.screen, panel.box};

    std::int64_t land(game::RollOptions options = {}) {
        const std::int64_t id = panel.roll_from_elsewhere("yearzero(3, skill=2)", std::move(options));
        panel.play_out();
        return id;
    }
};

} // namespace

TEST_CASE("Games: only a new data folder asks what is played, until that is answered or skipped") {
    const testing::TemporaryFolder folder;
    const auto asks = [&] { return game::Game{{.data_folder = folder.path()}}.games.question_open(); };
    SECTION("An earlier release's") {
        store::Store{folder.path()}.run("SELECT 1", {});
        CHECK_FALSE(asks());
    }
    SECTION("A new one") {
        CHECK(asks());
        CHECK(asks());
        const std::string name = GENERATE("", "blades");
        game::Game{{.data_folder = folder.path()}}.games.choose(name);
        CHECK_FALSE(asks());
        CHECK(game::Game{{.data_folder = folder.path()}}.games.chosen().has_value() == !name.empty());
    }
}

TEST_CASE_METHOD(WithGames, "Games: starter presets come once, and leave the user's alone") {
    REQUIRE(game.presets.save({.name = "Rouse", .formula = "1d10 v6"}));
    REQUIRE(game.presets.save({.name = "hungry", .formula = "1d4", .group = "Vampire 5"}));
    play("vampire");
    CHECK(preset_names() == std::vector<std::string>{"/Rouse", "Vampire 5/hungry", "Vampire 5/Pool of 5"});
    CHECK(game.presets.all().at(1).formula == "1d4");
    game.presets.remove(game.presets.all().back().id);
    play("");
    play("vampire");
    CHECK(game.presets.all().size() == 2);
}

TEST_CASE_METHOD(WithGames, "Games: every form rolls as it first stands, and every starter preset is added") {
    for (const dice::Game& each : std::vector{game.games.all()}) {
        INFO(each.name);
        const std::size_t before = game.presets.all().size();
        play(each.name);
        CHECK(game.presets.all().size() > before);
        REQUIRE((form.roll() == nullptr) == each.rolls.empty());
        if (form.roll() == nullptr) {
            CHECK(box.roll());
            continue;
        }
        CHECK(box.game_roll().get() == form.roll());
        CHECK(form.submit());
        dice::InputTexts shown;
        for (const dice::RollInput& each_input : form.roll()->inputs)
            shown[each_input.name] = form.text_of(each_input);
        CHECK(box.parsed().formulas()->front().printed() == dice::call_text(*form.roll(), shown));
    }
}

TEST_CASE_METHOD(WithGames, "Games: the form changes one input, and keeps the rest of the formula") {
    game.numbers.character = {{"dex", 3}};
    play("pathfinder");
    const auto [before, after] = GENERATE(Catch::Generators::table<std::string, std::string>(
        {{"pf2e(dex + 2, 15) # Strike (left)", "pf2e(dex + 2, 16) # Strike (left)"},
         {"3#PF2E(dc = 15, modifier = max(1, 2))|secret", "3#pf2e(max(1, 2), 16)|secret"},
         {"/gmroll pf2e(1, 15)", "/gmroll pf2e(1, 16)"},
         {"pf2e(1, 15); 1d8", "pf2e(1, 16); 1d8"},
         {"pf2e(1, dex)", "pf2e(1, dex + 1)"},
         {"pf2e(1, 5000)", "pf2e(1, 1000)"},
         {"1d20 # pf2e(1, 2)", "pf2e(7, 16)"}}));
    put(before);
    form.set(input(1), form.stepped(input(1), 1).value());
    CHECK(box.text() == after);
    CHECK(form.submit());
}

TEST_CASE_METHOD(WithGames, "Games: a wrong input is named, and the form outlasts another formula") {
    play("blades");
    form.set(input(0), "-1");
    CHECK_FALSE(form.submit());
    CHECK(box.mistake()->message == "'dice' must be from 0 to 200, not -1.");
    form.set(input(0), "0");
    CHECK_FALSE(form.stepped(input(0), -1));
    put("1d6");
    REQUIRE(form.submit());
    CHECK(box.text() == "blades(0)");
}

TEST_CASE_METHOD(WithGames, "Games: a secret's inputs stay secret in the form, and leave with it") {
    play("call-of-cthulhu");
    put("coc(77)", /*secret=*/true);
    form.set(input(1), "1");
    CHECK(box.text() == "coc(77, bonus=1)");
    CHECK(box.is_secret());
    put("1d6");
    CHECK(form.text_of(input(0)) == "50");
    CHECK(form.text_of(input(1)) == "0");
}

TEST_CASE_METHOD(WithGames, "Games: no button adds to a game's roll, and a die starts afresh") {
    box.set("pbta(1)", GENERATE(dice::Rules::standard, dice::Rules::roll20, dice::Rules::foundry));
    REQUIRE(box.game_roll());
    CHECK_FALSE(box.builder().with_modifier_changed(1));
    CHECK_FALSE(box.builder().with_difficulty(10));
    box.press_die("d6", FormulaBox::Press::more);
    CHECK(box.text() == "pbta(1)");
    box.press_die("d6", FormulaBox::Press::plain);
    CHECK(box.text() == "1d6");
}

TEST_CASE_METHOD(WithGames, "Games: the choice follows a user's pack as it comes and goes") {
    const std::filesystem::path file = game.packs.folder() / "heist.json";
    std::ofstream{file} << R"({"version": 1, "rolls": [{"name": "heist",
        "inputs": [{"name": "skill", "example": 3}], "dice": [{"name": "own", "roll": "(skill)d6"}]}]})";
    game.packs.refresh();
    play("heist");
    CHECK(box.text() == "heist(3)");
    std::filesystem::remove(file);
    game.packs.refresh();
    form.follow_box();
    CHECK_FALSE(game.games.chosen());
    CHECK(form.roll() == nullptr);
}

TEST_CASE("Games: a total is not ranked where a higher one need not be better") {
    const auto standing = [](const char* text) {
        const dice::Formula formula = *dice::parse(text);
        dice::Random chance = dice::Random::from_seed(1);
        return game::standing_of(*dice::roll(formula, chance), *dice::odds_of(formula));
    };
    for (const char* text : {"coc(50)", "attack(5, 1d8)", "volley(9, 3, 3)", "1d20 + 1d{plot}", "1d{feat}"})
        CHECK(standing(text).empty());
    CHECK_FALSE(standing("1d20").empty());
}

TEST_CASE_METHOD(Pushing, "Games: Push has its dice already chosen, and is offered once") {
    const std::int64_t id = land();
    const store::Entry first = rolls.entries().at(0);
    CHECK(rolls.action_of(first).value().title == "Push");
    SECTION("From the table") {
        const DiceChoice::Action action = choice.offered_action().value();
        CHECK(action.offer.dice == std::vector<std::size_t>{2, 3, 4});
        choice.take(action);
    }
    SECTION("From the bar") {
        REQUIRE(choice.choose_newest());
        CHECK(choice.dice() == std::set<std::size_t>{2, 3, 4});
        choice.confirm();
    }
    CHECK_FALSE(rolls.action_of(first));
    panel.play_out();
    CHECK(panel.listed().at(0).info.parent == id);
    CHECK(panel.listed().at(0).info.amendment == "Push");
    CHECK_FALSE(choice.offered_action());
}

TEST_CASE_METHOD(Pushing, "Games: a die that is clicked is rerolled alone, and is no Push") {
    choice.toggle_die(land(), 1);
    CHECK(choice.chosen_action() == nullptr);
    choice.confirm();
    panel.play_out();
    CHECK(panel.listed().at(0).info.amendment == "Rerolled 1 die");
}

TEST_CASE_METHOD(Pushing, "Games: a full screen offers no Push of a secret or a reduced roll") {
    const bool secret = GENERATE(true, false);
    panel.game.preferences.disclosure = secret ? store::Disclosure::everything : store::Disclosure::verdict;
    land({.secret = secret});
    CHECK(choice.offered_action());
    panel.game.preferences.fullscreen = true;
    CHECK_FALSE(choice.offered_action());
    CHECK_FALSE(rolls.action_of(rolls.entries().at(0)));
    CHECK(choice.choose_newest() == !secret);
    CHECK((secret || (choice.actions().empty() && choice.dice().empty())));
}
