#include "compat/catch.hpp"
#include "store/store.hpp"
#include "support/record_roll.hpp"
#include "support/rolled.hpp"
#include "support/temporary_folder.hpp"
#include "ui/panel.hpp"
#include "ui/roll/table_panel.hpp"

using namespace diecast;
using namespace diecast::ui;
using diecast::ui::describe_dice;
using testing::Panel;
using testing::TemporaryFolder;

namespace {

void roll_at_once(Panel& panel, const char* formula) {
    panel.box.set(formula, dice::Rules::standard);
    REQUIRE(panel.box.roll());
    panel.advance(0);
}

} // namespace

TEST_CASE("A roll is stored at once, but listed and printed only when it lands") {
    const TemporaryFolder folder;
    Panel panel{{.data_folder = folder.path(), .formula = "2d6", .faces = {6, 5}}};
    REQUIRE(panel.box.roll());
    panel.advance(0);
    store::Store other{folder.path()};
    CHECK(store::history(other).size() == 1);
    CHECK(panel.listed().empty());
    CHECK(panel.panel_scene().card->total.empty());
    CHECK(panel.printed.empty());

    // The view is still moving in on the dice when they land.
    const double landed = panel.play_out() + 5;
    panel.advance(landed);
    CHECK(panel.printed == std::vector<std::string>{"2d6 -> [6, 5] -> 11 (staged)"});
    CHECK(panel.listed().at(0).info.staged);
    CHECK_FALSE(panel.game.next_change());

    REQUIRE(panel.box.roll());
    panel.play_out(landed);
    CHECK_FALSE(panel.listed().at(0).info.staged);
}

TEST_CASE("Impacts are passed on with the volume, unless muted") {
    const TemporaryFolder folder;
    Panel panel{{.data_folder = folder.path(), .formula = "3d6", .seed = 1}};
    const std::vector<float>& volumes = panel.volumes;
    panel.game.preferences.volume = 0.25f;
    panel.game.preferences.muted = GENERATE(false, true);
    REQUIRE(panel.box.roll());
    panel.play_out();
    CHECK(volumes.empty() == panel.game.preferences.muted);
    CHECK(volumes == std::vector(volumes.size(), 0.25f));
}

TEST_CASE("The history's list reaches every earlier roll, once") {
    const TemporaryFolder folder;
    game::Game game{{.data_folder = folder.path()}};
    for (int i = 0; i < 250; ++i)
        store::record_roll(game.store, {}, {});
    game::HistoryList list{game.store, game.events};
    const auto select = [&] {
        list.select(game.history.selection(game::Audience::game_master, game.history.game()));
    };
    select();
    CHECK(list.entries().size() == 100);
    const std::int64_t in_the_air = game.history.record({dice::Outcome{}}, {});
    select();
    for (int i = 0; i < 5; ++i)
        list.load_more();
    CHECK(list.entries().size() == 250);
    game.history.landed(in_the_air);
    select();
    CHECK(list.entries().front().id == 251);
    CHECK(list.entries().back().id == 1);
}

TEST_CASE("Every preference is saved, and nonsense gives way to the default") {
    const TemporaryFolder folder;
    store::Store store{folder.path()};
    const game::Preferences changed{.rules = dice::Rules::fortuna,
                                    .verbose = false,
                                    .quick_roll = true,
                                    .secret = true,
                                    .blank_dice = false,
                                    .players_may_amend = false,
                                    .reduced_motion = game::Motion::on,
                                    .audience_motion = game::Motion::off,
                                    .clear_after = 30,
                                    .tidy = true,
                                    .most_dice = 200,
                                    .die_size = 0.6f,
                                    .speed = 1.35f,
                                    .theme = "oak",
                                    .accent = scene::rgb(0x123456),
                                    .surface = scene::Surface::slate,
                                    .surface_image = "/inn.png",
                                    .compact = true,
                                    .high_contrast = true,
                                    .font_change = 2,
                                    .four_sides = true,
                                    .roll_list = false,
                                    .fullscreen = true,
                                    .monitor = 2,
                                    .audience = true,
                                    .audience_monitor = 3,
                                    .speak = true,
                                    .volume = 0,
                                    .muted = true};
    game::save_preferences(store, changed, {});
    CHECK(game::load_preferences(store) == changed);

    game::save_preferences(store, {}, changed);
    const char* nonsense = GENERATE("nan", "-1", "201", "");
    for (const char* key : {"rules", "tidy", "most_dice", "die_size", "speed", "accent", "surface", "volume"})
        store::save_setting(store, key, nonsense);
    CHECK(game::load_preferences(store) == game::Preferences{});
}

