// Varied rolls, rolls that are thrown together, presets' owners, and what everyone is told of a monster's
// roll.
#include "base/json.hpp"
#include "diecast/dice/pack.hpp"
#include "discord/message.hpp"
#include "game/announcement.hpp"
#include "notebook/written_results.hpp"
#include "server/routes.hpp"
#include "store/disclosure.hpp"
#include "store/history_export.hpp"
#include "store/preset_files.hpp"
#include "store/statistics.hpp"
#include "support/rolled.hpp"
#include "verify/check.hpp"

using namespace diecast;
using namespace diecast::testing;
using server::Role;
using store::Disclosure;

namespace {

struct Fight : Routes {
    base::Json post(const std::string& target, const base::Json& fields, Role role = Role::control) {
        server::Request asked = request(role, target);
        asked.method = "POST";
        asked.body = fields.dump();
        return base::parse_json(ask(asked).body);
    }
    base::Json roll(const base::Json& fields, Role role = Role::control) {
        return post("/api/roll", fields, role);
    }
    base::Json public_history() { return base::parse_json(get(Role::watch, "/api/history").body); }
    store::Selection public_rolls() const {
        return game.history.selection(game::Audience::everyone, std::nullopt);
    }
    std::int64_t public_throws() {
        std::int64_t throws = 0;
        for (const store::Tally& tally : store::tallies(game.store, public_rolls()))
            throws += tally.throws();
        return throws;
    }
};

/// Gathers all the text that is given to everyone.
struct WatchedFight : Fight {
    std::string heard;
    game::Subscription subscription =
        game.events.subscribe(game::Audience::everyone, [this](const game::Event& event) {
            const auto* announced = std::get_if<game::Announced>(&event);
            if (announced == nullptr || !announced->roll)
                return;
            const game::Roll& told = *announced->roll;
            for (const bool verbose : {false, true})
                heard += game::written_result(told, verbose) + '\n' + discord::line_for(told, verbose) + '\n';
            heard += game::spoken_result(told) + '\n' +
                     notebook::log_line("", told.outcome, told.info.player, told.info.label) + '\n';
        });

    std::string all_told() {
        std::string text = heard + get(Role::watch, "/api/history").body;
        for (const auto& messages : {feed.take_messages(), feed.greeting()}) {
            for (const std::string& message : messages) {
                // Coordinates and packed tracks could hold any digits.
                base::Json json = base::parse_json(message);
                for (const char* drawing : {"look", "tray", "table", "row", "flight", "age", "overlay"})
                    json.erase(drawing);
                text += json.dump();
            }
        }
        using enum store::HistoryFormat;
        for (const auto format : {csv, json, markdown, lines}) {
            store::export_history(game.store, public_rolls(), format, [&](std::string_view piece) {
                text += piece;
                return true;
            });
        }
        return text;
    }
};

} // namespace

TEST_CASE("A formula or a preset is rolled with advantage, or as a critical hit") {
    Fight fight;
    REQUIRE(fight.game.presets.save(
        {.name = "Axe", .formula = "1d20+5 # Hit; 1d12+3 # Damage", .player = "Ann"}));
    CHECK(fight.roll({{"formula", "1d20+5"}, {"advantage", -1}}).at("formula") == "2d20kl1+5");
    CHECK(value_in(fight.control("/api/roll?formula=1d8+2&critical=true"), "formula") == "2d8+2");
    CHECK(fight.code(Role::control, "/api/roll?formula=1d20&advantage=2") == 400);
    CHECK(fight.code(Role::control, "/api/roll?formula=8d6&advantage=1") == 400);

    const base::Json rolls =
        fight.roll({{"preset", "axe"}, {"advantage", 1}, {"critical", true}}).at("rolls");
    CHECK(rolls.at(0).at("formula") == "2d20kh1+5 # Hit");
    CHECK(rolls.at(1).at("formula") == "2d12+3 # Damage");
    CHECK(rolls.at(1).at("label") == "Axe · Damage");
    CHECK(rolls.at(1).at("player") == "Ann");
    CHECK(store::history(fight.game.store, {.search = "axe ann"}).size() == 2);
}

