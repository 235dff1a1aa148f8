#include "base/json.hpp"
#include "compat/catch.hpp"
#include "diecast/dice/pack.hpp"
#include "game/game.hpp"
#include "server/pages/assets.hpp"
#include "server/pages/feed.hpp"
#include "support/temporary_folder.hpp"

#include <algorithm>
#include <set>
#include <thread>

using namespace diecast;
using base::Json;

namespace {

struct Table {
    testing::TemporaryFolder folder;
    game::Game game{{.data_folder = folder.path()}};
    pages::Feed feed{pages::parts_of(game)};
    std::vector<std::string> sent;
    double now = 0;
    Json captions = Json::object(); ///< As a viewer has them by now.

    std::int64_t submit(std::string_view formula, const game::RollOptions& options = {}) {
        game.advance(now);
        const auto rolls = game.rolls.submit({*dice::parse(formula), options});
        REQUIRE(rolls);
        return rolls->back().id;
    }

    std::string roll(std::string_view formula, const game::RollOptions& options = {}) {
        submit(formula, options);
        return play();
    }

    /// Gives the types of the messages, but for the captions, whose number depends on timing.
    std::string play() {
        for (game.advance(now); game.next_change(); std::this_thread::yield())
            game.advance(now += 0.01);
        sent = feed.take_messages();
        std::string types;
        for (const std::string& text : sent) {
            const Json message = Json::parse(text);
            if (message["type"] == "captions")
                captions.update(message);
            else
                types += message["type"].get<std::string>() + " ";
        }
        return types;
    }

    Json first(std::string_view type) const {
        for (const std::string& text : sent) {
            if (Json message = Json::parse(text); message["type"].get<std::string>() == type)
                return message;
        }
        FAIL("No " << type << " was sent.");
        return {};
    }

    Json hello() { return Json::parse(feed.greeting().at(0)); }
};

} // namespace

TEST_CASE("A roll is a throw, a result and captions, which a later viewer also gets") {
    Table table;
    REQUIRE(table.roll("3d6+987000", {.player = "Ann", .label = "Fire"}) == "throw result ");
    CHECK(table.first("throw").dump().size() < 2000);
    CHECK(table.first("throw").dump().find("\"total\"") == std::string::npos);
    const Json result = table.first("result");
    CHECK(result["player"] == "Ann");
    CHECK(result["label"] == "Fire");
    CHECK(result["parent"] == 0);
    CHECK(table.captions["card"]["total"] == result["roll"]["total"].dump());
    CHECK(table.captions["tags"].at(0)["id"] == result["id"]);
    CHECK(table.captions["list"].at(0).at(1).at(0)["name"] == "Ann");

    REQUIRE(table.roll("d20", {.player = "Bo"}) == "throw result ");
    CHECK(table.hello()["table"]["throws"].size() == 2);
    CHECK(table.captions["tags"].size() == 2);
    for (const char* part : {"card", "tags", "list"})
        CHECK(table.hello()[part] == table.captions[part]);

    table.game.table.clear();
    CHECK(table.play() == "clear ");
    CHECK(table.captions["card"].is_null());
    CHECK(table.hello()["table"]["throws"].empty());
    CHECK(table.hello()["list"].size() == 2);
    CHECK(table.hello()["recent"].size() == 2);
}

TEST_CASE("A roll leaves only if its throw was sent, and just before the next throw") {
    Table table;
    table.game.views.pages_move = GENERATE(false, true);
    table.roll("d6", {.player = "Ann"});
    const Json id = table.first("throw")["id"];
    CHECK(table.roll("d6", {.player = "Ann"}) == "leave throw result ");
    CHECK(table.first("leave")["id"] == id);
    CHECK(table.hello()["table"]["throws"].size() == 1);

    std::set<std::int64_t> on_table{table.first("throw")["id"].get<std::int64_t>()};
    for (int i = 0; i < 12; ++i)
        table.submit("d6", {.player = "Ann"});
    table.play();
    for (const std::string& text : table.sent) {
        const Json message = Json::parse(text);
        if (message["type"] == "throw")
            on_table.insert(message["id"].get<std::int64_t>());
        if (message["type"] == "leave")
            CHECK(on_table.erase(message["id"].get<std::int64_t>()) == 1);
    }
    CHECK(on_table.size() == table.game.table.active().size());
}

TEST_CASE("No total is sent before the result") {
    Table table;
    table.game.views.pages_move = true;
    table.roll("d1+987654");
    const auto has = [](const char* word) {
        return [word](const std::string& text) { return text.find(word) != std::string::npos; };
    };
    CHECK(std::ranges::find_if(table.sent, has("987655")) ==
          std::ranges::find_if(table.sent, has(R"("type":"result")")));
    CHECK(table.captions["tags"].at(0)["total"] == "987655");
}

