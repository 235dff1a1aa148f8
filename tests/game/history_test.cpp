#include "game/history.hpp"
#include "game/presets.hpp"
#include "store/statistics.hpp"

#include "compat/catch.hpp"
#include "support/record_roll.hpp"
#include "support/rolled.hpp"
#include "support/temporary_folder.hpp"

using namespace diecast;
using namespace diecast::testing;
using namespace diecast::game;

TEST_CASE("A roll in the air is in no list, search or statistic") {
    const TemporaryFolder folder;
    store::Store store{folder.path()};
    Events events;
    RollHistory rolls{store, events};
    HistoryList list{store, events};
    const auto sightings = [&] {
        store::Selection selection = rolls.selection(Audience::game_master, std::nullopt);
        list.select(selection);
        selection.search = "d6";
        return std::array{list.entries().size(), history(store, selection).size(),
                          tallies(store, selection).size()};
    };
    const std::int64_t first = rolls.record({rolled("d6", {4})}, {});
    const std::int64_t second = rolls.record({rolled("d6 + d8", {4, 2})}, {});
    CHECK(sightings() == std::array<std::size_t, 3>{0, 0, 0});
    const bool in_order = GENERATE(true, false);
    rolls.landed(in_order ? first : second);
    CHECK(sightings() == std::array<std::size_t, 3>{1, 1, in_order ? 1U : 2U});
    rolls.landed(in_order ? second : first);
    CHECK(sightings() == std::array<std::size_t, 3>{2, 2, 2});
}

TEST_CASE("A long history is read a page at a time, and searched to its start only when asked") {
    const TemporaryFolder folder;
    store::Store store{folder.path()};
    record_roll(store, {.formula = "first"}, {});
    store.run(R"(WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i <= ?)
                 INSERT INTO rolls SELECT NULL, 0, 1, '', 0, 0, 0, 'd6', 'standard', 1, '1', 0, '{}', 0, '', 0 FROM n)",
              {HistoryList::quick_search_depth});
    Events events;
    HistoryList listing{store, events};
    listing.select({});
    listing.load_more();
    events.publish(Changed{Topic::history});
    listing.select({});
    CHECK(listing.entries().size() == 200);

    listing.select({.search = "first"});
    CHECK(listing.entries().empty());
    REQUIRE(listing.stopped_short());
    listing.search_further();
    CHECK(listing.entries().size() == 1);
    CHECK_FALSE(listing.stopped_short());
}

TEST_CASE("Every change to the presets can be undone, in turn") {
    const TemporaryFolder folder;
    store::Store store{folder.path()};
    Events events;
    Presets presets{store, events};
    std::vector<store::PresetList> earlier;
    const auto note = [&] { earlier.push_back(presets.all()); };
    note();
    presets.merge({{.name = "Axe", .formula = "d12", .key = "F2"}, {.name = "Bow", .formula = "d8"}});
    note();
    REQUIRE(presets.save({.name = "Fire", .formula = "8d6", .key = "F2"}));
    CHECK_FALSE(presets.save({.name = "fire", .formula = "d6"}));
    note();
    presets.move(presets.all().at(2).id, true);
    note();
    presets.remove(presets.all().at(0).id);
    for (; !earlier.empty(); earlier.pop_back()) {
        CHECK(presets.all() != earlier.back());
        presets.undo();
        CHECK(presets.all() == earlier.back());
    }
    CHECK_FALSE(presets.last_step());
}
