#include "base/json.hpp"
#include "game/announcement.hpp"
#include "server/chat.hpp"
#include "server/routes.hpp"
#include "solids/catalogue.hpp"
#include "store/statistics.hpp"

using namespace diecast;
using namespace diecast::server;
using namespace diecast::testing;

namespace {

struct Bridged : Routes {
    Bridged() {
        access.bridges.change([](BridgeSettings& settings) {
            for (const Bridge bridge : all_bridges)
                settings.of(bridge).on = true;
        });
    }

    static base::Json axe() {
        return base::parse_json(
            R"({"source": "foundry", "player": "Ann", "label": "Axe", "formula": "2d20kh + @prof",
            "total": 19, "groups": [{"sides": 20, "label": "attack",
                                     "dice": [{"face": 16, "kept": true}, {"face": 4, "kept": false}]}]})");
    }
    static base::Json axe_with(const std::string& changes) {
        base::Json json = axe();
        json.update(base::parse_json(changes));
        return json;
    }
    Request showing(const base::Json& json, Role role = Role::bridge) const {
        Request post = request(role, "/api/show");
        post.method = "POST";
        post.body = json.dump();
        return post;
    }
    Response show(const base::Json& json, Role role = Role::bridge) { return ask(showing(json, role)); }
    Response chat(const std::string& viewer, const std::string& formula) {
        return get(Role::bridge, "/api/roll?source=twitch&player=" + viewer + "&formula=" + formula);
    }
    std::size_t stored() { return store::history(game.store).size(); }
    std::vector<std::string> faces() const {
        std::vector<std::string> labels;
        for (const scene::DieInFrame& die : game.table.frame({}).dice)
            labels.push_back(die.piece.marks.dropped ? "(" + die.piece.label + ")" : die.piece.label);
        std::ranges::sort(labels);
        return labels;
    }
};

std::string header_in(const Response& response, const std::string& name) {
    const auto found = std::ranges::find(response.headers, name, &std::pair<std::string, std::string>::first);
    return found == response.headers.end() ? "" : found->second;
}

} // namespace

TEST_CASE_METHOD(Bridged, "A shown roll lands on its faces, with its total, and is marked with its source") {
    game.views.pages_move = true;
    const Response reply = show(axe());
    REQUIRE(reply.code == Code::ok);
    CHECK(value_in(reply.body, "source") == "foundry");
    CHECK(value_in(reply.body, "total") == "19");
    CHECK(value_in(reply.body, "formula") == "2d20kh + @prof");
    CHECK(faces() == std::vector<std::string>{"(4)", "16"});

    const table::Captions captions = game.table.captions({});
    CHECK(captions.card->total == "19");
    CHECK(captions.card->remark == "From Foundry");
    CHECK(captions.tags.at(0).summary.label == "Axe · Foundry");
    CHECK(game::written_result(*game.history.roll(1), false) ==
          "Ann: Axe: 2d20kh + @prof -> 19 (from Foundry)");
    CHECK(value_in(get(Role::watch, "/api/history").body, "source") == "foundry");
    CHECK(store::history(game.store, {.search = "foundry"}).size() == 1);
    CHECK(access.bridges.status(Bridge::foundry).heard == "Ann: Axe");
}

TEST_CASE_METHOD(Bridged, "A shown roll is never judged, amended, verified or plotted") {
    REQUIRE(game.verified.begin());
    const std::string log = game.verified.log();
    const Response reply = show(axe_with(
        R"({"formula": "1d20>=5", "total": -3.5, "groups": [{"sides": 20, "dice": [{"face": 20}]}]})"));
    CHECK(value_in(reply.body, "total") == "-3.5");
    CHECK(value_in(reply.body, "number") == "0");
    CHECK_FALSE(has(reply.body, "critical"));
    CHECK_FALSE(has(reply.body, "check"));
    CHECK(game.verified.log() == log);
    CHECK(store::tallies(game.store, {}).empty());
    for (const char* change : {"reroll=0", "add=2", "scale=half"})
        CHECK(has(control(std::string{"/api/amend?id=1&"} + change), "came from Foundry"));
    CHECK(value_in(show(axe_with(R"({"critical": "success"})")).body, "critical") == "success");
    CHECK(game.table.captions({}).card->remark == "Critical  ·  From Foundry");
}

