#include "gui/harness/stored.hpp"
#include "store/history.hpp"
#include "support/record_roll.hpp"
#include "support/rolled.hpp"

using namespace diecast::testing;

TEST_CASE_METHOD(GuiTest, "History is searched, replayed, plotted, exported and split into games by mouse") {
    {
        App app = open({"--reduced-motion", "2d20kh1", "--faces=17,9"});
        app.roll("3d6");
        app.click({"history-page"});
        app.find({"entry-dice", "2d20kh1", "2d20kh1: 17 (9)"});
        CHECK_THAT(app.find({"entry-notes", "2d20kh1"}).value, ContainsSubstring("staged"));
        retype(app, "history-search", "D20");
        await_labels(app, "entry", {"2d20kh1"});
        app.click({"replay"});
        CHECK(app.rolls(3).at(2) == app.rolls(3).at(0));

        app.click({"history-view", "Statistics"});
        await_labels(app, "tally", {"d6"});
        CHECK(app.find({"tally"}).value.starts_with("3 thrown"));

        app.click({"history-view", "Export"});
        app.click({"history-format", "Markdown"});
        app.click({"export-history"});
        app.find({.id = "picker-name", .value = "diecast-history.md", .focused = true});
        app.type((data / "log").string() + '\r');
        CHECK(app.find({"history-answer"}).label.starts_with("Wrote 2 rolls"));
        CHECK(read_file(data / "log.md") == ask(*this, {"history", "--markdown"}));

        app.click({"history-view", "Rolls"});
        app.click({"new-game"});
        app.find({"no-history"});
        app.click({"rename-game"});
        app.type("Keep\r");
        app.find({"game", "Keep · current"});
    }
    App app = open({"--reduced-motion", "4d1"});
    await_labels(app, "entry", {"4d1"});
    app.click({"game", "Keep · current"});
    app.click({"option", "All games"});
    await_labels(app, "entry", {"4d1", "3d6", "2d20kh1"});
    app.click({"game"});
    app.find({"option"});
    app.click({"option", app.frame().all({"option"}).back().label});
    app.click({"resume-game"});
    app.click({"entry", "3d6"});
    await_labels(app, "entry", {"3d6", "3d6", "2d20kh1"});
}

TEST_CASE_METHOD(GuiTest, "History works by keyboard alone") {
    App app = open({"--reduced-motion", "2d6"});
    app.press({"ctrl+Tab", "ctrl+Tab"});
    tab_and_press(app, {"replay"});
    CHECK(app.rolls(2).at(1) == app.rolls(2).at(0));
    tab_and_press(app, {"entry"}, "shift+Tab");
    await_labels(app, "entry", {"2d6", "2d6"});
    tab_and_press(app, {"history-view", "Statistics"}, "shift+Tab");
    CHECK(app.find({"tally", "d6"}).value.starts_with("4 thrown"));
    tab_and_press(app, {"history-view", "Export"});
    tab_and_press(app, {"export-history"});
    app.find({.id = "picker-name", .focused = true});
    app.type((data / "log.json").string() + '\r');
    app.find({"history-answer"});
    CHECK(read_file(data / "log.json") == ask(*this, {"history", "--json"}));
    tab_and_press(app, {"new-game"}, "shift+Tab");
    app.find({"game", "Game 2 · current"});
}

TEST_CASE_METHOD(GuiTest, "History masks a secret roll on a full screen, until it is revealed") {
    App app = open({"--reduced-motion"});
    app.click({"secret"});
    app.roll("d2 * 0 + 70 + 7");
    app.click({"history-page"});
    app.find({.id = "entry", .value = "77"});
    app.press({"F11"});
    app.find({.id = "entry", .value = "hidden"});
    CHECK_FALSE(app.frame().has({"entry-dice"}));
    app.click({"history-view", "Statistics"});
    app.find({"no-statistics"});
    app.click({"history-view", "Export"});
    app.click({"export-history"});
    app.find({.id = "picker-name", .focused = true});
    app.type((data / "log.csv").string() + '\r');
    app.find({"history-answer"});
    CHECK_THAT(read_file(data / "log.csv"), ContainsSubstring("hidden") && !ContainsSubstring("77"));

    app.click({"history-view", "Rolls"});
    app.click({"reveal"});
    app.find({.id = "entry", .value = "77"});
    CHECK_THAT(app.rolls(2).at(1), ContainsSubstring("77"));
}

TEST_CASE_METHOD(GuiTest, "History leads with the label and the player, and gives a check's verdict") {
    {
        diecast::store::Store store{data.path()};
        const auto record = [&](const char* formula, const diecast::store::RollInfo& info) {
            diecast::store::record_roll(store, diecast::testing::rolled(formula, {10}), info);
        };
        record("1d20 + 2 >= 12", {.player = "Pip", .label = "Climb"});
        record("1d20 + 1 >= 12", {.player = "Pip"});
        record("1d20", {});
    }
    App app = open({"--reduced-motion"});
    app.click({"history-page"});
    const Frame frame =
        app.frame_where([](const Frame& each) { return each.all({"entry-dice"}).size() == 3; });
    const std::vector<Widget> rows = frame.all({"entry-notes"});
    CHECK_THAT(rows.at(0).value, !ContainsSubstring("Success") && !ContainsSubstring("Failure"));
    CHECK(rows.at(1).value.starts_with("Pip · Failure · "));
    CHECK(rows.at(2).value.starts_with("Climb · Pip · Success · "));
}
