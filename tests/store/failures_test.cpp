#include "store/history.hpp"
#include "store/presets.hpp"
#include "store/store.hpp"

#include "compat/catch.hpp"
#include "support/read_only_folder.hpp"
#include "support/record_roll.hpp"
#include "support/temporary_folder.hpp"

#include <array>
#include <atomic>
#include <span>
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
    const Entry entry = record_roll(store, {.formula = "d6"}, {});
    REQUIRE_FALSE(history(store).empty());
    CHECK(history(store).front() == entry);
    CHECK(store.take_problems().empty());
}

constexpr std::size_t page_size = 4096;
constexpr std::size_t evening_rolls = 340; // With these, the last pages of the file hold rolls.

void play_an_evening(Store& store) {
    save_setting(store, "token", "secret");
    save_presets(store, {}, {{.name = "Axe"}});
    for (std::size_t i = 0; i < evening_rolls; ++i)
        record_roll(store, {.formula = "d6"}, {.label = std::string(200, 'x')});
}

} // namespace

TEST_CASE("A folder that cannot be made is named, and the store works in memory") {
    const TemporaryFolder folder;
    write_file(folder / "plain", "a file");
    Store store{folder / "plain/data"};
    CHECK_THAT(only_problem(store), ContainsSubstring((folder / "plain/data").string()));
    CHECK_FALSE(store.uses_file());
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
        CHECK(store.uses_file());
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
        record_roll(store, {}, {});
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

TEST_CASE("A database that lacks its end, or a page, loses only the rolls that were there") {
    const TemporaryFolder folder;
    {
        Store store{folder.path()};
        play_an_evening(store);
    }
    std::string bytes = read_file(folder / Store::file_name);
    const std::size_t cut = GENERATE(as<std::size_t>{}, 0, 100, page_size, page_size + 1000);
    if (cut > 0)
        bytes.resize(bytes.size() - cut);
    else
        bytes.replace(bytes.size() - (10 * page_size), page_size, page_size, 'x');
    write_file(folder / Store::file_name, bytes);

    for (const Access access : {Access::read, Access::write}) {
        Store store{folder.path(), access};
        const std::size_t rolls = history(store, {.limit = 1000}).size();
        CHECK(rolls < evening_rolls);
        CHECK(rolls > evening_rolls - 25);
        CHECK_THAT(only_problem(store),
                   ContainsSubstring(std::to_string(rolls) + " rolls, 1 preset and 1 setting"));
        CHECK(setting(store, "token") == "secret");
        CHECK(presets(store).size() == 1);
    }
    CHECK(read_file(folder / "damaged-1.db") == bytes);
    Store reopened{folder.path()};
    CHECK(setting(reopened, "token") == "secret");
    check_still_works(reopened);
}

TEST_CASE("A database of no bytes is not taken for a new one in silence") {
    const TemporaryFolder folder;
    write_file(folder / Store::file_name, "");
    const bool has_log = GENERATE(false, true);
    if (has_log)
        write_file(folder / "diecast.db-wal", "the latest changes");
    for (const Access access : {Access::read, Access::write}) {
        Store store{folder.path(), access};
        CHECK_THAT(only_problem(store), ContainsSubstring("empty"));
        CHECK(store.uses_file());
    }
    CHECK(read_file(folder / "damaged-1.db-wal") == (has_log ? "the latest changes" : ""));
    CHECK(Store{folder.path()}.take_problems().empty());
}

TEST_CASE("A folder that is read-only can be read, whichever side files were copied with it") {
    const TemporaryFolder original;
    const TemporaryFolder folder;
    std::optional<Store> running{original.path()};
    play_an_evening(*running);
    const std::size_t side_files = GENERATE(0U, 1U, 2U);
    if (side_files == 0)
        running.reset();
    constexpr std::array names{"diecast.db", "diecast.db-wal", "diecast.db-shm"};
    for (const char* name : std::span{names}.first(side_files + 1))
        std::filesystem::copy_file(original / name, folder / name);

    const ReadOnlyFolder closed{folder.path()};
    Store reader{folder.path(), Access::read};
    CHECK(history(reader, {.limit = 1000}).size() == evening_rolls);
    CHECK(reader.take_problems().empty());

    Store table{folder.path()};
    CHECK(setting(table, "token") == "secret");
    record_roll(table, {}, {});
    CHECK(history(table, {.limit = 1000}).size() == evening_rolls + 1);
    CHECK_THAT(only_problem(table),
               ContainsSubstring("read-only") && ContainsSubstring("lost when Diecast closes"));
}

TEST_CASE("Reading makes no file, and changes neither a damaged database nor a newer one") {
    const TemporaryFolder folder;
    CHECK(Store{folder / "none", Access::read}.uses_file());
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
        CHECK_FALSE(store.uses_file());
        CHECK_THAT(store.failure(), ContainsSubstring(newer ? "newer version" : "damaged"));
    }
    CHECK(read_file(folder / Store::file_name) == before.second);
    CHECK(files() == before.first);
}

TEST_CASE("Two copies that start together lose none of each other's rolls") {
    const TemporaryFolder folder;
    std::atomic<std::size_t> problems = 0;
    const auto play = [&] {
        Store store{folder.path()};
        for (int i = 0; i < 40; ++i)
            record_roll(store, {}, {});
        problems += store.take_problems().size();
    };
    std::thread other{play};
    play();
    other.join();
    Store store{folder.path()};
    CHECK(history(store).size() == 80);
    CHECK(problems == 0);
}
