#include "game/announcement.hpp"
#include "store/history_export.hpp"
#include "store/statistics.hpp"
#include "support/playing.hpp"
#include "support/record_roll.hpp"
#include "support/rolled.hpp"
#include "support/temporary_folder.hpp"
#include "verify/check.hpp"

#include <thread>

using namespace diecast;
using namespace diecast::testing;

namespace {

struct Amending {
    TemporaryFolder folder;
    std::optional<game::Game> game;

    Amending() { restart(); }
    void restart() { game.emplace(game::Options{.data_folder = folder.path()}); }

    game::Roll amend(std::int64_t id, dice::Amendment amendment, std::optional<std::string> player = {}) {
        const auto rolls = game->rolls.amend({id, std::move(amendment), std::move(player)});
        INFO((rolls ? "" : rolls.error().message));
        REQUIRE(rolls);
        land(*game);
        return rolls->front();
    }
    std::string why_not(std::int64_t id, std::optional<std::string> player = {},
                        dice::Amendment amendment = dice::Scale::half) {
        const auto rolls = game->rolls.amend({id, std::move(amendment), std::move(player)});
        REQUIRE_FALSE(rolls);
        return rolls.error().message;
    }
    std::string exported(store::HistoryFormat format, game::Audience audience = game::Audience::game_master) {
        std::string text;
        store::export_history(game->store, game->history.selection(audience, {}), format,
                              [&](std::string_view piece) {
                                  text += piece;
                                  return true;
                              });
        return text;
    }
};

} // namespace

TEST_CASE_METHOD(Amending, "A roll is amended after a restart, by the numbers that it was made with") {
    REQUIRE(game->numbers.set("dex = 3"));
    const game::Roll first =
        roll_on(*game, "2d1 + dex", {.player = "Ann", .label = "Bow", .channels = {{"Party"}}});
    REQUIRE(game->numbers.set("dex = 100"));
    const game::Roll doubled = amend(first.id, dice::Scale::twice);
    restart();
    const game::Roll last = amend(doubled.id, dice::Reroll{{1}}, "Ann");
    CHECK(last.outcome.total == 10);
    CHECK(last.info.parent == doubled.id);
    CHECK(last.channels == first.channels);
    CHECK(game->history.roll(last.id)->outcome == last.outcome);
    CHECK(spoken_result(last) == "Ann: Bow: 10 (Rerolled 1 die)");
    CHECK(written_result(doubled, false) == "Ann: Bow: (2d1 + dex) * 2 (Doubled) -> 10");
    CHECK_THAT(exported(store::HistoryFormat::json),
               ContainsSubstring(R"("parent":2,"amendment":"Rerolled 1 die")") &&
                   ContainsSubstring(R"("held":true)"));
    CHECK_THAT(exported(store::HistoryFormat::csv),
               ContainsSubstring("2d1: [1] 1") && ContainsSubstring(",0,2,\r\n"));
    CHECK(store::history(game->store, {.search = "amended"}).size() == 2);
    CHECK(store::history(game->store, {.search = "doubled"}).size() == 1);
}

TEST_CASE_METHOD(Amending, "A roll that the first release stored is amended by that release's notation") {
    auto faces = dice::FixedFaces{{40}};
    const std::int64_t id =
        store::record_roll(game->store, *dice::roll(*dice::parse("1d100<=60", {.edition = 1}), faces), {}).id;
    game->store.run("DELETE FROM origins", {});
    CHECK(amend(id, dice::Scale::twice).outcome.total == 2);
}

TEST_CASE_METHOD(Amending, "A held die counts once") {
    const game::Roll first = roll_on(*game, "3d20");
    amend(amend(first.id, dice::Reroll{{0}}).id, dice::Scale::half);
    CHECK(store::tallies(game->store).at(0).throws() == 4);
    game->history.reveal(amend(roll_on(*game, "2d20", {.secret = true}).id, dice::Reroll{{1}}).id);
    CHECK(store::tallies(game->store, {.masked = true}).at(0).throws() == 5);
    CHECK(store::tallies(game->store).at(0).throws() == 7);
}

