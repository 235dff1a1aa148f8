#include "store/history.hpp"
#include "store/presets.hpp"

#include "base/json.hpp"
#include "compat/catch.hpp"
#include "full_disk/small_disk.hpp"
#include "support/record_roll.hpp"
#include "support/rolled.hpp"

using namespace diecast;
using namespace diecast::store;
using namespace diecast::testing;

namespace {

struct Evening {
    SmallDisk disk;
    std::vector<Entry> shown; ///< Newest first.

    void roll(Store& store) {
        const RollInfo info{.time = std::ssize(shown), .player = "Zoë"};
        shown.insert(shown.begin(), record_roll(store, rolled_by_seed("3d6 / 7 + 0.1", shown.size()), info));
    }
    /// Meanwhile, the disk is filled again whenever SQLite frees any of it.
    void roll_until(Store& store, SaveTarget target) {
        while (store.save_target() != target && shown.size() < 2000) {
            disk.fill();
            roll(store);
        }
        REQUIRE(store.save_target() == target);
    }
    bool all_there(Access access) const {
        Store store{disk.path(), access};
        return history(store, {.limit = 5000}) == shown;
    }
};

} // namespace

TEST_CASE_METHOD(Evening, "On a full disk, changes wait in the reserve, and outlive the program") {
    {
        Store store{disk.path()};
        roll_until(store, SaveTarget::reserve);
        CHECK_THAT(store.take_problems().at(0), ContainsSubstring("disk is full"));
        roll(store);
        save_presets(store, {}, {{.name = "Axe", .formula = "d12"}});
        save_setting(store, "formula", "\xff half-typed");
        CHECK(history(store, {.limit = 5000}) == shown);
        CHECK(all_there(Access::read));
    }
    // There is now no room even for the side files that opening a database makes.
    disk.fill();
    CHECK(all_there(Access::read));
    CHECK(all_there(Access::write));
    disk.make_room();

    // As if the program had been killed between writing the reserve back and emptying it.
    const std::string reserve = read_file(disk.path() / Reserve::file_name);
    CHECK(all_there(Access::write));
    write_file(disk.path() / Reserve::file_name, reserve);
    CHECK(all_there(Access::read));
    CHECK(all_there(Access::write));

    Store store{disk.path()};
    CHECK(store.uses_file());
    CHECK(presets(store).size() == 1);
    CHECK(setting(store, "formula") == "\xff half-typed");
}

TEST_CASE_METHOD(Evening, "A series that waits in the reserve is still known by its request") {
    std::int64_t first = 0;
    {
        Store store{disk.path()};
        roll_until(store, SaveTarget::reserve);
        const std::vector series(2, rolled_by_seed("d6", 1));
        first = record_series(store, series, {.parent = 1}, {.request = "control 1"});
        CHECK(rolls_of_request(store, "control 1") == std::vector{first, first + 1});
    }
    for (const bool has_room : {false, true}) {
        if (has_room)
            disk.make_room();
        Store store{disk.path()};
        CHECK(rolls_of_request(store, "control 1") == std::vector{first, first + 1});
        CHECK(origin_of(store, first + 1).part == 1);
        CHECK(was_openly_amended(store, 1));
    }
}

TEST_CASE_METHOD(Evening,
                 "The reserve is claimed in advance, and takes 500 rolls on a disk with no free byte") {
    if (!disk.is_real()) {
        WARN("Skipped: this system allows no tmpfs to be mounted.");
        return;
    }
    Store store{disk.path()};
    roll_until(store, SaveTarget::reserve);
    const std::size_t before = shown.size();
    roll_until(store, SaveTarget::memory);
    CHECK(std::filesystem::space(disk.path()).available == 0);
    CHECK(shown.size() - before >= 500);
}

TEST_CASE_METHOD(Evening, "When the reserve is full too, that is said, and all is saved once there is room") {
    const bool while_running = GENERATE(false, true);
    {
        Store store{disk.path()};
        roll_until(store, SaveTarget::memory);
        CHECK_THAT(store.take_problems().back(), ContainsSubstring("will be lost"));
        roll(store);
        disk.make_room();
        if (while_running) {
            store.write_back();
            CHECK(store.uses_file());
            CHECK_THAT(store.take_problems().at(0), ContainsSubstring("works again"));
            roll(store);
        }
    }
    CHECK(all_there(Access::write));
}

TEST_CASE_METHOD(Evening, "Two copies on a full disk lose none of each other's changes") {
    Store one{disk.path()};
    Store other{disk.path()};
    roll_until(one, SaveTarget::reserve);
    roll_until(other, SaveTarget::reserve);
    save_presets(one, {}, {{.name = "Axe"}});
    save_presets(other, {}, {{.name = "Bow"}});
    roll(one);
    disk.make_room();
    one.write_back();
    other.write_back();
    CHECK(history(other, {.limit = 5000}).size() == shown.size());
    CHECK(presets(one).size() == 2);
}

TEST_CASE_METHOD(
    Evening, "A disk that is too full to migrate the release's database loses no change of either version") {
    std::filesystem::copy(DIECAST_FIXTURES "/databases/6", disk.path());
    {
        Store store{disk.path(), Access::read};
        shown = history(store);
    }
    disk.fill();
    {
        Store store{disk.path()};
        CHECK(json_setting(store, "numbers").at("dex") == 4);
        roll_until(store, SaveTarget::reserve);
        roll(store);
        save_json_setting(store, "numbers", {{"dex", 5}});
    }
    disk.make_room();
    for (const Access access : {Access::read, Access::write}) {
        CHECK(all_there(access));
        Store store{disk.path(), access};
        CHECK(json_setting(store, "numbers") == base::Json{{"dex", 5}});
        CHECK(json_setting(store, "players").size() == 4);
    }
}
