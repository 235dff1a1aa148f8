#include "base/json.hpp"
#include "compat/catch.hpp"
#include "notebook/notebook.hpp"
#include "server/router.hpp"
#include "support/temporary_folder.hpp"

using namespace diecast;
using namespace diecast::server;
using namespace diecast::testing;

namespace {

/// One run of a table's routes, on which dice land only when they are told to.
struct Served {
    explicit Served(const TemporaryFolder& folder) : game{{.data_folder = folder.path()}} {}

    game::Game game;
    notebook::Notebook notebook{game, {}};
    Access access{{.port = 7620}, Tokens{game.store}, Bridges{game.store}};
    pages::Feed feed{pages::parts_of(game)};
    discord::Channels channels{discord::parts_of(game)};
    Router router{game, notebook, access, feed, channels};

    std::shared_ptr<std::optional<Response>> send(Role role, const std::string& target,
                                                  const std::string& body = {}) {
        auto response = std::make_shared<std::optional<Response>>();
        router.handle({.method = "POST",
                       .target = target,
                       .host = "127.0.0.1:7620",
                       .authorization = "Bearer " + access.tokens.of(role),
                       .body = body},
                      0, [response](Response given) { *response = std::move(given); });
        return response;
    }
    Response ask(Role role, const std::string& target, const std::string& body = {}) {
        const auto response = send(role, target, body);
        game.table.clear();
        game.advance(0);
        return response->value();
    }
    base::Json control(const std::string& target, const std::string& body = {}) {
        return base::parse_json(ask(Role::control, target, body).body);
    }
    std::string key_of(const std::string& name) { return "&key=" + game.players.join(name, "", "")->key; }
    std::size_t stored() { return store::history(game.store).size(); }
};

} // namespace

TEST_CASE("/api/amend rerolls, adds, halves and doubles") {
    const TemporaryFolder folder;
    Served table{folder};
    CHECK_FALSE(table.control("/api/roll?formula=3d1+2&label=Axe").contains("parent"));
    for (const base::Json& reply :
         {table.control("/api/amend?id=1&reroll=0,2"), table.control("/api/amend?id=1&reroll=0&reroll=2"),
          table.control("/api/amend?id=1&reroll=[0,2]"),
          table.control("/api/amend", R"({"id": 1, "reroll": [2, 0]})")}) {
        CHECK(reply.at("parent") == 1);
        CHECK(reply.at("label") == "Axe");
        const base::Json& dice = reply.at("groups").at(0).at("dice");
        CHECK((!dice[0].contains("held") && dice[1].at("held") == true && !dice[2].contains("held")));
    }
    CHECK(table.control("/api/amend?id=1&add=1d1+2").at("total") == 8);
    CHECK(table.control("/api/amend", R"({"id": 1, "add": -2})").at("total") == 3);
    CHECK(table.control("/api/amend?id=1&scale=half").at("total") == 2);
    CHECK(table.control("/api/amend?id=1&scale=double").at("total") == 10);
    CHECK(table.control("/api/history").at(0).at("parent") == 1);
}

TEST_CASE("/api/amend refuses what is wrong or not allowed, and rolls nothing") {
    const TemporaryFolder folder;
    Served table{folder};
    const std::string ann = table.key_of("Ann");
    table.ask(Role::play, "/api/roll?formula=2d6" + ann);
    table.control("/api/roll?formula=2d6&player=Ann&secret=true");
    for (const std::string query :
         {"scale=half", "id=x&scale=half", "id=1", "id=1&reroll=", "id=1&reroll=2", "id=1&reroll=0,0",
          "id=1&reroll=-1", "id=1&reroll=0.5", "id=1&scale=triple", "id=1&scale=half&add=1",
          "id=1&add=2%231d4", "id=1&add=1d4|secret", "id=1&add=1d6*", "id=1&scale=half&secret=true",
          "id=1&scale=half&channel=gm"}) {
        INFO(query);
        CHECK(table.ask(Role::control, "/api/amend?" + query).code == Code::bad_request);
    }
    CHECK(table.ask(Role::control, "/api/amend?id=9223372036854775807&scale=half").code == Code::not_found);
    const Response others = table.ask(Role::play, "/api/amend?id=1&scale=half" + table.key_of("Bo"));
    CHECK(others.code == Code::forbidden);
    CHECK(table.ask(Role::play, "/api/amend?id=2&scale=half" + ann).body == others.body);
    CHECK(table.ask(Role::play, "/api/amend?id=3&scale=half" + ann).body == others.body);
    CHECK(table.ask(Role::play, "/api/amend?id=1&scale=half").code == Code::forbidden);
    CHECK(table.ask(Role::watch, "/api/amend?id=1&scale=half" + ann).code == Code::forbidden);
    CHECK(table.ask(Role::play, "/api/amend?id=1&add=999d6" + ann).code == Code::too_large);
    table.game.preferences.players_may_amend = false;
    CHECK(table.ask(Role::play, "/api/amend?id=1&scale=half" + ann).code == Code::forbidden);
    CHECK(table.stored() == 2);
    table.game.preferences.players_may_amend = true;
    CHECK(table.ask(Role::play, "/api/amend?id=1&scale=half" + ann).code == Code::ok);
}

TEST_CASE("A repeated request_id gets the first reply: in flight, afterwards, and after a restart") {
    const TemporaryFolder folder;
    std::optional<Served> table{std::in_place, folder};
    if (GENERATE(false, true))
        REQUIRE(table->game.verified.begin());
    const std::string ann = table->key_of("Ann");
    const std::string roll = "/api/roll?formula=2%233d1000&request_id=secret-1";
    const std::string amend = "/api/amend?id=2&reroll=1&request_id=b";
    std::vector<std::string> replies;
    for (const std::string& target : {roll + ann, amend + ann}) {
        const auto first = table->send(Role::play, target);
        const auto second = table->send(Role::play, target);
        CHECK_FALSE(second->has_value());
        replies.push_back(table->ask(Role::play, target).body);
        CHECK(first->value().code == Code::ok);
        CHECK((first->value().body == replies.back() && second->value().body == replies.back()));
        // The clock stands still, so this many rolls would pass the player's rate.
        for (int i = 0; i < 30; ++i)
            CHECK(table->ask(Role::play, target).body == replies.back());
    }
    table.emplace(folder);
    CHECK(table->ask(Role::play, roll + ann).body == replies[0]);
    CHECK(table->ask(Role::play, amend + ann).body == replies[1]);
    CHECK(table->stored() == 3);

    CHECK(table->control(roll + ann).at("id") == 4);
    CHECK(base::parse_json(table->ask(Role::play, roll + table->key_of("Bo")).body).at("id") == 6);
    CHECK(table->ask(Role::play, roll).code == Code::forbidden);
    CHECK(table->ask(Role::control, roll + std::string(200, 'x')).code == Code::bad_request);
    CHECK(table->stored() == 7);
}

TEST_CASE("Players' rolls in the air never hold the game master up") {
    const TemporaryFolder folder;
    Served table{folder};
    for (int i = 0; i < 5; ++i)
        table.send(Role::play, "/api/roll?formula=20%23d6" + table.key_of("Player " + std::to_string(i)));
    CHECK(table.send(Role::play, "/api/roll?formula=d6" + table.key_of("Late"))->value().code ==
          Code::too_many);
    CHECK(table.control("/api/roll?formula=d6").at("id") == 101);
}
