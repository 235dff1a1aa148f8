#include "game/game.hpp"
#include "support/playing.hpp"
#include "support/temporary_folder.hpp"

#include <thread>

using namespace diecast;
using namespace diecast::testing;

namespace {

/// Records what one audience is told.
struct Listener {
    Listener(game::Game& game, game::Audience audience)
        : subscription(game.events.subscribe(audience,
                                             [this](const game::Event& event) { events.push_back(event); })) {
    }

    template <typename Kind>
    std::vector<Kind> all() const {
        std::vector<Kind> found;
        for (const game::Event& event : events) {
            if (const auto* each = std::get_if<Kind>(&event))
                found.push_back(*each);
        }
        return found;
    }

    std::vector<game::Event> events;
    game::Subscription subscription;
};

struct Running {
    TemporaryFolder folder;
    game::Game game{{.data_folder = folder.path()}};
    Listener audience{game, game::Audience::everyone};
    Listener game_master{game, game::Audience::game_master};
    double now = 0;

    void roll(const std::string& formula, const game::RollOptions& options = {}) {
        REQUIRE(try_roll(game, formula, options));
    }
    void settle() {
        for (game.advance(now); game.rolls.busy(); std::this_thread::yield())
            game.advance(now += 0.05);
    }
    std::vector<std::string> announced() const {
        std::vector<std::string> formulas;
        for (const game::Announced& each : audience.all<game::Announced>())
            formulas.push_back(each.roll ? each.roll->outcome.formula : "secret");
        return formulas;
    }
    std::vector<store::Entry> listed(game::Audience reader = game::Audience::game_master) {
        return store::history(game.store, game.history.selection(reader, std::nullopt));
    }
};

} // namespace

TEST_CASE_METHOD(Running, "An unshown roll lands at once, and does not disturb the dice in the air") {
    game.views.pages_move = true;
    roll("2d6");
    roll("d8", {.shown = false});
    roll("d10", {.shown = false, .announced = false});
    game.advance(now);
    CHECK(announced() == std::vector<std::string>{"d8"});
    CHECK(listed().size() == 2);
    settle();
    CHECK(announced() == std::vector<std::string>{"d8", "2d6"});
    CHECK(audience.all<table::Began>().size() == 1);
    REQUIRE(listed().size() == 3);
    CHECK(is_hidden(listed()[0].info));
    CHECK_FALSE(is_hidden(listed()[1].info));
}

TEST_CASE_METHOD(Running, "The caller is told once, when the last dice of its request rest") {
    game.views.pages_move = true;
    const game::RollOptions options{
        .secret = GENERATE(false, true), .shown = GENERATE(false, true), .announced = GENERATE(false, true)};
    std::vector<std::size_t> calls;
    REQUIRE(game.rolls.submit({*dice::parse("2#d6"), options}, [&](const std::vector<game::Roll>& rolls) {
        calls.push_back(rolls.size());
        CHECK(listed().size() == 2);
    }));
    CHECK(calls.empty());
    land(game);
    CHECK(calls == std::vector<std::size_t>{2});
}

TEST_CASE_METHOD(Running,
                 "Nothing of a secret roll reaches a subscriber for everyone, until it is revealed") {
    game.views.pages_move = GENERATE(true, false);
    REQUIRE(game.players.add("Pip"));
    roll("2#3d20 + 777", {.player = "Pip", .label = "Ambush", .secret = true});
    game.report("Ambush.md cannot be read.");
    settle();
    const table::Began began = audience.all<table::Began>().at(0);
    CHECK(began.player.empty());
    CHECK_FALSE(began.colour);
    CHECK(began.row.dice.size() == scene::blank_pieces().size());
    CHECK((!began.thrown || began.thrown->pieces.size() == began.row.dice.size()));
    CHECK(announced() == std::vector<std::string>{"secret"});
    CHECK(audience.all<table::Captioned>().back().captions.card == scene::Card{.heading = "Secret roll"});
    CHECK(audience.all<game::Changed>().empty());
    CHECK(audience.all<game::Problem>().empty());
    CHECK(game.scene_for({}, {}).frame.dice.at(0).style.colour == game.theme().dice.colour);
    const store::Entry row = listed(game::Audience::everyone).at(0);
    CHECK(row.formula + row.brief + row.info.player + row.info.label == "Secret rollhidden");
    CHECK(row.total == 0);

    REQUIRE(game_master.all<game::Announced>().size() == 2);
    CHECK(game_master.all<game::Announced>()[1].roll->info.label == "Ambush");
    CHECK(game.scene_for({}, {game::Audience::game_master}).frame.dice.at(0).style.colour ==
          game.players.colour_of("Pip"));

    REQUIRE(game.rolls.replay(row.id));
    settle();
    REQUIRE(game.rolls.reveal(row.id));
    settle();
    CHECK(announced() == std::vector<std::string>{"secret", "secret", "2#3d20 + 777"});
}