TEST_CASE_METHOD(Bridged, "A die that has no solid is a disc, and no number of dice loses the roll") {
    game.views.pages_move = true;
    REQUIRE(show(axe_with(R"({"groups": [{"sides": 137, "dice": [{"face": 137}]}, {"dice": [{"face": -4}]},
        {"sides": "coin", "dice": [{"face": 0}]}, {"sides": "F", "dice": [{"face": 1}]},
        {"sides": "d100", "dice": [{"face": "42"}]}]})"))
                .code == Code::ok);
    CHECK(faces() == std::vector<std::string>{"+", "-4", "0", "137", "2", "40"});
    const auto is_disc = [](const scene::DieInFrame& die) { return &die.piece.solid() == &solids::disc(); };
    CHECK(std::ranges::count_if(game.table.frame({}).dice, is_disc) == 3);

    base::Json many = axe();
    many["groups"][0]["dice"] = std::vector<base::Json>(3000, base::Json{{"face", 7}});
    many["label"] = std::string(500, 'x');
    CHECK(show(many).code == Code::ok);
    CHECK(show(axe_with(R"({"groups": []})")).code == Code::ok);
    CHECK(stored() == 3);
}

TEST_CASE_METHOD(Bridged, "A faulty roll is refused with its cause, and nothing is shown") {
    const auto [changes, cause] = GENERATE(Catch::Generators::table<std::string, std::string>({
        {R"({"groups": [{"sides": 20, "dice": [{"face": 21}]}]})", "A d20 has no face 21."},
        {R"({"groups": [{"sides": 6, "dice": [{"face": 0}]}]})", "A d6 has no face 0."},
        {R"({"groups": [{"sides": "F", "dice": [{"face": 2}]}]})", "A dF has no face 2."},
        {R"({"groups": [{"sides": 6, "dice": [{"face": 2.5}]}]})", "whole number"},
        {R"({"groups": [{"sides": 0, "dice": [{"face": 0}]}]})", "'sides'"},
        {R"({"groups": [{"sides": 6, "dice": [{"face": 1, "kept": "perhaps"}]}]})", "'kept'"},
        {R"({"groups": [{"sides": 6, "dice": [{"face": 1, "hidden": true}]}]})", "secret"},
        {R"({"groups": [{"sides": 6, "dice": [3]}]})", "must be an object"},
        {R"({"groups": [{"sides": 6}]})", "'dice'"},
        {R"({"groups": {"sides": 6}})", "'groups'"},
        {R"({"total": "lots"})", "'total'"},
        {R"({"total": 1e300})", "'total'"},
        {R"({"critical": true})", "'critical'"},
        {R"({"whisper": 1})", "secrecy"},
        {R"({"blind": true})", "secrecy"},
        {R"({"secret": true})", "out of sight"},
        {R"({"formula": "/gmroll 1d20"})", "out of sight"},
    }));
    CAPTURE(changes);
    const Response reply = show(axe_with(changes));
    CHECK(reply.code != Code::ok);
    CHECK_THAT(reply.body, ContainsSubstring(cause));
    CHECK_THAT(access.bridges.status(Bridge::foundry).heard, ContainsSubstring(cause));
    CHECK(stored() == 0);
}

