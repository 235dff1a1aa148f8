#include "support/playing.hpp"
#include "support/temporary_folder.hpp"

#include <chrono>
#include <set>
#include <thread>

using namespace diecast;
using namespace diecast::testing;

namespace {

using StyleNames = std::vector<std::string>;

constexpr std::string_view weather_pack = R"({"version": 1,
    "styles": [{"name": "Sky"}, {"name": "Mine"}, {"name": "Axe"}, {"name": "Twenty"}, {"name": "Halo"}],
    "dice": [{"name": "weather", "style": "Sky", "faces": [{"text": "Sun", "value": 1}, {"picture": "rain.svg"}]}]})";
constexpr std::string_view rain_picture =
    R"(<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><circle cx="4" cy="4" r="3"/></svg>)";

struct StyledTable {
    StyledTable() {
        write_file(data / "packs/rain.svg", rain_picture);
        write_file(data / "packs/weather.json", weather_pack);
        game.packs.refresh();
        REQUIRE(game.packs.all().problems.empty());
        REQUIRE(game.players.add("Ann"));
    }

    void play_out() {
        for (game.advance(now); game.rolls.busy(); game.advance(now))
            now += 0.5;
    }
    std::vector<scene::DieInFrame> dice_for(game::Audience audience = game::Audience::everyone) const {
        std::vector<scene::DieInFrame> dice = game.scene_for({}, {audience, true}).frame.dice;
        std::ranges::sort(dice, {}, [](const scene::DieInFrame& die) { return die.piece.number; });
        return dice;
    }
    /// "-" for the theme's.
    StyleNames shown(game::Audience audience = game::Audience::everyone) const {
        StyleNames names;
        for (const scene::DieInFrame& die : dice_for(audience))
            names.push_back(die.piece.style ? die.piece.style->name : "-");
        return names;
    }
    StyleNames thrown(std::string_view formula, game::RollOptions options = {}) {
        land(game);
        const auto rolls = try_roll(game, formula, std::move(options));
        REQUIRE(rolls);
        id = rolls->back().id;
        play_out();
        return shown();
    }
    StyleNames replayed() {
        land(game);
        REQUIRE(game.rolls.replay(id));
        play_out();
        return shown();
    }
    bool comes_true(const std::function<bool()>& condition) {
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds{30};
        for (game.advance(now); !condition() && std::chrono::steady_clock::now() < deadline;
             game.advance(now))
            std::this_thread::sleep_for(std::chrono::milliseconds{5});
        return condition();
    }

    TemporaryFolder data;
    game::Game game{{.data_folder = data.path()}};
    double now = 0;
    std::int64_t id = 0;
};

} // namespace

TEST_CASE_METHOD(StyledTable,
                 "Styles: a label comes first, then a pack die's own, the preset, the player and the kind") {
    const std::string formula = "1d6[Fire damage] + 1d{weather} + 1d20 + 1d8";
    CHECK(thrown(formula) == StyleNames{"fire", "Sky", "-", "-"});
    game.styles.set_for_kind("d20", "Twenty");
    CHECK(thrown(formula, {.player = "Ann"}) == StyleNames{"fire", "Sky", "Twenty", "-"});
    CHECK(dice_for().at(2).style.colour == game.players.colour_of("Ann"));
    game.players.set_style("Ann", "Mine");
    CHECK(thrown(formula, {.player = "Ann"}) == StyleNames{"fire", "Sky", "Mine", "Mine"});
    CHECK(thrown(formula, {.player = "Ann", .style = "axe"}) == StyleNames{"fire", "Sky", "Axe", "Axe"});
    game.styles.set_for_label(" FIRE", "Halo");
    CHECK(thrown("1d6[fire] + 1d{weather}[cold]") == StyleNames{"Halo", "cold"});

    game.preferences.style = "Axe";
    CHECK(thrown("1d8") == StyleNames{"Axe"});
    CHECK(thrown("1d8", {.player = "A guest"}) == StyleNames{"-"});
}

TEST_CASE_METHOD(StyledTable,
                 "Styles: other labels differ by more than colour, but a lone one keeps its owner's look") {
    thrown("1d6[luck] + 1d6[doom] + 1d6[Luck] + 1d6[firefly]");
    const auto dice = dice_for();
    CHECK((dice.at(0).style == dice.at(2).style));
    std::set<std::tuple<scene::Material, scene::Pattern, scene::Typeface>> looks;
    for (const scene::DieInFrame& die : dice)
        looks.emplace(die.style.material, die.style.pattern, die.style.typeface);
    CHECK(looks.size() == 3);
    CHECK(dice.at(3).style.name != "fire");

    game.players.set_style("Ann", "Mine");
    CHECK(thrown("1d20[attack]", {.player = "Ann"}) == StyleNames{"Mine"});
}

TEST_CASE_METHOD(StyledTable, "Styles: the second player to choose one has it in their own colour") {
    REQUIRE(game.players.add("Bo"));
    game.players.set_style("Bo", "Mine");
    game.players.set_style("Ann", "Mine");
    thrown("1d6", {.player = "Bo"});
    CHECK((dice_for().at(0).style == *game.packs.all().style("Mine")));
    thrown("1d6", {.player = "Ann"});
    CHECK(dice_for().at(0).style.colour == game.players.colour_of("Ann"));
}

