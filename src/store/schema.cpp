// Version 7 adds `origins`, `owners`, `preset_styles` and `pictures` to the tables of version 6. Its settings
// that are lists or records hold JSON:
//
//   players             [{"name", "colour": "#rrggbb", "key"}], where only a player with a phone has a key.
//                       Each may also have "request_id", "freed", "freed_key", "former_game",
//                       "former_name", "named_after", "style" and "shares_style"
//   styles              {"labels": {"holy": "Style"}, "kinds": {"d20": "Style"}}
//   removed_keys        ["…"]
//   numbers             {"dex": 3}
//   discord.webhooks    [{"name", "address", "on", "verbose", "gone"}]
//   bridges             {"foundry": {"on", "origins"}, …, "chat": {"channel", "who", "viewer_seconds",
//                       "chat_seconds", "most_dice"}}
//   server_contact      [{"port", "token"}], the latest last
//   recall.RULES        ["formula"], the latest first
//   window, audience_window, overlay_window    {"x", "y", "width", "height", "maximised"}
#include "store/schema.hpp"

#include "base/json.hpp"
#include "base/numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <sstream>
#include <thread>
#include <tuple>

namespace diecast::store {
namespace {

constexpr const char* first_tables = R"(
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
        outcome TEXT NOT NULL,
        withheld INTEGER NOT NULL DEFAULT 0,
        label TEXT NOT NULL DEFAULT '',
        number INTEGER NOT NULL DEFAULT 0);
    CREATE INDEX rolls_of_game ON rolls (game, id);
    CREATE TABLE games (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, began INTEGER NOT NULL);
    INSERT INTO games VALUES (1, '', 1000 * strftime('%s'));
    CREATE TABLE verified_games (id INTEGER PRIMARY KEY, secret TEXT NOT NULL);
    CREATE TABLE verified_lines (
        game INTEGER NOT NULL,
        position INTEGER NOT NULL,
        line TEXT NOT NULL,
        PRIMARY KEY (game, position));

    -- Running counts of the view fair_dice, so that statistics cost the same however many rolls there are.
    CREATE TABLE tallies (
        game INTEGER NOT NULL,
        hidden INTEGER NOT NULL,
        kind TEXT NOT NULL,
        face INTEGER NOT NULL,
        count INTEGER NOT NULL,
        PRIMARY KEY (game, hidden, kind, face)) WITHOUT ROWID;
    CREATE TRIGGER tally_roll AFTER INSERT ON rolls BEGIN
        INSERT INTO tallies SELECT game, hidden, kind, face, 1 FROM fair_dice WHERE roll = new.id
            ON CONFLICT DO UPDATE SET count = count + 1;
    END;
)";

/// One row for each roll, but for those that version 6 stored. `channels` is a JSON array, or null.
/// `disclosure` is 0 for everything, 1 for the total and 2 for the verdict. `styles` is JSON, or empty.
constexpr std::string_view origins_table = R"(origins (
        roll INTEGER PRIMARY KEY,
        parent INTEGER NOT NULL,
        amendment TEXT NOT NULL,
        recipe TEXT NOT NULL,
        request TEXT NOT NULL,
        announced INTEGER NOT NULL,
        channels TEXT NOT NULL,
        verified_game INTEGER NOT NULL,
        part INTEGER NOT NULL,
        disclosure INTEGER NOT NULL DEFAULT 0,
        styles TEXT NOT NULL DEFAULT '',
        from_game_master INTEGER NOT NULL DEFAULT 1))";

/// One row for each preset that is not the game master's.
constexpr std::string_view owners_table = "owners (preset INTEGER PRIMARY KEY, player TEXT NOT NULL)";

/// One row for each preset that has a style.
constexpr std::string_view preset_styles_table =
    "preset_styles (preset INTEGER PRIMARY KEY, style TEXT NOT NULL)";

/// One row for each picture on a die that was rolled.
constexpr std::string_view pictures_table = "pictures (digest TEXT NOT NULL UNIQUE, base64 TEXT NOT NULL)";

