#include "host/journal.hpp"
#include "host/presets.hpp"
#include "store/statistics.hpp"

#include "compat/catch.hpp"
#include "support/rolled.hpp"
#include "support/temporary_folder.hpp"

using namespace diecast;
using namespace diecast::testing;
using namespace diecast::host;

TEST_CASE("A roll in the air is in no list, search or statistic") {
    const TemporaryFolder folder;
    store::Store store{folder.path()};
    Journal journal{store};
    const auto sightings = [&] {
        store::Selection selection = journal.landed(std::nullopt);
        selection.search = "d6";
        return std::array{journal.entries().size(), history(store, selection).size(),
                          tallies(store, selection).size()};
    };
    const std::int64_t first = journal.keep(rolled("d6", {4}), {});
    const std::int64_t second = journal.keep(rolled("d6 + d8", {4, 2}), {});
    CHECK(sightings() == std::array<std::size_t, 3>{0, 0, 0});
    journal.announce(first);
    CHECK(sightings() == std::array<std::size_t, 3>{1, 1, 1});
    journal.announce(second);
    CHECK(sightings() == std::array<std::size_t, 3>{2, 2, 2});
}

TEST_CASE("A long history is read a page at a time, and searched to its start only when asked") {
    const TemporaryFolder folder;
    store::Store store{folder.path()};
    keep_roll(store, {.formula = "first"}, {});
    store.run(R"(WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i <= ?)
                 INSERT INTO rolls SELECT NULL, 0, 1, '', 0, 0, 0, 'd6', 'standard', 1, '1', 0, '{}', 0, '', 0 FROM n)",
              {Listing::quick_search_depth});
    Listing listing;
    listing.select(store, {}, 0);
    listing.load_more(store);
    listing.select(store, {}, 1);
    CHECK(listing.entries().size() == 200);

    listing.select(store, {.search = "first"}, 1);
    CHECK(listing.entries().empty());
    REQUIRE(listing.stopped_short());
    listing.search_further(store);
    CHECK(listing.entries().size() == 1);
    CHECK_FALSE(listing.stopped_short());
}

TEST_CASE("Every change to the presets can be undone, in turn") {
    const TemporaryFolder folder;
    store::Store store{folder.path()};
    Presets presets{store};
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