TEST_CASE_METHOD(Amending, "An amendment lands, whichever of its dice are thrown") {
    game->views.pages_move = true;
    double now = 0;
    const auto settle = [&] {
        for (game->advance(now); game->rolls.busy(); std::this_thread::yield())
            game->advance(now += 0.05);
    };
    std::int64_t id = try_roll(*game, "2d6!1>0")->front().id;
    CHECK_THAT(why_not(id), ContainsSubstring("not landed"));
    for (const dice::Amendment& amendment : std::vector<dice::Amendment>{
             dice::Reroll{{3}}, dice::Scale::half, dice::Addition{parsed("d%")}, dice::Reroll{{0}}}) {
        settle();
        id = game->rolls.amend({id, amendment})->front().id;
        settle();
        CHECK_THAT(game->table.card(game::Audience::everyone)->remark,
                   ContainsSubstring(words_for(amendment)) && !ContainsSubstring("of rolls"));
    }
}

TEST_CASE_METHOD(Amending, "A player amends only their own open rolls, each once, while that is allowed") {
    const std::int64_t own = roll_on(*game, "d6", {.player = "Ann"}).id;
    const std::int64_t hidden = roll_on(*game, "d6", {.player = "Ann", .secret = true}).id;
    for (const std::int64_t id :
         {roll_on(*game, "d6").id, roll_on(*game, "d6", {.player = "Bo"}).id, hidden, hidden + 99})
        CHECK(why_not(id, "Ann") == game::not_the_players_roll);
    CHECK(why_not(own, "Ann", dice::Addition{parsed("1000d6")}) == game::too_many_for_a_player);
    CHECK(why_not(own, "Ann", dice::Addition{parsed("(1d1 * 1000)d6")}) == game::too_many_for_a_player);
    game->preferences.players_may_amend = false;
    CHECK(why_not(own, "Ann") == game::amending_is_off);
    game->preferences.players_may_amend = true;
    amend(own, dice::Reroll{{0}}, "Ann");
    CHECK_THAT(why_not(own, "Ann"), ContainsSubstring("already been amended"));
    CHECK(amend(own, dice::Scale::half).info.player == "Ann");
}

TEST_CASE_METHOD(Amending, "Taking a name gives a player none of the rolls that were made under it") {
    const std::int64_t goblins = roll_on(*game, "8d6", {.player = "Goblins"}).id;
    const std::int64_t orcs = roll_on(*game, "8d6", {.player = "Orcs"}).id;
    const Result<game::Player> newcomer = game->players.join("Goblins", "", "", "");
    REQUIRE(newcomer);
    CHECK(why_not(goblins, "Goblins") == game::not_the_players_roll);
    REQUIRE(game->players.join("Orcs", "", newcomer->key, ""));
    CHECK(why_not(orcs, "Orcs") == game::not_the_players_roll);
    amend(roll_on(*game, "8d6", {.player = "Orcs"}).id, dice::Scale::half, "Orcs");
}

TEST_CASE_METHOD(Amending, "A phone takes the name of a preset's owner only when it is freed") {
    REQUIRE(game->presets.save({.name = "Bite", .formula = "1d20 + 4", .player = "Goblins"}));
    const Result<game::Player> ann = game->players.join("Ann", "", "", "");
    REQUIRE(ann);
    for (const std::string& key : {std::string{}, ann->key}) {
        const Result<game::Player> refused = game->players.join("GOBLINS", "", key, "");
        REQUIRE_FALSE(refused);
        CHECK_THAT(refused.error().message, ContainsSubstring("in use"));
    }
    REQUIRE(game->players.add("Goblins"));
    REQUIRE(game->players.release("Goblins"));
    CHECK(game->players.join("Goblins", "", "", ""));
}

