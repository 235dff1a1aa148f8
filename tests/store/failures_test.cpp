#include "store/history.hpp"
#include "store/presets.hpp"
#include "store/settings.hpp"

#include "compat/catch.hpp"
#include "support/temporary_folder.hpp"

#include <thread>

using namespace diecast;
using namespace diecast::store;
using namespace diecast::testing;

namespace {

std::string only_problem(Store& store) {
    const auto problems = store.take_problems();
    REQUIRE(problems.size() == 1);
    return problems.front();
}

void check_still_works(Store& store) {
    const Entry entry = keep_roll(store, {.formula = "d6"}, {});
    REQUIRE_FALSE(history(store).empty());
    CHECK(history(store).front() == entry);
    CHECK(store.take_problems().empty());
}

} // namespace

TEST_CASE("A folder that cannot be made is named, and the store works in memory") {
    const TemporaryFolder folder;
    write_file(folder / "plain", "a file");
    Store store{folder / "plain/data"};
    CHECK_THAT(only_problem(store), ContainsSubstring((folder / "plain/data").string()));
    CHECK_FALSE(store.lasting());
    check_still_works(store);
}

TEST_CASE("With no folder at all, nothing is written to the current one") {
    Store store{""};
    CHECK_THAT(only_problem(store), ContainsSubstring("--data-dir"));
    check_still_works(store);
}

TEST_CASE("Each damaged database is set aside") {
    const TemporaryFolder folder;
    for (const std::string name : {"damaged-1.db", "damaged-2.db"}) {
        write_file(folder / Store::file_name, name + std::string(2000, 'x'));
        Store store{folder.path()};
        CHECK_THAT(only_problem(store), ContainsSubstring(name));
        CHECK(store.lasting());
        check_still_works(store);
    }
    CHECK(read_file(folder / "damaged-1.db") == "damaged-1.db" + std::string(2000, 'x'));
}

TEST_CASE("Damage that is found late spares what can still be read") {
    const TemporaryFolder folder;
    std::int64_t rolls_page = 0;
    {
        Store store{folder.path()};
        save_presets(store, {}, {{.name = "Axe"}});
        keep_roll(store, {}, {});
        rolls_page = store
                         .query("SELECT rootpage FROM sqlite_master WHERE name = 'rolls'", {},
                                [](const Row& row) { return row.integer(0); })
                         .at(0);
    }
    std::string bytes = read_file(folder / Store::file_name);
    bytes.replace(static_cast<std::size_t>(rolls_page - 1) * 4096, 100, 100, 'x');
    write_file(folder / Store::file_name, bytes);

    Store store{folder.path()};
    CHECK(history(store).empty());
    CHECK_THAT(only_problem(store), ContainsSubstring("set aside"));
    CHECK(read_file(folder / "damaged-1.db") == bytes);
    Store reopened{folder.path()};
    CHECK(presets(reopened).size() == 1);
}

TEST_CASE("A database from a newer version is left untouched") {
    const TemporaryFolder folder;
    Store{folder.path()}.run("PRAGMA user_version = 1000", {});
    const std::string before = read_file(folder / Store::file_name);
    {
        Store store{folder.path()};
        CHECK_THAT(only_problem(store), ContainsSubstring("newer version"));
        check_still_works(store);
    }
    CHECK(read_file(folder / Store::file_name) == before);
}

TEST_CASE("Reading makes no file, and changes neither a damaged database nor a newer one") {
    const TemporaryFolder folder;
    CHECK(Store{folder / "none", Access::read}.lasting());
    CHECK(std::filesystem::is_empty(folder.path()));

    const bool newer = GENERATE(false, true);
    if (newer)
        Store{folder.path()}.run("PRAGMA user_version = 1000", {});
    else
        write_file(folder / Store::file_name, std::string(2000, 'x'));
    const auto files = [&] { return std::distance(std::filesystem::directory_iterator{folder.path()}, {}); };
    const auto before = std::pair{files(), read_file(folder / Store::file_name)};
    {
        const Store store{folder.path(), Access::read};
        CHECK_FALSE(store.lasting());
        CHECK_THAT(store.failure(), ContainsSubstring(newer ? "newer version" : "damaged"));
    }
    CHECK(read_file(folder / Store::file_name) == before.second);
    CHECK(files() == before.first);
}

TEST_CASE("Two copies that start together lose none of each other's rolls") {
    const TemporaryFolder folder;
    const auto play = [&] {
        Store store{folder.path()};
        for (int i = 0; i < 40; ++i)
            keep_roll(store, {}, {});
    };
    std::thread other{play};
    play();
    other.join();
    Store store{folder.path()};
    CHECK(history(store).size() == 80);
}

TEST_CASE("No other user can read what is stored") {
    namespace fs = std::filesystem;
    const TemporaryFolder folder;
    Store store{folder.path()};
    save_setting(store, "token", "secret");
    REQUIRE(fs::exists(folder.path() / "diecast.db-wal"));
    for (const fs::directory_entry& file : fs::directory_iterator{folder.path()}) {
        CAPTURE(file.path());
        CHECK((file.status().permissions() & ~fs::perms::owner_all) == fs::perms::none);
    }
}
