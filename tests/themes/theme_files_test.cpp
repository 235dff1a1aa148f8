#include "compat/catch.hpp"
#include "support/temporary_folder.hpp"
#include "support/text.hpp"
#include "themes/theme_files.hpp"

#include <algorithm>

using namespace diecast;
using namespace diecast::scene;
using namespace diecast::themes;

TEST_CASE("there is a built-in theme for each of the plainer materials") {
    const Themes found = load_themes();
    CHECK(found.all.front().name == "resin");
    for (std::size_t material = 0; material <= static_cast<std::size_t>(Material::plain); ++material)
        CHECK(std::ranges::count(found.all, static_cast<Material>(material),
                                 [](const Theme& theme) { return theme.dice.material; }) >= 1);
}

TEST_CASE("ink has 4.5:1 contrast on any colour of die") {
    CHECK(contrast(rgb(0xffffff), rgb(0x000000)) == Approx(21));
    CHECK(contrast(rgb(0xffffff), rgb(0x767676)) == Approx(4.54).margin(0.01));
    float worst = 21;
    for (unsigned hex = 0; hex <= 0xffffff; hex += 997)
        worst = std::min(worst, contrast(rgb(hex), ink_for(rgb(hex), rgb(0xffe2a0))));
    CHECK(worst >= 4.5f);
}

TEST_CASE("a theme reads the same however an editor saved it") {
    const std::string clean = R"({"material": "marble", "colour": "#113355", "surface": "slate"})";
    const testing::TemporaryFolder folder;
    testing::write_file(folder.path() / "mine.json",
                        GENERATE_COPY(as<std::string>{}, clean, "\xef\xbb\xbf" + clean + "\r\n",
                                      clean.substr(0, clean.size() - 1) + ", // Blue.\n}",
                                      std::string("// Blue.\r\n") +
                                          R"({"Material": "Marble", "color": "#135", "surface": "SLATE"})"));
    const Themes found = load_themes(folder.path());
    CHECK(found.problems.empty());
    REQUIRE(found.find("Mine"));
    CHECK(*found.find("mine") ==
          Theme{.name = "mine",
                .dice = {.name = "mine", .material = Material::marble, .colour = rgb(0x113355)},
                .surface = Surface::slate,
                .surface_colour = usual_colour(Surface::slate)});
}

TEST_CASE("a broken theme is named with its cause, and the others still load") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>({
        {"", "not JSON"},
        {"{\n\"material\": wood}", "line 2"},
        {"[]", "an object"},
        {R"({"material": "cheese"})", "one of resin, marble"},
        {R"({"colour": "red"})", "#9c1428"},
        {R"({"colour": "#12345g"})", "#9c1428"},
        {R"({"roughness": 2})", "from 0 to 1"},
        {R"({"surface_image": "gone.png"})", "gone.png"},
        {R"({"surface_image": "good.json"})", "not a PNG"},
        {std::string(70'000, ' '), "64 KiB"},
    }));
    const testing::TemporaryFolder folder;
    testing::write_file(folder.path() / "bad.json", text);
    testing::write_file(folder.path() / "good.json", "{}");
    const Themes found = load_themes(folder.path());
    REQUIRE(found.problems.size() == 1);
    CHECK_THAT(found.problems[0], ContainsSubstring("bad.json") && ContainsSubstring(cause));
    CHECK(found.find("good"));
    CHECK_FALSE(found.find("bad"));
}

TEST_CASE("a theme's picture is read from beside it") {
    const testing::TemporaryFolder folder;
    const Image picture{2, 1, {255, 0, 0, 255, 0, 64, 0, 128}};
    REQUIRE(write_png(picture, folder.path() / "map.png"));
    testing::write_file(folder.path() / "map.json", R"({"surface_image": "map.png"})");
    std::vector<std::string> warnings;
    CHECK(read_theme(folder.path() / "map.json", warnings)->surface_image->bytes == picture.bytes);
    CHECK_FALSE(load_themes(folder.path()).find("map")->surface_image);
}

TEST_CASE("a field that is unknown is pointed out, and the theme is used") {
    const testing::TemporaryFolder folder;
    testing::write_file(folder.path() / "mine.json", R"({"shine": 1, "material": "wood"})");
    const Themes found = load_themes(folder.path());
    REQUIRE(found.find("mine"));
    CHECK(found.find("mine")->dice.material == Material::wood);
    REQUIRE(found.problems.size() == 1);
    CHECK_THAT(found.problems[0],
               ContainsSubstring("mine.json") && ContainsSubstring("\"shine\" is ignored"));
}

TEST_CASE("a theme of the first release still loads if it used a newer field's name for something else") {
    const testing::TemporaryFolder folder;
    testing::write_file(folder.path() / "old.json", R"({"material": "wood", "pattern": 3, "logo": "gone.png", "rim_colour": "oak"})");
    const Themes found = load_themes(folder.path());
    CHECK(found.problems.size() == 3);
    REQUIRE(found.find("old"));
    CHECK(*found.find("old") == Theme{.name = "old", .dice = {.name = "old", .material = Material::wood}});
}