TEST_CASE_METHOD(Running, "A withheld roll gives no sign at all") {
    settle();
    audience.events.clear();
    roll("d20", {.shown = false, .announced = false});
    settle();
    CHECK(audience.events.empty());
    CHECK(listed().size() == 1);
}

TEST_CASE_METHOD(Running, "All of a series stays on the table, and a subscription ends when it is let go") {
    roll("3#d6", {.label = "Arrows"});
    settle();
    const auto began = audience.all<table::Began>();
    CHECK(began.size() == 3);
    CHECK(std::ranges::none_of(began, &table::Began::fleeting));
    CHECK(announced().size() == 3);
    game.table.clear();
    audience.subscription.reset();
    settle();
    CHECK(audience.all<table::Cleared>().empty());
    CHECK(game_master.all<table::Cleared>().size() == 1);
}

TEST_CASE_METHOD(Running, "Players with and without phones share one roster, its names and its colours") {
    REQUIRE(game.players.add("Ann"));
    CHECK_FALSE(game.players.join("аnn", "", "")); // With a Cyrillic a.
    const auto bo = game.players.join("Bo", "", "");
    REQUIRE(bo);
    CHECK(bo->colour != game.players.colour_of("Ann"));
    CHECK_FALSE(game.players.add("Bo"));
    CHECK(game.players.with_key("") == nullptr);

    game::Game next{{.data_folder = folder.path()}};
    CHECK(next.players.all() == game.players.all());
    next.players.remove("Bo");
    game.advance(now);
    CHECK(game.players.with_key(bo->key) == nullptr);
    CHECK(game.players.was_removed(bo->key));
}

TEST_CASE_METHOD(Running, "The panel's choice of player follows a new name, and never passes to a newcomer") {
    const auto ann = game.players.join("Ann", "", "");
    game.players.choose("Ann");
    REQUIRE(game.players.join("Anna", "", ann->key));
    REQUIRE(game.players.join("Ann", "", ""));
    CHECK(game.players.current() == game.players.with_key(ann->key));
    game.players.remove("Anna");
    REQUIRE(game.players.join("Anna", "", ""));
    CHECK(game.players.current() == nullptr);
}

TEST_CASE("An overlay's dice keep to the chosen corner") {
    const game::Preferences preferences{.overlay_position = game::Corner::bottom_right,
                                        .overlay_scale = 0.5f};
    CHECK(overlay_view(preferences, {1920, 1080}).free == scene::Rect{960, 540, 1920, 1080});
}

TEST_CASE_METHOD(Running, "A viewer's roll is not announced and takes no card, even when it is replayed") {
    roll("2d6");
    settle();
    const auto rolls = game.rolls.submit_for_viewer({*dice::parse("1d20", {}), {.player = "Viewer"}});
    REQUIRE(rolls);
    settle();
    REQUIRE(game.rolls.replay(rolls->front().id));
    settle();
    CHECK(audience.all<table::Began>().size() == 3);
    CHECK(audience.all<game::Announced>().size() == 1);
    REQUIRE(game.rolls.landed(game::Audience::everyone) != nullptr);
    CHECK(game.rolls.landed(game::Audience::everyone)->outcome.formula == "2d6");
}