TEST_CASE_METHOD(Bridged, "Groups that are nested very deep are refused") {
    Request deep = showing({});
    deep.body = R"({"total": 1, "groups": )" + std::string(30'000, '[') + std::string(30'000, ']') + "}";
    CHECK(ask(deep).code == Code::bad_request);
}

TEST_CASE_METHOD(Bridged, "A message that is sent again shows once, for each source") {
    const base::Json message = axe_with(R"({"request_id": "message-17", "wait": false})");
    const auto first = begin(showing(message));
    REQUIRE(first->has_value());
    CHECK(show(message).body == (*first)->body);
    CHECK(stored() == 1);
    show(axe_with(R"({"request_id": "message-17", "source": "roll20"})"));
    CHECK(stored() == 2);
}

TEST_CASE_METHOD(Routes, "Every bridge is off at first, but the control token needs none") {
    for (const Bridge bridge : all_bridges) {
        const std::string source = "?source=" + std::string{name_of(bridge)};
        for (const char* path : {"/api/roll", "/api/show", "/api/bridge"})
            CHECK(has(get(Role::bridge, path + source).body, "is off"));
    }
    const std::string target = "/api/show?source=foundry&total=3&groups=[]";
    CHECK(code(Role::control, target) == 200);
    CHECK(code(Role::play, target) == 403);
    CHECK(code(Role::watch, target) == 403);
}

TEST_CASE_METHOD(Bridged, "Only an allowed site may call, for its own bridge and with the bridge token") {
    const auto from = [&](const std::string& origin, Request request) {
        request.origin = origin;
        return ask(request);
    };
    const std::string game_site = "http://localhost:30000";
    const Response allowed = from(game_site, showing(axe()));
    CHECK(allowed.code == Code::ok);
    CHECK(header_in(allowed, "Access-Control-Allow-Origin") == game_site);
    const Request preflight{.method = "OPTIONS", .target = "/api/show", .host = "localhost"};
    CHECK(header_in(from(game_site, preflight), "Access-Control-Allow-Private-Network") == "true");

    for (const char* origin : {"http://localhost:30001", "https://example.org", "null", ""}) {
        CHECK(from(origin, showing(axe())).code == Code::forbidden);
        CHECK(header_in(from(origin, preflight), "Access-Control-Allow-Origin").empty());
    }
    CHECK(from(game_site, showing(axe(), Role::control)).code == Code::forbidden);
    CHECK(from(game_site, showing(axe_with(R"({"source": "roll20"})"))).code == Code::forbidden);
    CHECK(from(game_site, request(Role::control, "/api/history")).code == Code::forbidden);
    CHECK(stored() == 1);
}

TEST_CASE_METHOD(Bridged, "The bridge token rolls in the open under any name, and reads nothing hidden") {
    REQUIRE(game.presets.save({.name = "Ogre", .formula = "1d1 + 77"}));
    REQUIRE(game.presets.save({.name = "Trap", .formula = "1d20|secret"}));
    REQUIRE(game.numbers.set("plot = 55"));
    const std::string key = "/api/roll?source=streamdeck&";
    CHECK(value_in(get(Role::bridge, key + "formula=1d6&player=Bo").body, "player") == "Bo");
    for (const char* asked : {"formula=1d6|secret", "formula=1d6&secret=true", "formula=1d6&show=false",
                              "formula=1d6&channel=gm", "preset=Trap", "formula=1d6&from=Plans"})
        CHECK(code(Role::bridge, key + asked) == 403);
    CHECK(code(Role::bridge, key + "formula=1d6+plot") == 400);
    CHECK(code(Role::bridge, "/api/roll?source=foundry&preset=Ogre") == 403);
    CHECK(code(Role::bridge, "/api/show?source=twitch&total=1&groups=[]") == 403);
    CHECK(code(Role::bridge, "/api/show?source=chat&total=1&groups=[]") == 400);
    for (const char* path : {"/api/history", "/api/presets", "/api/amend?id=1&add=1", "/api/bridges",
                             "/api/join?name=X", "/api/clear", "/events", "/api/verified/end"})
        CHECK(code(Role::bridge, path) == 403);

    game.preferences.disclosure = store::Disclosure::total;
    for (int time = 0; time < 2; ++time) {
        const std::string reply = get(Role::bridge, key + "preset=Ogre&request_id=7").body;
        CHECK(value_in(reply, "total") == "78");
        CHECK_FALSE(has(reply, "77"));
    }
    game.preferences.secret = true;
    CHECK(code(Role::bridge, key + "preset=Ogre") == 403);
    REQUIRE(game.presets.save({.name = "Bite", .formula = "1d20 + 4", .player = "Goblins"}));
    CHECK(code(Role::bridge, key + "preset=Bite") == 403);
    CHECK(code(Role::bridge, key + "formula=1d6&player=Bo") == 200);
    CHECK(stored() == 3);
}

TEST_CASE("Chat's text is rolled only if it is a plain formula") {
    for (const auto& [typed, formula] : {std::pair{"", "d20"},
                                         {"20", "d20"},
                                         {"1-100", "d100"},
                                         {"+ 5", "d20+5"},
                                         {" 2D6 + 1 ", "2d6+1"},
                                         {"4d6dl1", "4d6dl1"},
                                         {"20 ADV", "d20 adv"},
                                         {"4dF", "4df"}})
        CHECK(chat_formula(typed, 6)->text() == formula);
    for (const char* typed :
         {"rude",    "1d20 rude", "1d20 # rude", "1d20[rude]", "/r 1d20 rude", "1d20|text(rude)",
          "d{rude}", "1d20; 1d6", "6#1d6",       "7d6",        "4d100",        "(1d6)d6",
          "5+5",     "5-10",      "[[rude]]",    "d20kkk",     "d6 ss",        "d1e",
          "d2!",     "6d20rr<20"}) {
        CAPTURE(typed);
        const Result<dice::Formula> formula = chat_formula(typed, 6);
        REQUIRE_FALSE(formula);
        CHECK_FALSE(has(formula.error().message, "rude"));
    }
}

TEST_CASE("Each viewer has a cooldown, and so has the whole chat") {
    ChatCooldowns cooldowns;
    const ChatSettings settings{.viewer_seconds = 30, .chat_seconds = 5};
    CHECK(cooldowns.begin("Ann", settings, 100));
    CHECK_FALSE(cooldowns.begin("Bo", settings, 104));
    CHECK_FALSE(cooldowns.begin("ANN", settings, 129));
    CHECK(cooldowns.begin("Bo", settings, 105));
    CHECK(cooldowns.begin("Ann", settings, 130));
}

TEST_CASE_METHOD(Bridged, "Viewers' dice never take the players' dice, card, list or name") {
    access.bridges.change(
        [](BridgeSettings& settings) { settings.chat = {.viewer_seconds = 0, .chat_seconds = 0}; });
    const std::string key = join("Ann");
    get(Role::play, "/api/roll?formula=3d6&key=" + key);
    const table::Captions before = game.table.captions({});
    int announced = 0;
    const game::Subscription counting =
        game.events.subscribe(game::Audience::everyone, [&](const game::Event& event) {
            announced += std::holds_alternative<game::Announced>(event) ? 1 : 0;
        });

    CHECK(value_in(chat("Ann", "").body, "player") == "Ann (viewer)");
    for (int viewer = 0; viewer < 40; ++viewer) {
        REQUIRE(chat("v" + std::to_string(viewer), "6d6").code == Code::ok);
        REQUIRE(game.table.frame({}).dice.size() <= 3 + 20);
    }
    const table::Captions after = game.table.captions({});
    CHECK(after.card->total == before.card->total);
    CHECK(after.list == before.list);
    CHECK(after.tags.front().summary.name == "Ann");
    CHECK(after.tags.back().summary.label == "chat · 6d6");
    CHECK(announced == 0);
    CHECK_FALSE(has(get(Role::watch, "/api/history").body, "chat"));
    CHECK(has(control("/api/history"), "v39"));
    CHECK(game.rolls.landed(game::Audience::everyone)->id == 1);
    CHECK(store::history(game.store, {.without_chat = true}).size() == 1);

    CHECK(code(Role::play, "/api/roll?formula=1d6&key=" + key) == 200);
    CHECK(game.table.frame({}).dice.size() == 1);
}

TEST_CASE_METHOD(Bridged, "A bridge is connected until it has been silent for long") {
    access.bridges.change([](BridgeSettings& settings) { settings.chat.channel = "table"; });
    CHECK(value_in(get(Role::bridge, "/api/bridge?source=twitch&problem=No+chat").body, "channel") ==
          "table");
    const BridgeStatus& status = access.bridges.status(Bridge::twitch);
    CHECK(status.problem == "No chat");
    access.bridges.advance(60);
    CHECK(status.connected);
    access.bridges.advance(access.bridges.next_change().value_or(0));
    CHECK(status == BridgeStatus{});
    CHECK(Bridges{game.store}.settings() == access.bridges.settings());
}

TEST_CASE("Sites and channels are taken as people paste them") {
    using Origins = std::vector<std::string>;
    CHECK(*origins_in(" HTTPS://Club.Forge-VTT.com/game?x, 192.168.1.5:30000/join  dice.example.org null") ==
          Origins{"https://club.forge-vtt.com", "http://192.168.1.5:30000", "https://dice.example.org",
                  "null"});
    for (const char* typed : {"*", "ftp://example.org", "https://", "https://a@b.org"})
        CHECK_FALSE(origins_in(typed));
    for (const char* typed :
         {"My_Table", " #my_table", "@my_table", "https://www.twitch.tv/popout/my_table/chat?popout="})
        CHECK(*channel_in(typed) == "my_table");
    CHECK_FALSE(channel_in("my table"));
    CHECK_FALSE(bridge_option("fundry"));
    CHECK_FALSE(bridge_option("roll20=x"));
}
