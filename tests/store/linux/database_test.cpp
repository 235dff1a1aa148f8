#include "store/history.hpp"
#include "store/store.hpp"

#include "compat/catch.hpp"
#include "store/linux/disk.hpp"
#include "support/record_roll.hpp"
#include "support/temporary_folder.hpp"

using namespace diecast;
using namespace diecast::store;
using namespace diecast::testing;

TEST_CASE("A durable setting is on the disk when the call returns, and a roll does not wait for it") {
    const TemporaryFolder folder;
    const std::filesystem::path log = folder / "diecast.db-wal";
    Store store{folder.path()};
    save_settings_durably(store, {{"token", "renewed"}});
    CHECK(flushed_size(log) == std::filesystem::file_size(log));
    record_roll(store, {}, {});
    CHECK(flushed_size(log) < std::filesystem::file_size(log));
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
