#include "gui/harness/stored.hpp"

using namespace diecast::testing;

TEST_CASE_METHOD(GuiTest, "Settings: the notation is chosen there, and the box is read by it") {
    App app = open({"--reduced-motion"});
    app.click({"settings"});
    app.click({"rules", "Standard"});
    app.click({"option", "Foundry"});
    app.find({"rules", "Foundry"});
    app.find({.id = "formula", .focused = true});
    app.roll("3d1cs>=1");
    CHECK(app.rolls(1).at(0).starts_with("3d1cs>=1 ->"));
}

TEST_CASE_METHOD(GuiTest,
                 "Settings: a new theme is offered at once, and is not hidden by an earlier colour") {
    App app = open({"--reduced-motion"});
    app.click({"settings"});
    app.click({"settings-section", "Theme"});
    app.click({"accent", "Rose"});
    app.click({"surface", "Wood"});
    app.find({"surface", "Wood", "chosen"});
    write_file(data / "themes/moss.json", R"({"colour": "#12463a", "surface": "slate"})");
    app.click({"theme", "Moss"});
    app.find({.id = "accent-hex", .value = "#12463a"});
    app.find({"surface", "Slate", "chosen"});
}

TEST_CASE_METHOD(GuiTest, "Settings: the floor's picture is found by part of its name, and removed") {
    ask(*this, {"throw", "d6", "--png", data / "dungeon map.png", "--size", "64x64"});
    save_settings(*this, {{"page", "settings"}, {"settings_section", "Theme"}});
    App app = open({"--reduced-motion"});
    app.click({"surface-image"});
    app.find({.id = "picker-name", .focused = true});
    app.type(data.path().string() + '\r');
    await_labels(app, "picker-file", {"dungeon map.png"});
    app.type("MAP\r");
    app.find({"surface-image", "dungeon map.png"});
    app.click({"remove-surface-image"});
    app.find({"surface", "Felt", "chosen"});
}

TEST_CASE_METHOD(GuiTest, "Settings: a style is chosen and customised, and a die is made and rolled") {
    save_settings(*this, {{"page", "settings"}, {"settings_section", "Styles"}});
    write_file(data / "packs/moss.json", R"({"styles": [{"name": "Moss", "colour": "#12463a"}]})");
    App app = open({"--reduced-motion"});
    app.tab_to({"style", "Moss"});
    app.press({"Return"});
    app.find({"style-owner", "Game master: Moss"});

    app.click({"edit-style"});
    app.find({.id = "style-colour", .value = "#12463a"});
    app.click({"style-material"});
    app.click({"option", "Pearl"});
    app.click({"save-style"});
    app.find({"style", "My Moss", "chosen"});
    CHECK_THAT(read_file(data / "packs/my-dice.json"), ContainsSubstring("pearl"));

    app.click({"settings-section", "Dice"});
    app.click({"new-die"});
    app.click({"face-text"});
    app.type("Yes\rYes\rYes\rYes\rYes\rYes\r");
    app.click({"roll-die"});
    CHECK_THAT(app.rolls(1).at(0), ContainsSubstring("1d{my die} -> [Yes]"));
    app.click({"cancel-die"});
    app.find({"pack-die", "my die"});
}
