#include "base/url.hpp"
#include "server/routes.hpp"

using namespace diecast;
using namespace diecast::server;
using namespace diecast::testing;

TEST_CASE_METHOD(Routes, "A formula is read as it was typed into an address") {
    for (const std::string typed : {"2d1+3", "2d1%2B3", "2d1+%2b+3", "2d1%20+%203", "2d1+*+2.5"})
        CHECK(value_in(control("/api/roll?formula=" + typed), "total") == "5");
    CHECK(value_in(control("/api/roll?formula=d%&label=Hit+points"), "label") == "Hit points");
    CHECK(value_in(control("/api/roll?formula=8d6|avg"), "total") == "28");
    CHECK(value_in(control("/api/odds?formula=1d6+1"), "mean") == "4.5");
    CHECK(has(control("/api/roll?formula=2%231d6"), R"("rolls":[{"id")"));
    REQUIRE(game.presets.save({.name = "Sword +1", .formula = "1d1 + 1"}));
    CHECK(value_in(control("/api/roll?preset=sword%20+1"), "label") == "Sword +1");
}

TEST_CASE_METHOD(Routes, "Bad requests are refused with a reason, and roll nothing") {
    for (const std::string query :
         {"", "formula=1d6*", "formula=1/0", "formula=1d6&rules=chess", "formula=1d6&secret=maybe",
          "formula=1d6&preset=Axe", "formula=1d6&channel=nowhere"}) {
        const Response response = get(Role::control, "/api/roll?" + query);
        CHECK(response.code == Code::bad_request);
        CHECK(response.body.starts_with(R"({"error":")"));
    }
    CHECK(code(Role::control, "/api/roll?preset=Axe") == 404);
    CHECK(code(Role::control, "/api/roll?formula=501%231d6") == 413);
    CHECK(code(Role::control, "/api/history?limit=-1") == 400);
    CHECK(code(Role::control, "/web/../../etc/passwd") == 404);
    Request post = request(Role::control, "/api/roll?formula=1d6");
    post.method = "HEAD";
    CHECK(ask(post).code == Code::bad_request);
    post.method = "POST";
    for (const std::string& body :
         {std::string{"[1]"}, std::string{R"({"label":{}})"}, std::string(60'000, '[')}) {
        post.body = body;
        CHECK(ask(post).code == Code::bad_request);
    }
    CHECK(store::history(game.store).empty());
    post.body = R"({"formula": "3d1+1", "show": false})";
    CHECK(value_in(ask(post).body, "total") == "4");
}

TEST_CASE_METHOD(Routes, "Each token opens only its own routes") {
    for (const std::string path :
         {"/api/roll", "/api/history", "/events", "/overlay", "/play", "/web/made/x"})
        CHECK(ask({.target = path + "?token=", .host = "localhost"}).code == Code::unauthorised);
    for (const std::string path : {"/api/roll?formula=1d6", "/api/join?name=Ann", "/play"})
        CHECK(code(Role::watch, path) == 403);
    for (const std::string path :
         {"/api/clear", "/api/presets", "/api/verified/begin", "/api/verified/end"}) {
        CHECK(code(Role::play, path) == 403);
        CHECK(code(Role::control, path) == 200);
    }
    const Request old = request(Role::watch, "/overlay");
    CHECK(ask(old).headers.at(0).second.starts_with("default-src 'self'"));
    access.tokens.renew(Role::watch);
    CHECK(ask(old).code == Code::unauthorised);
}

TEST_CASE_METHOD(Routes, "A player rolls in the open, under their own name, and within bounds") {
    REQUIRE(game.numbers.set("trap=17"));
    const std::string roll = "/api/roll?key=" + join("Ann") + "&formula=";
    CHECK(value_in(get(Role::play, roll + "1d6").body, "player") == "Ann");
    for (const std::string more : {"secret=true", "show=false", "announce=0", "player=Bob", "preset=Axe",
                                   "from=a.md", "faces=6", "seed=1", "channel=all", "key=wrong"})
        CHECK(code(Role::play, (roll + "1d6&").append(more)) == 403);
    for (const std::string name :
         {"ann", "A%E2%80%8Bnn.", "%D0%90nn", "G%CE%9C", "Game%20Master", "%20", "%E2%A0%80"})
        CHECK(code(Role::play, "/api/join?name=" + name) == 400);
    CHECK(code(Role::play, roll + "trap") == 400);
    CHECK(code(Role::watch, "/api/odds?formula=trap") == 400);
    CHECK(value_in(control("/api/roll?formula=trap"), "total") == "17");
    CHECK(code(Role::play, roll + "1000d6") == 200);
    CHECK(code(Role::play, roll + "(1001d1)d6") == 413);

    for (int i = 0; i < 20; ++i)
        begin(request(Role::play, roll + "1d6"));
    CHECK(begin(request(Role::play, roll + "1d6"))->value().code == Code::too_many);
    CHECK(code(Role::play, "/api/roll?formula=1d6&key=" + join("Bob")) == 200);
    const std::string key = game.players.named("Ann")->key;
    game.players.remove("Ann");
    CHECK(code(Role::play, "/api/join?name=Ann&key=" + key) == 403);
    CHECK(value_in(get(Role::play, "/api/join?key=" + key).body, "removed") == "true");
    CHECK(game::Players{game.store, game.events}.all().at(0).name == "Bob");
}

TEST_CASE_METHOD(Routes, "A player's roll never passes the limit of dice, however its first dice fall") {
    const std::string roll = "/api/roll?key=" + join("Ann") + "&formula=";
    const auto code_a_minute_later = [&](const std::string& formula) {
        now += 60;
        return code(Role::play, roll + formula);
    };
    CHECK(code_a_minute_later("(1d1*999)d1") == 200);
    CHECK(code_a_minute_later("(1d1*1000)d1") == 413);
    CHECK(code_a_minute_later("2%23501d1") == 413);
    for (int i = 0; i < 40; ++i)
        code_a_minute_later("(floor(1d2/2)*99000)d6");
    CHECK(std::ranges::max(store::history(game.store), {}, &store::Entry::total).total == 999);

    REQUIRE(game.verified.begin());
    CHECK(code_a_minute_later("1001d6") == 413);
    CHECK(game.verified.phase() == game::VerifiedGame::Phase::open);
    CHECK(code_a_minute_later("(1d1*1000)d1") == 413);
    CHECK(code(Role::control, "/api/roll?formula=1001d1") == 200);
}

TEST_CASE_METHOD(Routes, "A request that mentions secrecy is secret or refused, and never public") {
    const std::string key = "&key=" + join("Ann");
    for (const std::string query :
         {"1d6&Secret=true", "1d6&SECRET", "1d6&secret=", "1d6&%20secret%20=Yes", "1d6&secret=1&secret=0",
          "1d6&Channel=gm", "1d6|secret", "1d6|secret&secret=false", "/gmroll%201d6", "/gmroll+1d6"}) {
        CAPTURE(query);
        CHECK(value_in(control("/api/roll?formula=" + query), "secret") == "true");
        CHECK(code(Role::play, ("/api/roll?formula=" + query).append(key)) == 403);
    }
    for (const std::string more :
         {"hidden=true", "isSecret=1", "secert=true", "amp;secret=true", "secret[]=true", "gm",
          "public=false", "rollMode=gmroll", "label=Trap?secret=true"}) {
        CAPTURE(more);
        CHECK(has(control("/api/roll?formula=1d6&" + more), "seems to ask for secrecy"));
    }
    Request post = request(Role::control, "/api/roll?formula=1d6&secret=true");
    post.method = "POST";
    for (const char* body : {R"({"secret": false})", R"({"secret": null})", R"({"secret": ""})"}) {
        post.body = body;
        CHECK(value_in(ask(post).body, "secret") == "true");
    }
    REQUIRE(game.presets.save({.name = "Trap", .formula = "1d6|secret"}));
    CHECK(value_in(control("/api/roll?preset=Trap"), "secret") == "true");
    CHECK(has(control("/api/roll?preset=Trap&channel=Party"), "goes to no channel"));
    CHECK(store::history(game.store, {.public_only = true}).empty());

    for (const std::string more :
         {"secret=false", "label=Secret", "hidden=false", "message=a%20secret%20door"})
        CHECK(value_in(control("/api/roll?formula=1d6&" + more), "secret") == "false");
}

TEST_CASE_METHOD(Routes, "A JSON body that repeats a field of secrecy is secret or refused") {
    const auto post = [&](const std::string& members) {
        Request asked = request(Role::control, "/api/roll");
        asked.method = "POST";
        asked.body = R"({"formula":"1d6",)" + members + "}";
        return ask(asked).body;
    };
    for (const char* members : {R"("secret":true,"secret":false)", R"("secret":false,"secret":true)",
                                R"("secret":null,"secret":false)", R"("channel":["gm"],"channel":"table")"}) {
        CAPTURE(members);
        CHECK(value_in(post(members), "secret") == "true");
    }
    CHECK(has(post(R"("hidden":true,"hidden":false)"), "seems to ask for secrecy"));
    CHECK(has(post(R"("secret":[true],"secret":false)"), "'secret' must be text"));
    CHECK(has(post(R"("channel":[["gm"]])"), "'channel' must be text"));
    CHECK(store::history(game.store, {.public_only = true}).empty());
    CHECK(value_in(post(R"("secret":false,"secret":false)"), "secret") == "false");
}

TEST_CASE_METHOD(Routes, "The Secret switch holds for the game master's own requests") {
    game.preferences.secret = true;
    CHECK(value_in(control("/api/roll?formula=1d6"), "secret") == "true");
    CHECK(value_in(control("/api/roll?formula=1d6&secret=false"), "secret") == "false");
    CHECK(value_in(control("/api/roll?formula=1d6&player=Bo"), "secret") == "false");
    CHECK(value_in(get(Role::play, "/api/roll?formula=1d6&key=" + join("Ann")).body, "secret") == "false");
}

TEST_CASE_METHOD(Routes, "Suggestions, warnings and labels reach the caller") {
    for (const std::string route : {"/api/roll", "/api/check", "/api/odds"}) {
        const std::string refused = control(route + "?formula=3d6%3C=12");
        REQUIRE(has(refused, R"("suggestions":[{"meaning":")"));
        CHECK(code(Role::control,
                   route + "?formula=" + base::percent_encoded(value_in(refused, "formula"))) == 200);
        CHECK(has(control(route + "?formula=" + base::percent_encoded("(3d6>7)")), R"("warnings":[")"));
    }
    CHECK(value_in(control("/api/roll?formula=" + base::percent_encoded("[[/r 2d6x]]")), "rules") ==
          "foundry");
    const std::string pasted = "?formula=" + base::percent_encoded("/r 1d20+5 Sword attack");
    CHECK(value_in(control("/api/check" + pasted), "label") == "Sword attack");
    CHECK(value_in(control("/api/roll" + pasted), "label") == "Sword attack");
    CHECK(value_in(control("/api/roll" + pasted + "&label=Axe"), "label") == "Axe");
    CHECK(value_in(control("/api/roll?formula=" + base::percent_encoded("1d1+?{Bonus|2}")), "total") == "3");
}

TEST_CASE_METHOD(Routes, "Characters that force a direction of writing are dropped") {
    Request post = request(Role::play, "/api/join");
    post.method = "POST";
    post.body = R"({"name": "\u202eretsam emaG"})";
    const std::string joined = ask(post).body;
    CHECK(value_in(joined, "name") == "retsam emaG");

    // The label hides one override inside the bytes of another.
    const std::string roll =
        get(Role::play, "/api/roll?formula=%E2%81%A7d1+18%E2%80%AE&label=a%E2%80%E2%80%AE%AEb%E2%80%A6&key=" +
                            value_in(joined, "key"))
            .body;
    CHECK(value_in(roll, "formula") == "d1+18");
    CHECK(value_in(roll, "label") == "ab…");
}

TEST_CASE_METHOD(Routes, "The channel gm makes a roll secret, and the channel table leaves it public") {
    control("/api/roll?formula=1d1+100&channel=table");
    CHECK(value_in(control("/api/roll?formula=1d1+200&channel=GM"), "secret") == "true");
    CHECK(value_in(get(Role::watch, "/api/history?limit=1").body, "total") == "101");
    CHECK(code(Role::play, "/api/roll?formula=1d6&channel=gm&key=" + join("Ann")) == 403);
}

TEST_CASE_METHOD(
    Routes, "The audience's history holds no secret roll, and no history holds a roll that has yet to land") {
    control("/api/roll?formula=1d1+100");
    control("/api/roll?formula=1d1+200&secret");
    control("/api/roll?formula=1d1+300&show=false&announce=false");
    CHECK(value_in(get(Role::watch, "/api/history?limit=1").body, "total") == "101");
    CHECK(value_in(control("/api/history?limit=1"), "total") == "301");
    CHECK(value_in(control("/api/history?before=3"), "total") == "201");

    game.views.pages_move = true;
    const auto flying = begin(request(Role::control, "/api/roll?formula=1d6+400"));
    game.advance(now);
    CHECK_FALSE(flying->has_value());
    CHECK_FALSE(has(begin(request(Role::control, "/api/history?before=99"))->value().body, "+400"));
    CHECK(await(*flying).code == Code::ok);
    CHECK(has(get(Role::watch, "/api/history").body, "+400"));
}

TEST_CASE("Only this machine's names and pages pass the origin policy, until others are set") {
    OriginPolicy policy{.port = 7620};
    const auto passes = [&](const char* host, std::optional<std::string> origin = {}) {
        const Request request{.host = host, .origin = std::move(origin)};
        return !policy.check_host(request) && !policy.is_cross_origin(request);
    };
    CHECK(passes("[::1]:7620", "http://[::1]:7620"));
    CHECK(passes("localhost:80"));
    CHECK(passes("LocalHost:7620", "http://127.0.0.1:7620"));
    for (const char* host :
         {"", "evil.example", "localhost.evil.example:7620", "192.168.1.5:7620", "dice.example.org",
          "evil.example@localhost", "localhost/x", "localhost:7620; script-src *"})
        CHECK_FALSE(passes(host));
    for (const char* origin : {"", "null", "http://evil.example:7620", "http://localhost:8080"})
        CHECK_FALSE(passes("localhost:7620", origin));
    policy = {7620, {"192.168.1.5"}, *public_address_in(" Dice.Example.org:443/ ")};
    CHECK(passes("192.168.1.5:7620", "http://192.168.1.5:7620"));
    CHECK(passes("dice.example.org", "https://dice.example.org"));
    CHECK_FALSE(passes("dice.example.org", "http://dice.example.org"));
    for (const char* typed : {"ftp://a.org", "https://a.org/dice", "a b", "https://"})
        CHECK_FALSE(public_address_in(typed));
}

TEST_CASE_METHOD(Routes, "Only the control token reaches notes and their fields") {
    const TemporaryFolder notes;
    write_file(notes / "Goblin.md", "---\ndex: 7351\n---\nTreasure #npc\n");
    REQUIRE(notebook.open_path(notes / "Goblin.md"));
    notebook.wait();
    REQUIRE(game.presets.save({.name = "Peek", .formula = "1d1 + dex"}));
    const std::string key = "&key=" + join("Ann");
    REQUIRE(code(Role::play, "/api/roll?formula=1d6" + key) == 200);

    for (const Role role : {Role::play, Role::watch}) {
        for (const std::string route : {"/api/roll?", "/api/odds?", "/api/check?"}) {
            const auto answer = [&](std::string query) {
                return get(role, query.insert(0, route).append(key));
            };
            for (const char* query : {"formula=1d1%2Bdex&from=Goblin", "formula=1d1%2Bdex",
                                      "formula=[[Goblin]]", "formula=%23npc", "preset=Peek&from=Goblin"}) {
                const Response response = answer(query);
                CHECK(response.code != Code::ok);
                CHECK_FALSE((has(response.body, "735") || has(response.body, "Treasure")));
            }
            // Nor can they learn which notes there are.
            CHECK(answer("formula=[[Goblin]]").body == answer("formula=[[Dragon]]").body);
            CHECK(answer("formula=1d6&from=Goblin").code == answer("formula=1d6&from=Dragon").code);
        }
    }
    CHECK(value_in(control("/api/roll?formula=1d1%2Bdex&from=Goblin"), "total") == "7352");
    CHECK(value_in(control("/api/roll?preset=Peek&from=Goblin.md"), "total") == "7352");
    CHECK(has(control("/api/roll?formula=[[Goblin]]"), "Treasure"));
    CHECK(code(Role::control, "/api/roll?formula=1d6&from=../Goblin") == 400);
}

TEST_CASE_METHOD(Routes, "Rolls that are in the air together are each answered with their own") {
    game.views.pages_move = true;
    std::vector<std::shared_ptr<std::optional<Response>>> replies;
    for (const char* name : {"Ann", "Bo", "Cy"})
        join(name);
    for (const game::Player& player : game.players.all())
        replies.push_back(begin(request(Role::play, "/api/roll?formula=2d6&key=" + player.key)));
    CHECK(std::ranges::none_of(replies, [](const auto& reply) { return reply->has_value(); }));
    CHECK(store::history(game.store).size() == 3);
    for (std::size_t i = 0; i < replies.size(); ++i)
        CHECK(value_in(await(*replies[i], 0.05).body, "player") == game.players.all().at(i).name);
}
