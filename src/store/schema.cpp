#include "store/schema.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <thread>

namespace diecast::store {
namespace {

/// A database's version is the number of these that it has had. Add to the list; never edit a released one.
constexpr std::array migrations{R"(
    CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE presets (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL,
        formula TEXT NOT NULL,
        rules TEXT NOT NULL,
        group_name TEXT NOT NULL,
        position INTEGER NOT NULL,
        key TEXT NOT NULL);
    CREATE TABLE rolls (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        time INTEGER NOT NULL,
        game INTEGER NOT NULL,
        player TEXT NOT NULL,
        secret INTEGER NOT NULL,
        revealed INTEGER NOT NULL,
        staged INTEGER NOT NULL,
        formula TEXT NOT NULL,
        rules TEXT NOT NULL,
        total REAL NOT NULL,
        brief TEXT NOT NULL,
        critical INTEGER NOT NULL,
        outcome TEXT NOT NULL);
    CREATE INDEX rolls_of_game ON rolls (game, id);
)",
                                R"(
    CREATE TABLE games (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, began INTEGER NOT NULL);
    INSERT INTO games VALUES (1, '', coalesce((SELECT min(time) FROM rolls), 1000 * strftime('%s')));

    -- Each die that chance alone decided, if it has few enough faces to plot.
    CREATE VIEW fair_dice AS
        SELECT rolls.id AS roll, game, secret AND NOT revealed AS hidden,
               json_extract(term.value, '$.kind') AS kind, json_extract(die.value, '$.face') AS face
        FROM rolls, json_each(outcome, '$.groups') AS term, json_each(term.value, '$.dice') AS die
        WHERE NOT staged
          AND json_extract(term.value, '$.kind.high') - json_extract(term.value, '$.kind.low') BETWEEN 1 AND 99;

    -- Running counts of those, so that statistics cost the same however many rolls there are.
    CREATE TABLE tallies (
        game INTEGER NOT NULL,
        hidden INTEGER NOT NULL,
        kind TEXT NOT NULL,
        face INTEGER NOT NULL,
        count INTEGER NOT NULL,
        PRIMARY KEY (game, hidden, kind, face)) WITHOUT ROWID;
    INSERT INTO tallies SELECT game, hidden, kind, face, count(*) FROM fair_dice GROUP BY 1, 2, 3, 4;
    CREATE TRIGGER tally_roll AFTER INSERT ON rolls BEGIN
        INSERT INTO tallies SELECT game, hidden, kind, face, 1 FROM fair_dice WHERE roll = new.id
            ON CONFLICT DO UPDATE SET count = count + 1;
    END;
    CREATE TRIGGER tally_reveal BEFORE UPDATE OF revealed ON rolls
    WHEN old.secret AND new.revealed AND NOT old.revealed BEGIN
        INSERT INTO tallies
            SELECT game, 1, kind, face, -1 FROM fair_dice WHERE roll = old.id UNION ALL
            SELECT game, 0, kind, face, 1 FROM fair_dice WHERE roll = old.id
            ON CONFLICT DO UPDATE SET count = count + excluded.count;
    END;
)",
                                R"(
    ALTER TABLE rolls ADD COLUMN withheld INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE rolls ADD COLUMN label TEXT NOT NULL DEFAULT '';
    ALTER TABLE rolls ADD COLUMN number INTEGER NOT NULL DEFAULT 0;
)",
                                R"(
    CREATE TABLE verified_games (id INTEGER PRIMARY KEY, secret TEXT NOT NULL);
    CREATE TABLE verified_lines (
        game INTEGER NOT NULL,
        position INTEGER NOT NULL,
        line TEXT NOT NULL,
        PRIMARY KEY (game, position));
)",
                                R"(
    -- A term's kind is taken out once. Reading the whole term again for each of its dice takes quadratic time.
    DROP VIEW fair_dice;
    CREATE VIEW fair_dice AS
        SELECT rolls.id AS roll, game, secret AND NOT revealed AS hidden,
               shape.value AS kind, json_extract(die.value, '$.face') AS face
        FROM rolls
        CROSS JOIN json_each(outcome, '$.groups') AS term
        CROSS JOIN json_each(json_array(json_extract(term.value, '$.kind'))) AS shape
        CROSS JOIN json_each(term.value, '$.dice') AS die
        WHERE NOT staged
          AND json_extract(shape.value, '$.high') - json_extract(shape.value, '$.low') BETWEEN 1 AND 99;
)"};