/// `create` is the start of each statement.
std::string tables_of_7(std::string_view create) {
    std::string script;
    for (const std::string_view table : {origins_table, owners_table, preset_styles_table, pictures_table})
        script += fmt::format("{} {};", create, table);
    return script;
}

constexpr std::string_view indexes_and_views = R"(
    CREATE INDEX IF NOT EXISTS origins_of_parent ON origins (parent) WHERE parent > 0;
    CREATE INDEX IF NOT EXISTS origins_of_request ON origins (request) WHERE request <> '';

    -- Each of the table's own dice that chance alone decided, if it has few enough faces to plot.
    -- A term's kind is taken out once,
    -- since reading the whole term again for each of its dice would take quadratic time.
    -- A held die was counted with the roll that threw it. The faces of a roll that shows only its total are hidden.
    DROP VIEW IF EXISTS fair_dice;
    CREATE VIEW fair_dice AS
        SELECT rolls.id AS roll, game,
               (secret OR withheld) AND NOT revealed OR (number = 0 AND EXISTS (
                   SELECT 1 FROM origins WHERE origins.roll = rolls.id AND disclosure = 1)) AS hidden,
               shape.value AS kind, json_extract(die.value, '$.face') AS face
        FROM rolls
        CROSS JOIN json_each(outcome, '$.groups') AS term
        CROSS JOIN json_each(json_array(json_extract(term.value, '$.kind'))) AS shape
        CROSS JOIN json_each(term.value, '$.dice') AS die
        WHERE NOT staged AND json_extract(outcome, '$.source') IS NULL AND json_extract(die.value, '$.held') IS NULL
          AND json_extract(shape.value, '$.high') - json_extract(shape.value, '$.low') BETWEEN 1 AND 99;

    -- Such a roll is counted as an open one until its origin is stored.
    CREATE TRIGGER IF NOT EXISTS tally_total_only AFTER INSERT ON origins
    WHEN new.disclosure = 1 AND NOT (SELECT secret OR withheld FROM rolls WHERE id = new.roll) BEGIN
        INSERT INTO tallies
            SELECT game, 0, kind, face, -1 FROM fair_dice WHERE roll = new.roll AND hidden UNION ALL
            SELECT game, 1, kind, face, 1 FROM fair_dice WHERE roll = new.roll AND hidden
            ON CONFLICT DO UPDATE SET count = count + excluded.count;
    END;
    DROP TRIGGER IF EXISTS tally_reveal;
    CREATE TRIGGER tally_reveal BEFORE UPDATE OF revealed ON rolls
    WHEN new.revealed AND NOT EXISTS (SELECT 1 FROM origins WHERE roll = old.id AND disclosure = 1) BEGIN
        INSERT INTO tallies
            SELECT game, 1, kind, face, -1 FROM fair_dice WHERE roll = old.id AND hidden UNION ALL
            SELECT game, 0, kind, face, 1 FROM fair_dice WHERE roll = old.id AND hidden
            ON CONFLICT DO UPDATE SET count = count + excluded.count;
    END;
)";

/// A new database has them from the start, so that the rows of a damaged one of either version fit into it.
Status add_tables_of_7(Database& database) {
    return database.run_script(tables_of_7("CREATE TABLE IF NOT EXISTS").append(indexes_and_views).c_str());
}

Status add_all_tables(Database& database) {
    const Status status = database.run_script(first_tables);
    return status ? add_tables_of_7(database) : status;
}

// Migration 7. Each of these reads one of version 6's formats.

/// "#1c4fa8 Zoë" on each line of `players`, and "KEY #0e8a8c Ann" on each of `guests`.
base::Json roster_from(const std::string& players, const std::string& guests) {
    base::Json roster = base::Json::array();
    std::istringstream lines{players};
    for (std::string colour, name; lines >> colour && std::getline(lines.ignore(), name);)
        roster.push_back({{"name", name}, {"colour", colour}, {"key", ""}});
    lines = std::istringstream{guests};
    for (std::string key, colour, name; lines >> key >> colour && std::getline(lines.ignore(), name);) {
        const auto same =
            std::ranges::find_if(roster, [&](const base::Json& player) { return player.at("name") == name; });
        (same != roster.end() ? *same
                              : roster.emplace_back()) = {{"name", name}, {"colour", colour}, {"key", key}};
    }
    return roster;
}

