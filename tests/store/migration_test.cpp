#include "store/history.hpp"
#include "store/schema.hpp"

#include "base/json.hpp"
#include "compat/catch.hpp"
#include "support/read_only_folder.hpp"
#include "support/temporary_folder.hpp"

using namespace diecast;
using namespace diecast::store;
using namespace diecast::testing;

namespace {

/// A copy of a folder of tests/fixtures/databases. Those of every version hold the same.
struct StoredData : TemporaryFolder {
    explicit StoredData(const std::string& version) {
        std::filesystem::copy(DIECAST_FIXTURES "/databases/" + version, path());
    }
    std::string bytes() const {
        return read_file(path() / Store::file_name) + read_file(path() / Reserve::file_name);
    }

    void check_read_by(Store& store) const {
        for (const auto& [key, value] : expected.at("settings").items()) {
            CAPTURE(key);
            CHECK(json_setting(store, key) == value);
        }
        CHECK(setting(store, "theme") == "Grüner Marmor");
        base::Json formulas;
        for (const Entry& entry : history(store))
            formulas.push_back(entry.formula);
        CHECK(formulas == expected.at("formulas"));
    }

    base::Json expected = base::parse_json(read_file(DIECAST_FIXTURES "/databases/expected.json"));
};

std::vector<std::string> layout_of(Store& store) {
    return store.query(
        "SELECT printf('%s %s %s %s %s', m.type, m.name, c.name, c.type, c.pk) FROM sqlite_master AS m "
        "LEFT JOIN pragma_table_info(m.name) AS c ORDER BY m.name, c.cid",
        {}, [](const Row& row) { return std::string{row.text(0)}; });
}

} // namespace

TEST_CASE("Each version's database opens whole, with what waits in its reserve") {
    const StoredData data{GENERATE("6", "7")};
    const std::string before = data.bytes();
    {
        Store reader{data.path(), Access::read};
        data.check_read_by(reader);
    }
    CHECK((data.bytes() == before));

    const std::string reserve = read_file(data / Reserve::file_name);
    for (const Access access : {Access::write, Access::read, Access::write}) {
        Store store{data.path(), access};
        data.check_read_by(store);
        CHECK(store.uses_file());
        CHECK(store.take_problems().empty());
        // As if the program had been killed before it emptied the reserve.
        write_file(data / Reserve::file_name, reserve);
    }
}

TEST_CASE("Each version's database opens whole in a read-only folder") {
    const StoredData data{GENERATE("6", "7")};
    const ReadOnlyFolder closed{data.path()};
    for (const Access access : {Access::read, Access::write}) {
        Store store{data.path(), access};
        data.check_read_by(store);
    }
}

TEST_CASE("Each version's database is salvaged whole if only its tallies are damaged") {
    const StoredData data{GENERATE("6", "7")};
    std::int64_t page = 0;
    REQUIRE(Database::open(data / Store::file_name)
                ->run("SELECT rootpage FROM sqlite_master WHERE name = 'tallies'", {},
                      [&](const Row& row) { page = row.integer(0); }));
    std::string bytes = read_file(data / Store::file_name);
    write_file(data / Store::file_name,
               bytes.replace(static_cast<std::size_t>(page - 1) * 4096, 100, 100, 'x'));

    for (const Access access : {Access::read, Access::write}) {
        Store store{data.path(), access};
        data.check_read_by(store);
        CHECK_THAT(store.take_problems().at(0), ContainsSubstring("could still be read"));
    }
    Store reopened{data.path()};
    data.check_read_by(reopened);
    CHECK(reopened.take_problems().empty());
}

TEST_CASE("The release's reserve is migrated even if its database is gone") {
    const StoredData data{"6"};
    std::filesystem::remove(data / Store::file_name);
    for (const Access access : {Access::read, Access::write}) {
        Store store{data.path(), access};
        CHECK(history(store).size() == 2);
        CHECK(json_setting(store, "numbers").at("dex") == 4);
    }
}

TEST_CASE("A new database has the same tables as one that was migrated") {
    const StoredData data{"6"};
    Store migrated{data.path()};
    Store fresh{data / "new"};
    CHECK(layout_of(fresh) == layout_of(migrated));
    CHECK(layout_of(fresh).size() > 30);
}

TEST_CASE("A database from before the first release, or from a newer version, is left untouched") {
    const auto [version, cause] =
        GENERATE(table<int, std::string>({{1, "before version 0.1.0"},
                                          {first_version - 1, "before version 0.1.0"},
                                          {current_version + 1, "newer version"}}));
    const StoredData data{"6"};
    {
        Result<Database> database = Database::open(data / Store::file_name);
        REQUIRE(set_version(*database, version));
    }
    const std::string before = data.bytes();
    for (const Access access : {Access::read, Access::write}) {
        Store store{data.path(), access};
        CHECK_THAT(store.take_problems().at(0), ContainsSubstring(cause) && ContainsSubstring("untouched"));
        if (access == Access::write) {
            save_setting(store, "theme", "wood");
            CHECK(setting(store, "theme") == "wood");
        }
    }
    CHECK((data.bytes() == before));
}
