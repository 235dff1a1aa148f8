#include "support/rolled.hpp"
#include "table/table.hpp"

#include <atomic>
#include <thread>

using namespace diecast;
using namespace diecast::table;
using testing::parsed;

namespace {

/// A table on a clock of our own, with a record of what it kept and told.
struct Game {
    explicit Game(Settings settings = {}) { table.configure(settings); }

    void roll(std::string_view formula) { REQUIRE(table.roll({parsed(formula)})); }

    void step(double seconds = 1.0 / 60) {
        now += seconds;
        for (const Event& event : table.advance(now)) {
            if (const auto* announced = std::get_if<Announced>(&event))
                told.push_back(announced->roll.id);
            else if (std::holds_alternative<Hit>(event))
                ++hits;
        }
        std::this_thread::yield();
    }

    template <typename Condition>
    void play_until(Condition condition) {
        while (!condition())
            step();
    }
    void play_to_end() {
        play_until([this] { return !table.busy(); });
    }
    void play_until_dice_fly() {
        play_until([this] { return !table.frame().dice.empty(); });
    }

    dice::Random chance = dice::Random::from_seed(11);
    std::vector<dice::Outcome> kept;
    std::vector<std::int64_t> told;
    int hits = 0;
    std::atomic<int> plans = 0;
    double now = 100;
    Table table{{.chance = &chance,
                 .throw_seed = 5,
                 .keep =
                     [this](const dice::Outcome& outcome, const Origin&) {
                         kept.push_back(outcome);
                         return std::ssize(kept);
                     },
                 .wake = [this] { ++plans; }}};
};

} // namespace

TEST_CASE("a roll is kept at once, and its total is told only when the dice rest") {
    Game game;
    game.roll("2d20kh1 + 5");
    REQUIRE(game.kept.size() == 1);
    while (game.told.empty()) {
        REQUIRE(game.table.card()->total.empty());
        REQUIRE(game.table.card()->detail.empty());
        REQUIRE(game.table.shown() == nullptr);
        game.step();
    }
    const scene::Frame when_told = game.table.frame();
    game.play_to_end();
    CHECK(game.table.frame().dice[0].pose == when_told.dice[0].pose);
    CHECK(game.table.frame().dice[1].pose == when_told.dice[1].pose);
    CHECK(game.table.card()->total == game.kept[0].brief);
    CHECK(game.told.size() == 1);
    CHECK(game.hits >= 2);
}

TEST_CASE("with reduced motion the dice are at rest with the total at once") {
    Game game({.motion = false});
    game.roll("4d6dl1");
    game.step();
    CHECK(game.told.size() == 1);
    CHECK(game.table.frame().dice.size() == 4);
    CHECK(game.table.card()->total == game.kept[0].brief);
    CHECK_FALSE(game.table.busy());
    CHECK(game.hits == 0);
}

TEST_CASE("the card of a repeated formula has every total") {
    Game game({.motion = false});
    game.roll("3#2d1 + 5");
    game.step();
    CHECK(game.told.size() == 3);
    CHECK(game.table.card()->remark == "Roll 3 of 3: 7, 7, 7");
}

TEST_CASE("more dice than the limit are not thrown, and the card says so") {
    const auto [formula, limit, thrown] =
        GENERATE(Catch::Generators::table<const char*, std::size_t, bool>({{"20d6", 20, true},
                                                                           {"21d6", 20, false},
                                                                           {"21d6", 200, true},
                                                                           {"201d6", 500, false},
                                                                           {"100000d6", 20, false}}));
    Game game({.most_dice = limit});
    game.roll(formula);
    game.step();
    CHECK(game.table.busy() == thrown);
    CHECK(game.table.card()->remark.starts_with("Not thrown") == !thrown);
}

TEST_CASE("throwing does not change what is rolled") {
    Game moving;
    Game still({.motion = false});
    for (Game* game : {&moving, &still}) {
        game->roll("4d6!dl1");
        game->table.expect(parsed("3d8"));
        game->roll("2d20kh1");
    }
    CHECK(moving.kept == still.kept);
}

TEST_CASE("a formula that was expected, or is rolled again, flies in the very next frame") {
    Game game;
    game.table.expect(parsed("d% + 8d6"));
    const dice::Formula formula = parsed("d% + 8d6");
    // The table wakes us once for the odds, and once for each plan.
    game.table.odds_of(formula);
    for (int wakes = 2; wakes <= 3; ++wakes) {
        while (game.plans < wakes)
            std::this_thread::yield();
        REQUIRE(game.table.roll({formula}));
        game.step();
        REQUIRE_FALSE(game.table.frame().dice.empty());
        CHECK(game.table.frame().dice[0].landed == 0);
        game.play_to_end();
    }
}