TEST_CASE_METHOD(
    StyledTable,
    "Styles: a roll keeps its look in replays and amendments, and its pictures without its pack") {
    game.players.set_style("Ann", "Mine");
    game.styles.set_for_label("holy", "Halo");
    const StyleNames first{"Mine", "Halo", "Sky"};
    REQUIRE(thrown("1d6 + 1d8[holy] + 1d{weather}", {.player = "Ann"}) == first);
    const scene::DieFaces faces = *dice_for().at(2).piece.faces;
    game.players.set_style("Ann", "Axe");
    game.styles.set_for_label("holy", "Axe");
    game.styles.set_for_label("grim", "Twenty");
    CHECK(replayed() == first);

    REQUIRE(game.rolls.amend({id, dice::Addition{*dice::parse("1d4[grim]")}}));
    play_out();
    CHECK(shown() == StyleNames{"Mine", "Halo", "Sky", "Twenty"});

    std::filesystem::remove_all(data / "packs");
    game.packs.refresh();
    CHECK(replayed().at(2) == "-");
    CHECK(dice_for().at(2).piece.faces->name == faces.name);
    const scene::Styling styling = game.styles.styling_of(*game.history.roll(id), {});
    REQUIRE(styling.pictures.size() == 1);
    CHECK(styling.pictures.begin()->second->bytes == rain_picture);
}

TEST_CASE_METHOD(StyledTable, "Styles: secret and reduced rolls show no label's or preset's style") {
    game.preferences.style = "Mine";
    game.styles.set_for_label("holy", "Halo");
    std::vector<packs::StyleChoices> announced;
    const auto subscription = game.events.subscribe(game::Audience::everyone, [&](const game::Event& event) {
        if (const auto* result = std::get_if<game::Announced>(&event); result && result->roll)
            announced.push_back(result->roll->styles);
    });
    const std::string formula = "1d6[fire] + 1d8[holy] + 1d20 + 1d4[trap] >= 5";
    const StyleNames blank{"-", "-", "-"};

    CHECK(thrown(formula, {.secret = true, .style = "Axe"}) == blank);
    CHECK(shown(game::Audience::game_master).at(2) == "Axe");
    game.preferences.disclosure = store::Disclosure::total;
    CHECK(thrown(formula, {.style = "Axe"}) == blank);
    game.preferences.disclosure = store::Disclosure::verdict;
    CHECK(thrown(formula, {.style = "Axe"}) == StyleNames(4, "Mine"));
    CHECK(replayed() == StyleNames(4, "Mine"));
    REQUIRE(announced.size() == 3);
    for (const packs::StyleChoices& choices : announced)
        CHECK((choices.preset.empty() && choices.labels.empty()));
}

TEST_CASE_METHOD(StyledTable, "Styles: dropped files appear at once, and a broken one is reported once") {
    int reports = 0;
    const auto subscription =
        game.events.subscribe(game::Audience::game_master, [&](const game::Event& event) {
            reports += std::holds_alternative<game::Problem>(event) ? 1 : 0;
        });
    write_file(data / "packs/torn.json", R"({"dice": [)");
    REQUIRE(comes_true([&] { return reports > 0; }));
    CHECK_THAT(game.notices.at(0), ContainsSubstring("torn.json"));

    write_file(data / "packs/more/coin.json", R"({"dice": [{"name": "coin", "faces": [{"value": 1}, {}]}]})");
    write_file(data / "themes/jade.json", R"({"colour": "#0a6"})");
    CHECK(comes_true([&] { return bool{dice::parse("d{coin}", game.public_context({}))}; }));
    CHECK(comes_true([&] { return game.themes.themes().find("jade") != nullptr; }));
    CHECK(reports == 1);

    std::filesystem::remove(data / "packs/torn.json");
    CHECK(comes_true([&] { return game.notices.empty(); }));
}

TEST_CASE_METHOD(
    StyledTable,
    "Styles: the editors' pack keeps what it has, and is never written over if it cannot be read") {
    REQUIRE(game.packs.save(scene::Style{.name = "Moss", .colour = scene::rgb(0x12463a)}));
    REQUIRE(game.packs.save(dice::PackDie{"coin", {{.text = "表"}, {.text = "裏"}}}, {}));
    CHECK(game.packs.all().style("moss")->colour == scene::rgb(0x12463a));
    CHECK(game.packs.dice().size() == 2);
    CHECK_FALSE(game.packs.save(scene::Style{.name = "sky"}));
    REQUIRE(game.packs.remove(scene::Style{.name = "Moss"}));
    CHECK_FALSE(game.packs.all().style("Moss"));
    CHECK(game.packs.dice().size() == 2);

    write_file(data / "packs/my-dice.json", "{ half typed");
    const Status refused = game.packs.save(scene::Style{.name = "Moss"});
    REQUIRE_FALSE(refused);
    CHECK_THAT(refused.error().message, ContainsSubstring("my-dice.json"));
    CHECK(read_file(data / "packs/my-dice.json") == "{ half typed");
}