TEST_CASE("Two owners may each have a preset of one name") {
    Fight fight;
    REQUIRE(fight.game.presets.save({.name = "Attack", .formula = "1", .player = "Ann"}));
    REQUIRE(fight.game.presets.save({.name = "Attack", .formula = "2", .player = "Goblins"}));
    CHECK(!fight.game.presets.save({.name = "attack", .formula = "3", .player = "ann"}));
    CHECK(fight.code(Role::control, "/api/roll?preset=Attack") == 400);
    const base::Json goblins = fight.roll({{"preset", "Attack"}, {"player", "goblins"}});
    CHECK(goblins.at("total") == 2);
    CHECK(goblins.at("player") == "Goblins");
    REQUIRE(fight.game.presets.save({.name = "Attack", .formula = "3"}));
    CHECK(fight.roll({{"preset", "Attack"}}).at("total") == 3);

    const store::PresetList stored = store::presets(fight.game.store);
    for (const std::string& file :
         {store::presets_as_lines(stored), store::presets_as_json(stored), fight.control("/api/presets")}) {
        const auto read = store::presets_from_text(file, dice::Rules::standard);
        REQUIRE(read);
        CHECK(
            std::ranges::equal(read->presets, std::array{"Ann", "Goblins", ""}, {}, &store::Preset::player));
    }
}

TEST_CASE("Rolls that are thrown together are made once, all or none, and are secret together") {
    Fight fight;
    const base::Json asked{{"formula", "1d20 # Axe; 2#1d6 # Damage"}, {"request_id", "a"}};
    const base::Json first = fight.roll(asked);
    CHECK(first.at("rolls").size() == 3);
    CHECK(first.at("label") == "Axe");
    CHECK(fight.roll(asked) == first);
    CHECK(fight.post("/api/amend", {{"id", 3}, {"scale", "half"}}).at("label") == "Damage");

    CHECK(fight.roll({{"formula", "1d20; 1/(1d1-1)"}}).contains("error"));
    CHECK(fight.post("/api/check", {{"formula", "1d20; 1d6 5"}}).at("place").at(0) == 10);
    CHECK(fight.post("/api/check", {{"formula", "1d20; 1d6|secret"}}).at("secret") == true);
    CHECK(fight.roll({{"formula", "1d20; 1d6|secret"}}).at("secret") == true);
    const std::string key = fight.join("Bo");
    for (const char* formula : {"1d20; 1d6|secret", "600d6; 600d6", "600d6; (600*1d1)d6"})
        CHECK(fight.roll({{"formula", formula}, {"key", key}}, Role::play).contains("error"));
    CHECK(fight.public_history().size() == 4);
}

TEST_CASE("A verified game numbers each of the rolls that are thrown together, and shows them whole") {
    Fight fight;
    fight.game.preferences.disclosure = Disclosure::verdict;
    REQUIRE(fight.game.verified.begin());
    CHECK(fight.roll({{"formula", "1d20+4; 1d6"}}).at("rolls").at(1).at("number") == 2);
    CHECK_THAT(fight.game.table.card(game::Audience::everyone)->remark, ContainsSubstring("Shown whole"));
    CHECK_THAT(fight.roll({{"formula", "1d20; 1/(1d1-1)"}}).at("error").get<std::string>(),
               ContainsSubstring("roll 3 was thrown with it"));
    CHECK(fight.public_history().size() == 2);
    CHECK(fight.public_history().at(1).at("formula") == "1d20+4");
    REQUIRE(fight.game.verified.end());
    CHECK(!fight.game.verified.seal().empty());
    CHECK(verify::check(fight.game.verified.log())->sound());
}

