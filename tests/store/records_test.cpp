#include "store/games.hpp"
#include "store/history.hpp"
#include "store/store.hpp"

#include "compat/catch.hpp"
#include "diecast/dice/roll.hpp"
#include "diecast/text/paths.hpp"
#include "support/record_roll.hpp"
#include "support/temporary_folder.hpp"

using namespace diecast;
using namespace diecast::store;
using testing::TemporaryFolder;

TEST_CASE("Settings keep any text between runs") {
    const TemporaryFolder folder;
    const std::string text = GENERATE(as<std::string>{}, "", "007", "'); DROP TABLE settings; --", "Ёж\n");
    {
        Store store{folder / "not/yet/made"};
        save_setting(store, "key", "earlier");
        save_setting(store, "key", text);
    }
    Store store{folder / "not/yet/made"};
    CHECK(setting(store, "key") == text);
    CHECK_FALSE(setting(store, "other"));
    // A setting may be a path, which on Windows alone must be UTF-8.
    save_setting(store, "key", text + '\xff');
    CHECK(setting(store, "key") == text + diecast::text::fit_for_path("\xff"));
    CHECK(store.take_problems().empty());
}

TEST_CASE("A roll comes back whole") {
    const TemporaryFolder folder;
    Store store{folder.path()};
    dice::FixedFaces faces{GENERATE(values<std::vector<std::int64_t>>({{20, 3}, {1, 1}, {7, 9}}))};
    const dice::Outcome outcome = *dice::roll(*dice::parse("2d20kh1 + 5"), faces);
    Entry entry =
        record_roll(store, outcome, {1234, 2, "Ann", "Axe", Visibility::withheld_secret, false, true});

    Store reopened{folder.path()};
    CHECK(history(reopened) == std::vector{entry});
    CHECK(*outcome_of(reopened, entry.id) == outcome);
    CHECK_FALSE(outcome_of(reopened, entry.id + 1));

    reveal_roll(store, entry.id);
    entry.info.revealed = true;
    CHECK(history(reopened) == std::vector{entry});
}

TEST_CASE("History comes in pages, newest first, of one game or of all") {
    const TemporaryFolder folder;
    Store store{folder.path()};
    for (int i = 1; i <= 7; ++i)
        record_roll(store, {}, {.game = i % 2});
    const auto ids = [&](const Selection& page) {
        std::string found;
        for (const Entry& entry : history(store, page))
            found += std::to_string(entry.id);
        return found;
    };
    CHECK(ids({.limit = 3}) == "765");
    CHECK(ids({.before = 5, .limit = 3}) == "432");
    CHECK(ids({.before = 2, .limit = 3}) == "1");
    CHECK(ids({.before = 7, .game = 1}) == "531");
}

TEST_CASE("The game that was last begun or resumed returns, under its name") {
    const TemporaryFolder folder;
    {
        Store store{folder.path()};
        CHECK(current_game(store) == 1);
        set_current_game(store, add_game(store, 5000));
        add_game(store, 6000);
        rename_game(store, 2, " The Keep ");
    }
    Store store{folder.path()};
    CHECK(current_game(store) == 2);
    REQUIRE(games(store).size() == 3);
    CHECK(games(store)[0].title() == "Game 3");
    CHECK(games(store)[1] == Game{2, "The Keep", 5000});
}