TEST_CASE("A thrown roll's message is compact") {
    Table table;
    table.game.views.pages_move = true;
    REQUIRE(table.roll("10d20") == "throw result ");
    CHECK(table.first("throw")["flight"]["dice"].size() == 10);
    CHECK(table.first("throw").dump().size() < 40'000);
}

TEST_CASE("No message or greeting tells anything of a secret roll") {
    Table table;
    table.game.views.pages_move = GENERATE(false, true);
    const bool shown = GENERATE(false, true);
    REQUIRE(table.game.players.join("Pippin", "#123456", ""));
    CHECK(table.roll("3#d30+987654", {.player = "Pippin", .label = "Ambush", .secret = true, .shown = shown})
              .ends_with("result "));
    CHECK(table.hello()["recent"].size() == 1);
    table.sent.push_back(table.feed.greeting().at(0));
    for (const std::string& message : table.sent) {
        for (const char* word :
             {"d30+", "solid/d30", "+987654", "Ambush", "Pippin", "#123456", "\"roll\"", "\"line\""})
            CHECK(message.find(word) == std::string::npos);
    }
}

TEST_CASE("Rolls that are not shown or not announced send only a result, or only a throw") {
    Table table;
    CHECK(table.roll("d6", {.shown = false}) == "result ");
    CHECK(table.roll("d6", {.announced = false}) == "throw ");
    CHECK(table.roll("d6", {.shown = false, .announced = false}).empty());
    CHECK(table.hello()["recent"].size() == 1);
}

TEST_CASE("A secret roll stays secret when it is replayed, and is sent in full once it is revealed") {
    Table table;
    table.roll("d1+987654", {.secret = true});
    const auto id = table.first("result")["id"].get<std::int64_t>();
    REQUIRE(table.game.rolls.replay(id));
    REQUIRE(table.play() == "leave throw result ");
    CHECK(table.first("result")["secret"] == true);
    for (const std::string& message : table.sent)
        CHECK(message.find("98765") == std::string::npos);

    REQUIRE(table.game.rolls.reveal(id));
    REQUIRE(table.play() == "leave throw result ");
    CHECK(table.first("result")["roll"]["total"] == 987655);
    CHECK(table.first("result")["line"]["remark"] == "Revealed");
}

TEST_CASE("A verified game's hash and seal are on the card whatever flies, until a public roll") {
    Table table;
    table.game.views.pages_move = true;
    const auto card_has = [&](const std::string& hash) {
        return table.captions["card"]["detail"].get<std::string>().starts_with(hash.substr(0, 8));
    };
    table.submit("d6");
    REQUIRE(table.game.verified.begin());
    CHECK(std::ranges::count(table.feed.take_messages(), table.game.verified.state_json()) == 1);
    CHECK(table.feed.take_messages().empty());
    table.captions = table.hello();
    CHECK(card_has(table.game.verified.hash()));
    table.roll("d6", {.secret = true});
    CHECK(card_has(table.game.verified.hash()));
    table.roll("d1+6");
    CHECK(table.captions["card"]["total"] == "7");

    REQUIRE(table.game.verified.end());
    table.roll("d6", {.secret = true});
    CHECK(card_has(table.game.verified.seal()));
}

TEST_CASE("A name that is not UTF-8 still gives JSON") {
    Table table;
    CHECK(table.roll("d6", {.player = "A\xff"}) == "throw result ");
}

TEST_CASE("A change of settings is sent once") {
    Table table;
    CHECK(table.feed.take_messages().empty());
    table.game.preferences.overlay_scale = 0.5f;
    table.game.preferences.overlay_position = game::Corner::bottom_right;
    table.game.preferences.theme = "glass";
    table.game.preferences.roll_list = table.game.preferences.players_may_amend = false;
    const Json settings = Json::parse(table.feed.take_messages().at(0));
    CHECK(settings["overlay"]["area"] == Json{0.5, 0.5, 0.5, 0.5});
    CHECK(settings["overlay"]["list"] == false);
    CHECK(settings["may_amend"] == false);
    CHECK(settings["look"]["material"] == "glass");
    CHECK(table.feed.take_messages().empty());
}

TEST_CASE("Only the pages' own files, and what a message has named, are served") {
    Table table;
    for (const char* path :
         {"/overlay", "/play", "/web/play.js", "/web/shaders/die.frag", "/web/made/shadow"})
        CHECK(table.feed.file(path));
    for (const char* path :
         {"/", "/web/", "/web/../docs/notation.md", "/web/play.html", "/web/made/solid/d30"})
        CHECK_FALSE(table.feed.file(path));

    const Json usual = table.hello()["look"]["models"][0];
    for (int i = 0; i < 3; ++i)
        table.roll("300d1000000007");
    const Json discs = table.first("throw")["row"]["models"];
    for (const Json& design : {usual, discs.front(), discs.back()})
        CHECK(table.feed.file("/web/made/" + design[1].get<std::string>())
                  .value_or(pages::File{})
                  .content_type == "image/png");
}

TEST_CASE("A page is offered the colours of a face that may have any, and an emoji may") {
    const auto [text, files] =
        GENERATE(Catch::Generators::table<std::string, std::size_t>({{"Red", 2}, {"🔴", 3}}));
    const auto die = std::make_shared<const dice::PackDie>(dice::PackDie{"light", {{text}, {"Green"}}});
    pages::GeneratedAssets assets;
    const Json model = assets.offer(
        std::make_shared<const scene::DieFaces>(scene::faces_for(dice::kind_of(die)).front()), {});
    REQUIRE(model.size() == files);
    const std::string last = assets.file(model.back().get<std::string>()).value().bytes;
    const std::string atlas = assets.file(model[1].get<std::string>()).value().bytes;
    CHECK((last == atlas) == (files == 2));
}
