#include "game/theme_library.hpp"

#include "compat/catch.hpp"
#include "support/temporary_folder.hpp"

using namespace diecast;

TEST_CASE("A theme's picture is decoded once, when the theme is used") {
    const testing::TemporaryFolder folder;
    for (const std::string name : {"map", "torn"}) {
        REQUIRE(scene::write_png(scene::Image::blank(40, 20), folder / (name + ".png")));
        testing::write_file(folder / (name + ".json"), R"({"surface_image": ")" + name + R"(.png"})");
    }
    std::filesystem::resize_file(folder / "torn.png", 50);
    game::ThemeLibrary looks{folder.path()};
    CHECK(looks.themes().problems.empty());
    CHECK_FALSE(looks.theme({.theme = "torn", .surface = scene::Surface::slate}).surface_image);
    CHECK_FALSE(looks.take_problem());

    const auto picture = looks.theme({.theme = "map"}).surface_image;
    REQUIRE(picture);
    CHECK(picture->width == 40);
    CHECK(looks.theme({.theme = "map"}).surface_image == picture);

    CHECK_FALSE(looks.theme({.theme = "torn"}).surface_image);
    CHECK_THAT(looks.take_problem().value_or(""), ContainsSubstring("torn.png: it is damaged"));
}

TEST_CASE("A theme is offered, changed and withdrawn as its file is") {
    const testing::TemporaryFolder data;
    game::ThemeLibrary looks{data / "themes"};
    std::filesystem::create_directory(data / "themes");
    testing::write_file(data / "themes/jade.json", R"({"colour": "#0a6"})");
    looks.refresh();
    CHECK(looks.theme({.theme = "jade"}).dice.colour == scene::rgb(0x00aa66));

    testing::write_file(data / "themes/jade.json", R"({"colour": "#123456"})");
    looks.refresh();
    CHECK(looks.theme({.theme = "jade"}).dice.colour == scene::rgb(0x123456));

    std::filesystem::remove(data / "themes/jade.json");
    looks.refresh();
    CHECK(looks.themes().find("jade") == nullptr);
}

TEST_CASE("A theme that is chosen is shown as it is, but for a logo on its floor") {
    const testing::TemporaryFolder folder;
    const bool logo = GENERATE(false, true);
    scene::Image picture = scene::Image::blank(4, 4);
    std::ranges::fill(picture.bytes, logo ? 0 : 255);
    REQUIRE(scene::write_png(picture, folder / "floor.png"));
    game::ThemeLibrary looks{folder.path()};
    REQUIRE(looks.load_image(folder / "floor.png"));
    game::Preferences preferences{
        .accent = scene::rgb(0xff00ff), .surface = scene::Surface::wood, .surface_image = "floor.png"};

    looks.choose("marble", preferences);
    scene::Theme shown = looks.theme(preferences);
    CHECK((std::exchange(shown.surface_image, nullptr) != nullptr) == logo);
    CHECK(preferences.surface_image.empty() != logo);
    CHECK((shown == *looks.themes().find("marble")));
}