TEST_CASE_METHOD(Amending, "An amendment is as secret as its parent, and with no blank dice leaves no sign") {
    const std::int64_t id = roll_on(*game, "2d6", {.secret = true}).id;
    CHECK(amend(id, dice::Scale::half).info.visibility == store::Visibility::secret);
    const std::string seen = exported(store::HistoryFormat::json, game::Audience::everyone);
    CHECK_THAT(seen,
               !ContainsSubstring("parent") && !ContainsSubstring("amend") && !ContainsSubstring("2d6"));

    game->preferences.blank_dice = false;
    int signs = 0;
    const auto watching = game->events.subscribe(game::Audience::everyone, [&](const game::Event& event) {
        signs += std::holds_alternative<table::Began>(event) || std::holds_alternative<game::Announced>(event)
                     ? 1
                     : 0;
    });
    const game::Roll signless = amend(id, dice::Reroll{{0}});
    roll_on(*game, "d8", {.secret = true});
    game->preferences.blank_dice = true;
    CHECK(amend(signless.id, dice::Scale::twice).info.visibility == store::Visibility::withheld_secret);
    CHECK(signs == 0);
    CHECK(exported(store::HistoryFormat::json, game::Audience::everyone) == seen);

    game->history.reveal(signless.id);
    CHECK(amend(signless.id, dice::Scale::half).info.visibility == store::Visibility::open);
    CHECK(signs == 2);
}

TEST_CASE_METHOD(Amending, "A verified game's amendments are checked from its log alone") {
    const std::int64_t earlier = roll_on(*game, "d6").id;
    REQUIRE(game->verified.begin());
    REQUIRE(game->numbers.set("dex = 3"));
    CHECK_THAT(why_not(earlier), ContainsSubstring("not in the verified game's log"));
    const game::Roll third = roll_on(*game, "3#4d1000! + dex");
    CHECK_THAT(why_not(third.id, {}, dice::Reroll{{99}}), ContainsSubstring("no die 99"));
    game::Roll last = amend(third.id, dice::Reroll{{0, 2}});
    restart();
    for (const dice::Amendment& amendment :
         std::vector<dice::Amendment>{dice::Addition{parsed("1d4")}, dice::Scale::half, dice::Reroll{{4}}})
        last = amend(last.id, amendment);
    CHECK(last.info.number == 5);
    CHECK(amend(third.id - 2, dice::Scale::twice).info.number == 6);
    CHECK(amend(roll_on(*game, "d6", {.secret = true}).id, dice::Reroll{{0}}).info.number == 0);
    REQUIRE(game->verified.end());
    const std::string log = game->verified.log();
    INFO(log);
    CHECK(verify::check(log)->sound());
    CHECK(verify::check(log)->rolls == 6);

    // The host has the secret, and so can give a changed line a tag that fits.
    const std::string secret = store::latest_verified_game(game->store).secret;
    const std::string_view line = verify::read_log(log)->lines.at(1).text;
    const auto forged = [&](const std::function<void(verify::Amends&)>& change) {
        auto roll = std::get<verify::Roll>(*verify::record_in(line));
        change(*roll.amends);
        return verify::check(
                   std::string{log}.replace(log.find(line), line.size(), verify::line_of(roll, secret)))
            ->problems;
    };
    CHECK(forged([](verify::Amends&) {}).empty());
    CHECK(forged([](verify::Amends& amends) { amends.dice.pop_back(); }).at(0).roll == 2);
    CHECK(forged([](verify::Amends& amends) { amends.part = 3; }).at(0).roll == 2);
    CHECK(forged([](verify::Amends& amends) { amends.roll = 2; }).at(0).roll == 2);

    CHECK(amend(last.id, dice::Scale::half).info.number == 0);
    REQUIRE(game->verified.begin());
    CHECK_THAT(why_not(last.id), ContainsSubstring("not in the verified game's log"));
}
