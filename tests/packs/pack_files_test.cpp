#include "packs/pack_files.hpp"

#include "compat/catch.hpp"
#include "diecast/dice/roll.hpp"
#include "store/disclosure.hpp"
#include "support/temporary_folder.hpp"
#include "typeset/artwork.hpp"
#include "verify/check.hpp"
#include "verify/scheme.hpp"

using namespace diecast;
using namespace diecast::packs;
using testing::read_file;
using testing::write_file;

namespace {

std::string svg_of_radius(int radius) {
    return R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r=")" +
           std::to_string(radius) + R"("/></svg>)";
}

std::string pack_with_picture(const std::string& name) {
    return R"({"dice": [{"name": "x", "faces": [{}, {"picture": ")" + name + R"("}]}]})";
}

/// The first block of JSON in the manual, with the picture that it names.
struct ManualsPack {
    testing::TemporaryFolder folder;
    std::filesystem::path file = folder / "packs/weather.json";
    std::string manual = read_file(DIECAST_DOCS "/packs.md");

    ManualsPack() {
        const std::size_t begin = manual.find("```json\n") + 8;
        write_file(file, manual.substr(begin, manual.find("```", begin) - begin));
        write_file(folder / "packs/rain.svg", svg_of_radius(4));
    }

    Packs load() const { return load_packs(folder / "packs"); }

    dice::Formula formula(std::string_view text) const {
        return *dice::parse(text, {.packs = load().notation()});
    }

    dice::Outcome rolled(std::string_view text, std::vector<std::int64_t> faces) const {
        dice::FixedFaces chance{std::move(faces)};
        return *dice::roll(formula(text), chance);
    }
};

} // namespace

TEST_CASE("The manual's pack rolls as the manual says") {
    const ManualsPack pack;
    const Packs packs = pack.load();
    CHECK(packs.problems.empty());
    CHECK(packs.style("STORM")->material == scene::Material::frosted);
    CHECK(packs.style("fire") != nullptr);
    CHECK(packs.picture(packs.all.back().notation->dice[0]->faces[1].picture)->bytes == svg_of_radius(4));
    CHECK_THAT(pack.manual, ContainsSubstring('\n' + pack.rolled("3d{weather}", {1, 2, 3}).text + '\n'));
    CHECK_THAT(pack.manual, ContainsSubstring('\n' + pack.rolled("3d{hit location}", {1, 3, 3}).text + '\n'));
}

TEST_CASE("A pack is read as people save it") {
    const std::string typed =
        "// Mine\r\n{\"Dice\": [{\"NAME\": \"e\\u0301\", \"Faces\": [{\"Value\": 2.0,},],},],}";
    std::string wide = "\xFF\xFE";
    for (const char byte : typed)
        wide += {byte, '\0'};
    const testing::TemporaryFolder folder;
    const std::array saved{typed, "\xEF\xBB\xBF" + typed, wide};
    write_file(folder / "unzipped/Mine.JSON", saved.at(GENERATE(0U, 1U, 2U)));
    write_file(folder / "unzipped/._Mine.JSON", "Mac OS X");
    const Packs packs = load_packs(folder.path());
    CHECK(packs.problems.empty());
    CHECK(packs.all.back().notation->dice.at(0)->faces.at(0).value == 2);
    CHECK(dice::parse("d{É}", {.packs = packs.notation()}));
}

TEST_CASE("A broken or oversized pack is named with the cause, and the others load") {
    const ManualsPack pack;
    write_file(pack.folder / "private.svg", svg_of_radius(1));
    std::filesystem::create_symlink(pack.folder / "private.svg", pack.folder / "packs/link.svg");
    write_file(pack.folder / "packs/large.svg", std::string(typeset::most_artwork_bytes + 1, ' '));
    const auto [json, cause] = GENERATE(table<std::string, std::string>(
        {{"{\n\"dice\": [}", "line 2"},
         {"", "not JSON"},
         {"{\"about\": \"caf\xE9\"}", "save it as UTF-8"},
         {std::string(1 << 20, ' ') + "{}", "larger than 1024 KiB"},
         {pack_with_picture("gone.svg"), "The die 'x', face 2: Cannot read the picture"},
         {pack_with_picture("large.svg"), "over 1 MiB"},
         {pack_with_picture("weather.json"), "not an SVG"},
         {pack_with_picture("../private.svg"), "not in this file's own folder"},
         {pack_with_picture("link.svg"), "not in this file's own folder"},
         {R"({"styles": [{"name": "s", "logo": "link.svg"}]})", "not in this file's own folder"},
         {R"({"styles": [{"name": "s", "material": "cheese"}]})", R"(The style 's': "material")"},
         {R"({"styles": [7]})", "Style 1"}}));
    write_file(pack.folder / "packs/bad.json", json);
    const Packs packs = pack.load();
    REQUIRE(packs.problems.size() == 1);
    CHECK_THAT(packs.problems[0], ContainsSubstring("bad.json was skipped") && ContainsSubstring(cause));
    CHECK(packs.all.back().name == "weather");
}

