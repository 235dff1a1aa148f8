#include "cli/program.hpp"
#include "compat/catch.hpp"
#include "scene/image.hpp"
#include "support/temporary_folder.hpp"

#include <nlohmann/json.hpp>

using namespace diecast;
using cli::run_program;
using Json = nlohmann::json;

namespace {

Json json_of(const std::string& arguments) {
    const cli::Run run = run_program(arguments + " --json");
    REQUIRE(run.status == 0);
    return Json::parse(run.output);
}

/// The label whose normal the die's quaternion turns straight up.
std::string label_on_top(const Json& solid, const Json& die) {
    const auto [w, x, y, z] = die["orientation"].get<std::array<double, 4>>();
    for (const Json& face : solid["faces"]) {
        const auto [a, b, c] = face["normal"].get<std::array<double, 3>>();
        if (2 * (x * z - w * y) * a + 2 * (y * z + w * x) * b + (1 - 2 * (x * x + y * y)) * c > 0.9998)
            return face["label"];
    }
    return "cocked";
}

} // namespace

TEST_CASE("a throw's JSON shows each die resting on its label") {
    const Json thrown = json_of("throw 'd4+d10+d%+dF+2d20kh1' --faces=3,10,60,-1,17,9 --size 800x600");
    std::vector<std::string> labels;
    for (const Json& die : thrown["dice"]) {
        labels.push_back(label_on_top(thrown["solids"].at(die["solid"].get<std::string>()), die));
        CHECK(die["label"] == labels.back());
        CHECK(die["dimmed"] == (labels.back() == "9"));
        const auto [left, top, right, bottom] = die["screen"].get<std::array<int, 4>>();
        CHECK((0 <= left && left < right && right <= 800 && 0 <= top && top < bottom && bottom <= 600));
    }
    CHECK(labels == std::vector<std::string>{"3", "10", "60", "0", "-", "17", "9"});
    CHECK(thrown["roll"]["total"] == 89);
    CHECK(thrown["seconds"] > 0.3);
}

TEST_CASE("a seed gives the same throw again, with the faces that roll gives") {
    const Json first = json_of("throw 6d6! --seed 42");
    CHECK(first["dice"] == json_of("throw 6d6! --seed 42")["dice"]);
    CHECK(first["roll"] == json_of("roll 6d6! --seed 42"));
}

TEST_CASE("throw writes a picture with no display") {
    const testing::TemporaryFolder folder;
    const std::string path = (folder.path() / "dice.png").string();
    const cli::Run run = run_program("throw d6 --faces=4 --times 1 --size 320x200 --png '" + path + "'");
    CHECK(run.output == "d6 -> [4] -> 4\n");
    const auto image = scene::read_image(path);
    REQUIRE(image);
    CHECK(std::pair(image->width, image->height) == std::pair(320, 200));
}

TEST_CASE("throw says what it cannot do") {
    const auto [arguments, status, cause] = GENERATE(table<std::string, int, std::string>({
        {"200d6 --brief --faces=1", 2, "face"},
        {"201d6", 2, "at most 200"},
        {"d6 --size 800", 2, "--size"},
        {"d6 --size 0x0", 2, "--size"},
        {"d6 --theme cheese", 2, "marble"},
        {"d6 --style cheese", 2, "Andromeda"},
        {"d6 --theme gone.json", 2, "gone.json"},
        {"d6 --size 64x64 --png nowhere/dice.png", 1, "nowhere/dice.png"},
    }));
    const cli::Run run = run_program("throw " + arguments + " 2>&1");
    CHECK(run.status == status);
    CHECK_THAT(run.output, ContainsSubstring(cause));
}

TEST_CASE("a thrown die has its label's style, or else that of --style, or else the theme's") {
    const auto styled = json_of("throw 'd20 + d6[Fire]' --style andromeda")["dice"];
    CHECK(styled[0]["style"] == "Andromeda");
    CHECK(styled[1]["style"] == "fire");
    CHECK(json_of("throw d20 --theme wood")["dice"][0]["style"] == "wood");
}

TEST_CASE("throw takes 200 dice") {
    CHECK(json_of("throw 200d6 --seed 1")["dice"].size() == 200);
}