TEST_CASE("a plan is used once") {
    Game game;
    game.roll("d20");
    game.play_to_end();
    const scene::Frame first = game.table.frame();
    game.roll("d20");
    game.play_to_end();
    CHECK(game.table.frame().dice[0].pose.position != first.dice[0].pose.position);
}

TEST_CASE("a long chain can be skipped, planned or not") {
    Game game;
    game.roll("3d6!i>1");
    if (GENERATE(false, true))
        game.play_until_dice_fly();
    game.table.skip();
    game.step();
    CHECK(game.told.size() == 1);
    CHECK_FALSE(game.table.busy());
    CHECK(game.table.frame().dice.size() >= 3);
}

TEST_CASE("a stalled machine or a minimised window does not leave dice in the air") {
    Game game;
    game.roll("5d6");
    game.play_until_dice_fly();
    game.table.configure({.aspect = 0.6f});
    game.step(60);
    CHECK(game.told.size() == 1);
    REQUIRE(game.table.frame().dice.size() == 5);
    for (const scene::DieInFrame& die : game.table.frame().dice)
        CHECK(die.pose.position.z == Approx(die.piece.solid().rest_height).margin(0.01));
}

TEST_CASE("quick rolls queue; beyond five waiting they are not thrown; all are told once, in order") {
    Game game;
    for (int i = 0; i < 9; ++i)
        game.roll("d6");
    std::vector<bool> thrown;
    while (game.table.busy()) {
        game.step();
        if (game.told.size() > thrown.size())
            thrown.push_back(!game.table.card()->remark.starts_with("Not thrown"));
    }
    CHECK(game.told == std::vector<std::int64_t>{1, 2, 3, 4, 5, 6, 7, 8, 9});
    CHECK(thrown == std::vector<bool>{true, true, true, true, true, true, false, false, false});
}

TEST_CASE("a flood of rolls waits for only the throw that is under way") {
    Game game;
    game.roll("60#d6");
    game.play_until([&] { return !game.told.empty(); });
    const int hits = game.hits;
    game.play_to_end();
    CHECK(hits > 0);
    CHECK(game.hits == hits);
    CHECK(game.told.size() == 60);
}

TEST_CASE("clearing the table loses no roll") {
    Game game;
    game.roll("3#d6");
    game.table.clear();
    game.step();
    CHECK(game.told == std::vector<std::int64_t>{1, 2, 3});
    CHECK(game.table.frame().dice.empty());
    CHECK_FALSE(game.table.card());
}

TEST_CASE("a still viewer sees nothing until the throw ends, and then a row") {
    Game game;
    game.roll("3d6");
    for (; game.told.empty(); game.step())
        REQUIRE(game.table.frame({.still = true}).dice.empty());
    const scene::Frame row = game.table.frame({.still = true});
    CHECK(row.dice.size() == 3);
    game.play_to_end();
    CHECK(game.table.frame({.still = true}) == row);
}

TEST_CASE("a replay shows the same faces, and is not kept again") {
    Game game;
    game.roll("d20");
    game.play_to_end();
    const scene::DieInFrame first = game.table.frame().dice.at(0);
    game.table.replay(*game.table.shown());
    game.play_to_end();
    CHECK(game.table.frame().dice.at(0).piece.label == first.piece.label);
    CHECK(game.table.frame().dice.at(0).pose != first.pose);
    CHECK(game.kept.size() == 1);
    CHECK_THAT(game.table.card()->remark, ContainsSubstring("Replay"));
}

TEST_CASE("the table clears itself so long after the dice rest") {
    Game game({.clear_after = 5});
    game.roll("d20");
    CHECK_FALSE(game.table.clears_at());
    game.play_until([&] { return !game.told.empty(); });
    CHECK(game.table.clears_at() == game.now + 5);
    game.step(4.9);
    CHECK(game.table.card());
    game.step(0.2);
    CHECK_FALSE(game.table.card());
    CHECK(game.table.frame().dice.empty());
}

TEST_CASE("a roll that fails is neither kept nor shown") {
    Game game;
    const auto status = game.table.roll({parsed("1/(d1-1)")});
    REQUIRE_FALSE(status);
    CHECK(game.kept.empty());
    CHECK_FALSE(game.table.busy());
}