TEST_CASE("The pictures of one pack, and of all together, are limited") {
    const testing::TemporaryFolder folder;
    std::string faces;
    for (int i = 1; i <= 17; ++i) {
        std::string picture = svg_of_radius(i);
        picture.resize(typeset::most_artwork_bytes, ' ');
        write_file(folder / (std::to_string(i) + ".svg"), picture);
        faces += R"({"picture": ")" + std::to_string(i) + R"(.svg"},)";
        if (i > 13)
            write_file(folder / (std::to_string(i) + ".json"),
                       R"({"dice": [{"name": "x", "faces": [)" + faces + "]}]}");
    }
    std::filesystem::copy(folder / "14.json", folder / "18.json");
    const Packs packs = load_packs(folder.path());
    REQUIRE(packs.problems.size() == 2);
    CHECK_THAT(packs.problems[0], ContainsSubstring("17.json") && ContainsSubstring("16 MiB"));
    CHECK_THAT(packs.problems[1], ContainsSubstring("18.json") && ContainsSubstring("48 MiB"));
}

TEST_CASE("A pack that is written keeps its pictures' names and the fields that are not known") {
    const testing::TemporaryFolder folder;
    write_file(folder / "rain.svg", svg_of_radius(4));
    write_file(
        folder / "mine.json",
        R"({"rolls": [{"name": "later", "dice": [{"name": "a", "roll": "1d6"}]}], "styles": [{"name": "s", "Color": "#102030", "shine": 3}],
        "dice": [{"name": "x", "by": "Ann", "faces": [{"picture": "rain.svg", "text": "Old", "note": "wet"}]}]})");
    std::vector<std::string> warnings;
    LoadedPack pack = *read_pack(folder / "mine.json", warnings);
    CHECK(warnings.size() == 3);
    dice::PackDie die = *pack.notation->dice[0];
    const scene::SharedArtwork picture = *typeset::artwork_from(svg_of_radius(2));
    pack.pictures[picture->digest] = picture;
    die.faces[0].text.clear();
    die.faces.push_back({.picture = picture->digest});
    scene::Style style = *pack.styles[0];
    style.logo = *typeset::artwork_from(svg_of_radius(3));
    pack.styles = {std::make_shared<const scene::Style>(style)};
    const auto write_with = [&](const dice::PackDie& changed) {
        pack.notation =
            std::make_shared<const dice::Pack>(dice::Pack{{std::make_shared<const dice::PackDie>(changed)}});
        return write_pack(pack);
    };
    REQUIRE(write_with(die));

    const LoadedPack again = *read_pack(pack.file, warnings);
    CHECK(*again.notation->dice[0] == die);
    CHECK(again.styles[0]->logo->bytes == svg_of_radius(3));
    const std::string written = read_file(pack.file);
    for (const std::string kept : {"later", "shine", "Ann", "wet", "rain.svg", "#102030"})
        CHECK_THAT(written, ContainsSubstring(kept));

    CHECK_THAT(write_with({"{}", die.faces}).error().message, ContainsSubstring("a name needs a letter"));
    CHECK(read_file(pack.file) == written);
    write_file(pack.file, "{ half typed");
    CHECK_THAT(write_with(die).error().message, ContainsSubstring("left as it is"));
    CHECK(read_file(pack.file) == "{ half typed");
}

TEST_CASE("A verified log is checked without the pack, and a changed face is found") {
    using namespace verify;
    const std::string secret(64, 'a');
    const std::string heading = heading_of(hash_of(secret));
    const std::string key = key_of(secret, heading);
    const dice::Formula formula = ManualsPack{}.formula("20d{weather}");
    Roll first = record_of(formula);
    const Derived rolled = derive(key, first.number = 1, rolling(formula));
    first.draws = rolled.draws;
    first.totals = rolled.totals();
    const dice::Amendment reroll = dice::Reroll{{0, 1}};
    Roll second = record_of(reroll, 1, 0);
    const Derived amended =
        derive(key, second.number = 2, amending(rolled.outcomes->front(), {dice::saved(formula)}, reroll));
    second.draws = amended.draws;
    second.totals = amended.totals();
    const auto report = [&] {
        return *check(heading + line_of(first, secret) + '\n' + line_of(second, secret) + '\n' +
                      line_of(End{0, 2, secret}, secret));
    };
    CHECK(report().sound());
    CHECK(report().on_notes.empty());
    CHECK(report().failed.empty());
    first.pack.replace(first.pack.find(R"("value":1)"), 9, R"("value":5)");
    CHECK_THAT(report().problems.at(0).message,
               ContainsSubstring("Roll 1 was changed: its formula and dice give"));
}

TEST_CASE("A roll that shows only its total tells of no face, tally or subtotal") {
    const ManualsPack pack;
    dice::Outcome outcome = pack.rolled("1d{weather}[sky] + 1d{hit location}[arm] + 4", {2, 1});
    store::RollInfo info{.disclosure = store::Disclosure::total};
    store::reduce(outcome, info);
    CHECK(store::result_in_words(outcome) == "4");
    for (const std::string secret : {"rain", "Head", "tallies", "sky", "weather"})
        CHECK_THAT(store::outcome_json(outcome, info).dump(), !ContainsSubstring(secret));
}