TEST_CASE("A picture that cannot be read is reported, and the last one stays") {
    const TemporaryFolder folder;
    REQUIRE(scene::write_png(scene::Image::blank(4, 4), folder / "inn.png"));
    Panel panel{{.data_folder = folder.path()}};
    panel.game.set_surface_image(folder / "inn.png");
    panel.game.set_surface_image(folder / "missing.png");
    CHECK_THAT(panel.game.notices.at(0), ContainsSubstring("missing.png"));
    CHECK(panel.panel_scene().theme.surface_image->width == 4);
    CHECK(panel.game.preferences.surface_image == (folder / "inn.png").string());

    panel.game.set_surface_image({});
    CHECK_FALSE(panel.panel_scene().theme.surface_image);
    CHECK(panel.game.preferences.surface_image.empty());
}

TEST_CASE("Named numbers work in formulas, follow their changes, and return on the next run") {
    const TemporaryFolder folder;
    {
        Panel panel{{.data_folder = folder.path(), .reduced_motion = true}};
        REQUIRE(panel.game.numbers.set(" Dex = +3"));
        roll_at_once(panel, "1d1 + DEX");
        CHECK(panel.panel_scene().card->total == "4");
        REQUIRE(panel.game.numbers.set("dex: −2.5"));
        roll_at_once(panel, "1d1 + DEX");
        CHECK(panel.panel_scene().card->total == "-1.5");
        for (const char* wrong : {"dex", "= 3", "my dex = 3", "dex = 1d4", "dex = much"})
            CHECK_FALSE(panel.game.numbers.set(wrong));
    }
    Panel panel{{.data_folder = folder.path()}};
    CHECK(panel.game.numbers.all() == game::NamedNumbers::Values{{"dex", -2.5}});
}

TEST_CASE("A player's rolls have their name and colour, on the table and in the history") {
    const TemporaryFolder folder;
    {
        Panel panel{{.data_folder = folder.path()}};
        REQUIRE(panel.game.players.add("Ilse"));
        REQUIRE(panel.game.players.add(" ليلى بنت "));
        CHECK_FALSE(panel.game.players.add("Ilse "));
        CHECK_FALSE(panel.game.players.add(" "));
        panel.game.players.choose("ليلى بنت");
    }
    Panel panel{{.data_folder = folder.path(), .reduced_motion = true}};
    roll_at_once(panel, "d6");
    CHECK(panel.listed().at(0).info.player == "ليلى بنت");
    CHECK_THAT(panel.panel_scene().card->heading, ContainsSubstring("ليلى بنت"));
    CHECK(panel.panel_scene().frame.dice.at(0).style.colour == panel.game.players.all().at(1).colour);
    CHECK(panel.panel_scene().frame.dice.at(0).style.colour != panel.game.players.all().at(0).colour);
}

TEST_CASE("A secret series is printed as one roll, and stored as several") {
    const TemporaryFolder folder;

    Panel panel{{.data_folder = folder.path(), .reduced_motion = true}};
    panel.game.preferences.secret = true;
    roll_at_once(panel, "3#d20");
    CHECK(panel.printed == std::vector<std::string>{"Secret roll"});
    CHECK(panel.listed().size() == 3);
}

TEST_CASE("A secret is for the game master alone, masked in full screen, until it is revealed") {
    const TemporaryFolder folder;

    Panel panel{{.data_folder = folder.path(), .reduced_motion = true}};
    panel.game.preferences.secret = true;
    roll_at_once(panel, "1d1 + 6");
    CHECK(panel.panel_scene().card->total == "7");
    CHECK(panel.audience_scene().card->total.empty());

    (GENERATE(false, true) ? panel.screen.desktop.made_panel_fill_screen
                           : panel.game.preferences.fullscreen) = true;
    CHECK(panel.panel_scene().card->total.empty());
    CHECK_FALSE(panel.box.rolled_total());
    panel.screen.peeking = true;
    CHECK(panel.panel_scene().card->total == "7");
    CHECK(panel.audience_scene().card->total.empty());

    panel.box.reveal(panel.listed().at(0).id);
    panel.advance(1);
    CHECK(panel.audience_scene().card->total == "7");
    REQUIRE(panel.printed.size() == 2);
    CHECK(panel.printed.at(0) == "Secret roll");
    CHECK(panel.printed.at(1).ends_with("-> 7"));
    REQUIRE(panel.listed().size() == 1);
    CHECK(store::history(panel.game.store).at(0).info.revealed);
}

TEST_CASE("Every die is listed, with what became of it") {
    CHECK(describe_dice(testing::rolled("2d6! + 2dF", {6, 2, 3, 1, -1})) ==
          std::vector<std::string>{"2d6!: 6 (exploded), 2, 3", "2dF: +1, -1"});
    CHECK(describe_dice(testing::rolled("2d6min3>=5", {1, 5}))
              .at(0)
              .ends_with(": 1 (counts as 3), 5 (success)"));
    CHECK(describe_dice(testing::rolled("1y", {12})).at(0).ends_with(": triumph"));
    CHECK(describe_dice(testing::rolled_by_seed("1000d6", 1)).back() == "and 800 more");
}