TEST_CASE("A monster's bonus and target number reach no public route") {
    WatchedFight fight;
    const Disclosure disclosure = fight.game.preferences.disclosure =
        GENERATE(Disclosure::total, Disclosure::verdict);
    REQUIRE(fight.game.presets.save({.name = "Scimitar +73519",
                                     .formula = "1d20 + 73519[str 73519] >= 64827 # AC 64827; 1d1!i + 73519",
                                     .player = "Goblins"}));
    const base::Json whole = fight.roll({{"preset", "Scimitar +73519"}});
    CHECK(whole.at("check").at("difficulty") == 64827);
    fight.roll({{"formula", "/r 1d20+73519 vs 64827"}});
    fight.roll({{"formula", "3d99999>=64827"}, {"show", false}});
    // A roll keeps the choice that it was made under.
    fight.game.preferences.disclosure = Disclosure::everything;
    REQUIRE(fight.post("/api/amend", {{"id", 1}, {"add", "+58213"}}).contains("total"));
    REQUIRE(fight.game.rolls.replay(1));
    fight.game.advance(fight.now += 10);
    CHECK(fight.game.rolls.landed(game::Audience::everyone) == nullptr);
    const std::string key = fight.join("Goblins");
    CHECK(fight.post("/api/amend", {{"id", 2}, {"add", "1"}, {"key", key}}, Role::play).contains("error"));

    const std::string told = fight.all_told();
    CHECK_THAT(told, ContainsSubstring("Goblins: Scimitar · AC: ") && ContainsSubstring("success"));
    for (const char* hidden : {"73519", "64827", "58213", "Better than", "possible roll", "arning"})
        CHECK_THAT(told, !ContainsSubstring(hidden));
    CHECK_THAT(told, !ContainsSubstring("1d20"));
    store::Selection search = fight.public_rolls();
    search.search = "73519";
    CHECK(store::history(fight.game.store, search).empty());
    search.search = "scimitar";
    CHECK(store::history(fight.game.store, search).size() == 3);

    const base::Json attack = fight.public_history().back();
    CHECK(attack.at("check") == base::Json{{"success", true}});
    CHECK(attack.contains("total") == (disclosure == Disclosure::total));
    CHECK(attack.contains("groups") == (disclosure == Disclosure::verdict));
    CHECK((told.find(whole.at("brief").get<std::string>()) != std::string::npos) ==
          (disclosure == Disclosure::total));
    CHECK(fight.public_throws() == (disclosure == Disclosure::total ? 0 : 2));

    fight.game.preferences.disclosure = disclosure;
    const base::Json secret = fight.roll({{"formula", "1d20 + 2 >= 64827"}, {"secret", true}});
    REQUIRE(fight.game.rolls.reveal(secret.at("id").get<std::int64_t>()));
    fight.game.advance(fight.now += 10);
    CHECK_THAT(fight.heard, !ContainsSubstring("64827"));
    CHECK(fight.public_history().front().at("check") == base::Json{{"success", false}});
    CHECK(fight.public_throws() == (disclosure == Disclosure::total ? 0 : 3));
}

TEST_CASE("A phone's rolls are whole, but its name does not uncover the game master's") {
    Fight fight;
    fight.game.preferences.disclosure = Disclosure::verdict;
    const std::string key = fight.join("Bo");
    fight.roll({{"formula", "1d20+1"}, {"key", key}}, Role::play);
    fight.roll({{"formula", "1d20+2"}, {"player", "bo"}});
    fight.roll({{"formula", "1d20+3"}});
    const base::Json rolls = fight.public_history();
    CHECK(rolls.at(0).at("disclosure") == "verdict");
    CHECK(rolls.at(1).at("disclosure") == "verdict");
    CHECK(rolls.at(2).at("formula") == "1d20+1");
}

