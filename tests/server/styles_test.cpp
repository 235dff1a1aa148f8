#include "base/json.hpp"
#include "server/routes.hpp"

using namespace diecast;
using namespace diecast::server;
using namespace diecast::testing;

TEST_CASE_METHOD(Routes, "Styles: a player chooses one at joining, keeps it, and gives it up") {
    CHECK(code(Role::play, "/api/join?name=Ann&style=nonesuch") == 400);
    CHECK(game.players.all().empty());
    const std::string joined = get(Role::play, "/api/join?name=Ann&style=FIRE").body;
    CHECK(value_in(joined, "style") == "fire");
    const std::string again = "/api/join?key=" + value_in(joined, "key");
    CHECK(get(Role::play, again).body == joined);
    CHECK(code(Role::play, "/api/join?name=Ann&style=cold") == 400);
    CHECK(game::Players{game.store, game.events}.all().at(0).style == "fire");
    get(Role::play, again + "&style=");
    CHECK(game.players.all().at(0).style.empty());
}

TEST_CASE_METHOD(Routes, "Styles: a player is offered the packs' dice and styles, with all that draws them") {
    write_file(folder / "packs/coin.json",
               R"({"styles": [{"name": "Tin", "typeface": "brush"}],
                   "dice": [{"name": "coin", "faces": [{"value": 7}, {"value": 7}]}]})");
    game.packs.refresh();
    const base::Json packs = base::parse_json(get(Role::play, "/api/packs").body);
    CHECK(packs.at("styles").at(0) == "Tin");
    CHECK(packs.at("dice").dump() == R"([{"name":"coin","sides":2}])");
    CHECK(value_in(get(Role::play, "/api/roll?formula=2d%7Bcoin%7D&key=" + join("Ann")).body, "total") ==
          "14");

    const base::Json preview = base::parse_json(get(Role::play, "/api/preview?style=tin").body);
    for (const std::size_t part : {0U, 1U})
        CHECK(code(Role::play, "/web/made/" + preview["row"]["models"][0][part].get<std::string>()) == 200);
    CHECK(code(Role::play, "/api/preview?style=nonesuch") == 404);
    CHECK(code(Role::watch, "/api/packs") == 403);
}

TEST_CASE_METHOD(Routes, "Styles: a preset that is rolled by name has its style") {
    REQUIRE(game.presets.save({.name = "Bolt", .formula = "1d10", .style = "fire"}));
    const std::int64_t id = std::stoll(value_in(control("/api/roll?preset=Bolt"), "id"));
    CHECK(game.history.roll(id)->styles.preset == "fire");
}