base::Json list_from(const std::string& text, char separator) {
    base::Json list = base::Json::array();
    std::istringstream parts{text};
    for (std::string part; std::getline(parts, part, separator);)
        list.push_back(part);
    return list;
}

/// "dex 3" on each line.
base::Json numbers_from(const std::string& text) {
    base::Json numbers = base::Json::object();
    std::istringstream lines{text};
    for (std::string name, digits; lines >> name >> digits;) {
        if (const auto value = base::parse_number<double>(digits))
            numbers[name] = *value;
    }
    return numbers;
}

/// "1 0 0 ADDRESS Party" on each line.
base::Json webhooks_from(const std::string& text) {
    base::Json webhooks = base::Json::array();
    std::istringstream lines{text};
    bool on = false;
    bool verbose = false;
    bool gone = false;
    for (std::string address, name;
         lines >> on >> verbose >> gone >> address >> std::ws && std::getline(lines, name);)
        webhooks.push_back(
            {{"name", name}, {"address", address}, {"on", on}, {"verbose", verbose}, {"gone", gone}});
    return webhooks;
}

/// "7621 TOKEN" on each line.
base::Json contacts_from(const std::string& text) {
    base::Json contacts = base::Json::array();
    std::istringstream lines{text};
    std::string token;
    for (int port = 0; lines >> port && std::getline(lines.ignore(), token);)
        contacts.push_back({{"port", port}, {"token", token}});
    return contacts;
}

/// "10 20 640 360", and perhaps " maximised".
base::Json placement_from(const std::string& text) {
    base::Json placement;
    std::istringstream words{text};
    for (const char* name : {"x", "y", "width", "height"}) {
        int number = 0;
        if (!(words >> number))
            return nullptr;
        placement[name] = number;
    }
    placement["maximised"] = text.ends_with(" maximised");
    return placement;
}

std::map<std::string, base::Json> json_settings_from(std::map<std::string, std::string> old) {
    std::map<std::string, base::Json> settings;
    for (const auto& [key, text] : old) {
        if (key == "server_removed_guests")
            settings["removed_keys"] = list_from(text, ' ');
        else if (key == "numbers")
            settings[key] = numbers_from(text);
        else if (key == "discord.webhooks")
            settings[key] = webhooks_from(text);
        else if (key == "server_contact")
            settings[key] = contacts_from(text);
        else if (key.starts_with("recall."))
            settings[key] = list_from(text, '\n');
        else if (key == "window" || key == "audience_window" || key == "overlay_window")
            settings[key] = placement_from(text);
    }
    if (old.contains("players") || old.contains("server_guests"))
        settings["players"] = roster_from(old["players"], old["server_guests"]);
    return settings;
}

Status migrate_to_7(Database& database, const Reserve& reserve) {
    std::map<std::string, std::string> old;
    Status status = reserve.replay(database, /*last_version=*/6);
    if (status)
        status = database.run("SELECT key, value FROM settings", {},
                              [&](const Row& row) { old.emplace(row.text(0), row.text(1)); });
    for (const auto& [key, json] : json_settings_from(std::move(old))) {
        if (status)
            status = database.run("REPLACE INTO settings VALUES (?, ?)", {key, base::json_text(json)});
    }
    return status
               ? database.run("DELETE FROM settings WHERE key IN ('server_guests', 'server_removed_guests')")
               : status;
}

