#include "ui/panel.hpp"
#include "ui/settings/die_draft.hpp"

using namespace diecast;
using namespace diecast::testing;

TEST_CASE("Own dice: tallies are read as people type them, and a die survives its editor") {
    const ui::DieDraft draft{" weather", "Sky", {{"雨", "−2", "2 rain, strong wind,Rain 1, "}, {}}};
    const Result<dice::PackDie> die = ui::die_of(draft);
    REQUIRE(die);
    CHECK(die->name == "weather");
    CHECK(die->faces.at(0).value == -2);
    CHECK((die->faces.at(0).symbols == dice::Tallies{{"rain", 3}, {"strong wind", 1}}));
    CHECK((*ui::die_of(ui::draft_of(*die)) == *die));

    CHECK_THAT(ui::die_of({.faces = {{}, {.value = "1.5"}}}).error().message, ContainsSubstring("face 2"));
    CHECK_THAT(ui::die_of({.faces = {{.tallies = "3"}}}).error().message, ContainsSubstring("needs a name"));
}

TEST_CASE("Own dice: the box, its buttons and its odds follow a die as it is changed") {
    const TemporaryFolder data;
    Panel panel{{.data_folder = data.path()}};
    panel.box.type("2d{coin} + 1");
    CHECK_FALSE(panel.box.parsed().formulas());
    for (const std::int64_t value : {1, 5}) {
        REQUIRE(panel.game.packs.save(dice::PackDie{"coin", {{.value = value}, {.value = value}}}, {}));
        REQUIRE(panel.box.parsed().formulas());
        CHECK(dice::odds_of(panel.box.parsed().formulas()->front())->max ==
              static_cast<double>(2 * value + 1));
    }
    CHECK(panel.box.builder().count("d2") == 0);
    CHECK(panel.box.builder().with_more("d{coin}") == "3d{coin} + 1");
}

TEST_CASE("Own dice: a preset's style goes with it when it is rolled again") {
    const TemporaryFolder data;
    Panel panel{{.data_folder = data.path()}};
    REQUIRE(panel.box.roll_preset({.name = "Bolt", .formula = "1d10", .style = "fire"}));
    panel.play_out();
    REQUIRE(panel.box.roll_again());
    panel.play_out();
    CHECK(panel.game.history.roll(panel.listed().at(0).id)->styles.preset == "fire");
    panel.box.type("4");
    REQUIRE(panel.box.roll());
    panel.play_out();
    CHECK(panel.game.history.roll(panel.listed().at(0).id)->styles.preset.empty());
}