Result<std::size_t> version_of(Database& database) {
    std::size_t version = 0;
    const Status status = database.run("PRAGMA user_version", {}, [&](const Row& row) {
        version = static_cast<std::size_t>(row.integer(0));
    });
    if (!status)
        return status.error();
    if (version > migrations.size()) {
        database.leave_untouched();
        return Error{"it is from a newer version of Diecast, and was left untouched"};
    }
    return version;
}

/// Two copies that start at once can refuse each other this switch without the usual wait.
Status use_write_ahead_log(Database& database) {
    for (int attempt = 1;; ++attempt) {
        Status status = database.run("PRAGMA journal_mode = WAL");
        if (status || database.damaged() || attempt == 5)
            return status;
        std::this_thread::sleep_for(std::chrono::milliseconds{10 * attempt});
    }
}

Status apply_migrations(Database& database) {
    // Asked again, as another copy may have done the work while this one waited for the lock.
    const Result<std::size_t> version = version_of(database);
    if (!version)
        return version.error();
    for (std::size_t i = *version; i < migrations.size(); ++i) {
        if (Status status = database.run_script(migrations.at(i)); !status)
            return status;
    }
    return database.run(fmt::format("PRAGMA user_version = {}", migrations.size()));
}

Status begin_reading(Database& database) {
    const Result<std::size_t> version = version_of(database);
    if (!version)
        return version.error();
    // Changes stay in memory, as this transaction is never committed.
    if (Status status = database.run_script("PRAGMA cache_spill = OFF; BEGIN"); !status)
        return status;
    return *version == migrations.size() ? Done{} : apply_migrations(database);
}

Result<Database> open_locked(const std::filesystem::path& file, std::string_view locking, Fault& fault) {
    Result<Database> database = Database::open(file, Access::read);
    if (!database)
        return database;
    database->leave_untouched();
    Status status = database->run(locking);
    if (status)
        status = begin_reading(*database);
    fault = database->fault();
    if (!status)
        return Error{(database->damaged() ? "it is damaged: " : "") + status.error().message};
    return database;
}

void copy_rows(Database& from, Database& to, std::string_view table, std::string_view which = "") {
    // Failures are expected here: whatever could be copied is better than nothing.
    std::ignore = from.run(fmt::format("SELECT * FROM {} {}", table, which), {}, [&](const Row& row) {
        const Values values = row.values();
        const std::vector<char> places(values.size(), '?');
        std::ignore =
            to.run(fmt::format("REPLACE INTO {} VALUES ({})", table, fmt::join(places, ",")), values);
    });
}

} // namespace

Status migrate(Database& database) {
    const Result<std::size_t> version = version_of(database);
    if (!version)
        return version.error();
    if (Status status = use_write_ahead_log(database); !status)
        return status;
    // With a log, this survives a crash of the program without making each roll wait for the disk.
    if (Status status = database.run("PRAGMA synchronous = NORMAL"); !status || *version == migrations.size())
        return status;
    return database.transaction([&] { return apply_migrations(database); });
}

Result<Database> open_to_read(const std::filesystem::path& file) {
    Fault fault = Fault::none;
    Result<Database> shared = open_locked(file, "PRAGMA locking_mode = NORMAL", fault);
    // On a full disk there may be no room for the file through which programs share a database.
    if (shared || fault != Fault::no_room)
        return shared;
    return open_locked(file, "PRAGMA locking_mode = EXCLUSIVE", fault);
}

void salvage(Database& from, Database& to) {
    std::ignore = to.transaction([&] {
        copy_rows(from, to, "settings");
        copy_rows(from, to, "presets");
        copy_rows(from, to, "games");
        copy_rows(from, to, "verified_games");
        copy_rows(from, to, "verified_lines", "WHERE game = (SELECT max(id) FROM verified_games)");
        copy_rows(from, to, "rolls", "ORDER BY id DESC LIMIT 1000");
        return Done{};
    });
}

} // namespace diecast::store