/// Fails for a file that this program must not use.
Result<int> checked_version(Database& database) {
    const Result<int> version = stored_version(database);
    if (!version)
        return version.error();
    if (*version != 0 && (*version < first_version || *version > current_version)) {
        database.leave_untouched();
        return Error{*version > current_version
                         ? "it is from a newer version of Diecast, and was left untouched"
                         : "it is from a build of Diecast before version 0.1.0, and was left untouched; move "
                           "it away to begin a new one"};
    }
    if (const Status whole = database.check_length(); !whole)
        return whole.error();
    return *version;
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

/// Takes the database from version `from` to `to` by `step`, if it is at `from`.
Status upgrade(Database& database, int from, int to, const std::function<Status()>& step) {
    Result<int> version = checked_version(database);
    if (!version || *version != from)
        return version ? Status{Done{}} : version.error();
    return database.transaction([&]() -> Status {
        // Asked again, as another copy may have done the work while this one waited for the lock.
        version = checked_version(database);
        if (!version || *version != from)
            return version ? Status{Done{}} : version.error();
        const Status status = step();
        return status ? set_version(database, to) : status;
    });
}

/// A temporary table hides the stored one. Migrating it needs neither the right to write nor the write lock.
constexpr const char* shadow_settings = R"(
    CREATE TEMP TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
    INSERT INTO temp.settings SELECT * FROM main.settings)";

Status begin_reading(Database& database, const Reserve& reserve) {
    const Result<int> version = checked_version(database);
    if (!version)
        return version.error();
    // SQLite refuses to change a read-only file even in its cache, so such a file is copied.
    if (database.is_read_only() && (*version == 0 || !reserve.empty())) {
        Result<Database> copy = database.copy_in_memory();
        if (!copy)
            return copy.error();
        database = *std::move(copy);
    }
    // Changes stay in memory, as this transaction is never committed.
    Status status = database.run_script("PRAGMA temp_store = MEMORY; PRAGMA cache_spill = OFF; BEGIN");
    // Asked again, as another copy may have migrated the file before this transaction began.
    const Result<int> seen = status ? stored_version(database) : status.error();
    if (!seen || *seen == current_version)
        return seen ? status : seen.error();
    status = *seen == 0
                 ? add_all_tables(database)
                 : database.run_script(
                       fmt::format("{}; {}", shadow_settings, tables_of_7("CREATE TEMP TABLE")).c_str());
    return status ? migrate_to_7(database, reserve) : status;
}

} // namespace

Result<int> stored_version(Database& database) {
    int version = 0;
    const Status status = database.run("PRAGMA user_version", {},
                                       [&](const Row& row) { version = static_cast<int>(row.integer(0)); });
    return status ? Result{version} : status.error();
}

Status set_version(Database& database, int version) {
    return database.run(fmt::format("PRAGMA user_version = {}", version));
}

Status create_tables(Database& database) {
    if (const Result<int> version = checked_version(database); !version)
        return version.error();
    Status status = use_write_ahead_log(database);
    // With a log, this survives a crash of the program without making each roll wait for the disk.
    if (status)
        status = database.run("PRAGMA synchronous = NORMAL");
    return status ? upgrade(database, 0, first_version, [&] { return add_all_tables(database); }) : status;
}

Status migrate(Database& database, const Reserve& reserve) {
    if (Status status = create_tables(database); !status)
        return status;
    // The disk must have the reserve's changes before the reserve is emptied.
    std::ignore = database.run("PRAGMA synchronous = FULL");
    Status status = upgrade(database, 6, 7, [&] {
        const Status added = add_tables_of_7(database);
        return added ? migrate_to_7(database, reserve) : added;
    });
    std::ignore = database.run("PRAGMA synchronous = NORMAL");
    return status;
}

Result<Database> open_to_read(const std::filesystem::path& file, const Reserve& reserve, Fault& fault) {
    const auto prepare = [&](Result<Database> database, std::string_view locking) -> Result<Database> {
        if (!database)
            return database;
        database->leave_untouched();
        Status status = database->run(locking);
        if (status)
            status = begin_reading(*database, reserve);
        fault = database->fault();
        if (!status)
            return Error{(database->damaged() ? "it is damaged: " : "") + status.error().message};
        return database;
    };
    Result<Database> shared = prepare(Database::open(file, Access::read), "PRAGMA locking_mode = NORMAL");
    // Programs share a database through a side file, for which there may be no room or no permission.
    constexpr std::string_view alone = "PRAGMA locking_mode = EXCLUSIVE";
    if (!shared && fault == Fault::no_room)
        shared = prepare(Database::open(file, Access::read), alone);
    else if (!shared && fault == Fault::read_only)
        shared = prepare(Database::open_immutable(file), alone);
    return shared;
}

} // namespace diecast::store
