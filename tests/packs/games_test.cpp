// Games in pack files, and the looks of the built-in ones.
#include "compat/catch.hpp"
#include "diecast/dice/roll.hpp"
#include "packs/pack_files.hpp"
#include "packs/styling.hpp"
#include "support/temporary_folder.hpp"

#include <set>

using namespace diecast;

namespace {

dice::Outcome some_roll_of(const std::string& text) {
    auto random = dice::Random::from_seed(1);
    return *dice::roll(*dice::parse(text), random);
}

} // namespace

TEST_CASE("A pack of nothing but a game is used, and keeps its game when it is written") {
    const testing::TemporaryFolder folder;
    testing::write_file(folder / "luck.json", R"({ // Mine.
        "game": {"title": "Luck", "presets": [{"name": "Try", "formula": "1d6"}]},
        "Rolls": [{"name": "luck", "about": "Kept", "dice": [{"name": "a", "roll": "1d4"},]}]})");
    REQUIRE(packs::write_pack(packs::load_packs(folder.path()).all.back()));
    const packs::Packs all = packs::load_packs(folder.path());
    CHECK(all.problems.empty());
    CHECK(dice::parse("luck()", {.packs = all.notation()}));
    CHECK(all.all.back().notation->games.at(0).presets.size() == 1);
    CHECK_THAT(testing::read_file(folder / "luck.json"), ContainsSubstring("Kept"));
}

TEST_CASE("Fields with stray spaces in their names are read, and are written once") {
    const testing::TemporaryFolder folder;
    testing::write_file(folder / "mine.json", R"({" dice": [{"name": "a", "faces ": [{"text": "x"}, {}]}],
        "styles ": [{"name": "Mine", "material": "frosted", "colour": "#44566c"}]})");
    REQUIRE(packs::write_pack(packs::load_packs(folder.path()).all.back()));
    const packs::Packs all = packs::load_packs(folder.path());
    CHECK(all.problems.empty());
    CHECK(all.all.back().notation->dice.size() == 1);
    CHECK(all.all.back().styles.size() == 1);
}

TEST_CASE("Every picture and style that a built-in game names is there") {
    const packs::Packs all = packs::load_packs();
    for (const auto& die : dice::built_in_pack().dice)
        for (const dice::PackFace& face : die->faces)
            CHECK((face.picture.empty() || all.picture(face.picture)));
    for (const dice::Game& game : dice::games_in())
        for (const dice::StarterPreset& preset : game.presets)
            for (const dice::Group& group : some_roll_of(preset.formula).groups)
                CHECK((group.style.empty() || all.style(group.style)));
}

TEST_CASE("Dice that a game tells apart differ by more than colour, whoever rolls them") {
    const packs::Packs all = packs::load_packs();
    for (const char* text :
         {"duality(0)", "vampire(4, 2)", "yearzero(1, 1, 1)", "savage(6)", "ironsworn(1)"}) {
        INFO(text);
        const dice::Outcome outcome = some_roll_of(text);
        const packs::StyleChoices choices = packs::narrowed({.player = "Ruby"}, outcome, all, true);
        std::set<scene::Material> materials;
        for (const auto& style : packs::styling_of(outcome, all, choices, std::nullopt).styles)
            materials.insert(style->material);
        CHECK(materials.size() == outcome.groups.size());
    }
    const auto first_style = [&](const char* text, const packs::StyleChoices& choices) {
        const dice::Outcome outcome = some_roll_of(text);
        return packs::styling_of(outcome, all, packs::narrowed(choices, outcome, all, true))
            .styles.at(0)
            ->name;
    };
    CHECK(first_style("vampire(2, 2)", {.player = "Ruby"}) == "Dragon's Hoard");
    CHECK(first_style("duality(0)", {.labels = {{"hope", "Sunset"}}}) == "Sunset");
}