TEST_CASE("Of a game's roll, everyone is told only what was chosen") {
    WatchedFight fight;
    const Disclosure disclosure = fight.game.preferences.disclosure =
        GENERATE(Disclosure::total, Disclosure::verdict);
    const base::Json pool = fight.roll({{"formula", "yearzero(9, skill=3, gear=2)"}});
    fight.roll({{"formula", "duality(73519, 64827)"}});
    fight.roll({{"formula", "attack(73519, 1d1 + 58213, 64827)"}});
    fight.roll({{"formula", "volley(4, 1, 1)"}});
    fight.roll({{"formula", "ironsworn(1)"}, {"secret", true}});

    const std::string told = fight.all_told();
    for (const char* hidden :
         {"64827", "5821", "Year Zero", "yearzero", "Daggerheart", "Gear", "Malachite", "damage", "wound",
          "Push", "glows", "tallies", "ronsworn", "Strong hit", "Weak hit", "atural"})
        CHECK_THAT(told, !ContainsSubstring(hidden));
    const base::Json seen = fight.public_history().back();
    CHECK(seen.at("verdict") == pool.at("verdict"));
    CHECK(seen.contains("total") == (disclosure == Disclosure::total));
    CHECK(seen.contains("groups") == (disclosure == Disclosure::verdict));
}

TEST_CASE("A reduced verdict's tone tells no face, and dice without values tell theirs as the total") {
    store::RollInfo info{.disclosure = GENERATE(Disclosure::total, Disclosure::verdict)};
    dice::Outcome miss = rolled("attack(5, 1d8, 15)", {1});
    store::reduce(miss, info);
    CHECK(miss.verdict == rolled("attack(5, 1d8, 15)", {2}).verdict);
    CHECK(miss.critical == dice::Critical::none);

    const auto pack = dice::pack_from_json(
        R"({"version": 1, "dice": [{"name": "location", "faces": [{"text": "Head"}, {"text": "Left arm"}]}]})");
    dice::FixedFaces faces{{2}};
    dice::Outcome hit =
        *dice::roll(*dice::parse("1d{location}", {.packs = {std::make_shared<dice::Pack>(*pack)}}), faces);
    store::reduce(hit, info);
    CHECK(store::result_in_words(hit) == (info.disclosure == Disclosure::total ? "Left arm" : "hidden"));
}

TEST_CASE("A player pushes their own roll once, also in a verified game") {
    Fight fight;
    const std::string key = fight.join("Ann");
    const std::string other = fight.join("Bo");
    REQUIRE(fight.game.verified.begin());
    const base::Json first = fight.roll({{"formula", "yearzero(20, skill=20)"}, {"key", key}}, Role::play);
    const auto push = [&](const base::Json& roll, const std::string& by) {
        return fight.post("/api/amend", {{"id", roll.at("id")}, {"action", "push"}, {"key", by}}, Role::play);
    };
    CHECK(push(first, other).contains("error"));
    const base::Json pushed = push(first, key);
    CHECK(pushed.at("amendment") == "Push");
    CHECK(pushed.at("number") == 2);
    CHECK(pushed.at("tallies").contains("harm"));
    CHECK(push(pushed, key).contains("error"));
    CHECK(push(first, key).contains("error"));
    REQUIRE(fight.game.verified.end());
    CHECK(verify::check(fight.game.verified.log())->sound());
}

TEST_CASE("A player's limit on dice holds for a game's later waves") {
    Fight fight;
    const std::string key = fight.join("Ann");
    CHECK(fight.code(Role::play, "/api/roll?formula=volley(600,1,1)&key=" + key) == 413);
    CHECK(fight.code(Role::control, "/api/roll?show=false&formula=volley(600,1,1)") == 200);
}

TEST_CASE("Phones are told of the chosen game, and of the chance of each verdict") {
    Fight fight;
    CHECK(base::parse_json(fight.feed.greeting().front()).at("game").is_null());
    fight.feed.take_messages();
    fight.game.games.choose("call-of-cthulhu");
    const base::Json game = base::parse_json(fight.feed.take_messages().at(0)).at("game");
    CHECK(game == base::parse_json(fight.feed.greeting().front()).at("game"));
    CHECK(game.at("rolls").at(0).at("inputs").at(1).at("choices").size() == 5);
    CHECK(game.at("presets").at(0).at("formula") == "coc(50)");

    const base::Json odds = fight.post("/api/odds", {{"formula", "coc(60)"}}, Role::watch);
    CHECK(std::abs(odds.at("verdicts").at("regular").get<double>() - 0.3) < 1e-9);
    CHECK(odds.at("verdict_details").at(0).at("text") == "Critical success");
}
