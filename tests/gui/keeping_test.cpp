#include "gui/harness/app.hpp"

#include "compat/catch.hpp"

using namespace diecast::testing;

TEST_CASE_METHOD(Desk, "Presets and history outlive a killed program, and roll under their own rules") {
    const std::string name = "Axe %s ##1";
    {
        App app = open({"--rules", "roll20"});
        app.roll("2d1+5");
        app.find({"entry", "2d1+5", "7"});
        app.click({"new-preset"});
        app.type(name + '\r');
        app.find({"preset", name});

        app.click({"rules"});
        app.click({"option", "Standard rules"});
        app.find({"rules", "Standard rules"});
        app.roll("3d1");
        app.find({"entry", "3d1"});
    }
    App app = open({"--reduced-motion"});
    app.find({.id = "formula", .value = "3d1"});
    app.click({"preset", name});
    CHECK(app.rolls(1).at(0).starts_with("2d1+5 ->"));
    app.find({"rules", "Roll20 rules"});

    app.click({"entry", "3d1"});
    CHECK(app.rolls(2).at(1).starts_with("3d1 ->"));
    app.find({"rules", "Standard rules"});
}

TEST_CASE_METHOD(Desk, "A preset can be deleted, and brought back") {
    App app = open({"--reduced-motion", "d6"});
    app.click({"new-preset"});
    app.type("Dagger\r");
    app.click({"delete-preset"});
    app.find({"undo"});
    CHECK_FALSE(app.frame().has({"preset"}));
    app.click({"undo"});
    app.find({"preset", "Dagger", "d6"});
}

TEST_CASE_METHOD(Desk, "Settings return on the next run") {
    {
        App app = open();
        app.click({"settings"});
        app.click({"reduced-motion", "On"});
        app.find({"reduced-motion", "On", "chosen"});
        app.scroll_to({"manner"}, {"surface"});
        app.click({"accent", "Jade"});
        app.click({"surface", "Slate"});
        app.find({"surface", "Slate", "chosen"});
        app.scroll_to({"surface"}, {"mute"});
        app.drag({"most-dice"}, 400, 0);
        app.find({.id = "most-dice", .value = "200"});
    }
    App app = open();
    app.find({"reduced-motion", "On", "chosen"});
    app.scroll_to({"manner"}, {"surface"});
    app.find({"accent", "Jade", "chosen"});
    app.find({"surface", "Slate", "chosen"});
    app.scroll_to({"surface"}, {.id = "most-dice", .value = "200"});
}

TEST_CASE_METHOD(Desk, "With a folder that cannot be written, the dice still roll") {
    write_file(data / "plain", "a file");
    App app{screen, data / "plain/data", {"--reduced-motion"}};
    CHECK_THAT(app.find({"notice"}).label, ContainsSubstring("Cannot save"));
    CHECK_THAT(app.process().errors(), ContainsSubstring((data / "plain/data").string()));
    app.roll("4d1");
    app.find({"entry", "4d1", "4"});
    app.click({"dismiss"});
    app.frame_where([](const Frame& frame) { return !frame.has({"notice"}); });
}
