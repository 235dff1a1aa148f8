#include "store/database.hpp"

#include <glib.h>
#include <sqlite3.h>

#include <cassert>

namespace diecast::store {
namespace {

/// How long to wait for another running copy to finish writing.
constexpr int busy_milliseconds = 5000;

using Prepared = std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)>;

struct Binder {
    sqlite3_stmt* statement;
    int place;

    int operator()(std::nullptr_t) const { return sqlite3_bind_null(statement, place); }
    int operator()(std::int64_t number) const { return sqlite3_bind_int64(statement, place, number); }
    int operator()(double number) const { return sqlite3_bind_double(statement, place, number); }
    int operator()(std::string_view text) const {
        // A null pointer would be stored as NULL, not as empty text.
        const char* bytes = text.empty() ? "" : text.data();
        return sqlite3_bind_text64(statement, place, bytes, text.size(), nullptr, SQLITE_UTF8);
    }
};

Fault fault_of(int code) {
    switch (code) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB: return Fault::damage;
    case SQLITE_FULL:
    case SQLITE_IOERR: return Fault::no_room;
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN: return Fault::read_only;
    case SQLITE_ERROR:
    case SQLITE_CONSTRAINT:
    case SQLITE_MISMATCH:
    case SQLITE_RANGE: return Fault::statement;
    default: return Fault::access;
    }
}

/// Whether its write-ahead log holds anything.
bool has_log(const std::string& file) {
    std::error_code missing;
    return std::filesystem::file_size(file + "-wal", missing) > 0 && !missing;
}

} // namespace

std::int64_t Row::integer(int column) const {
    return sqlite3_column_int64(statement_, column);
}

double Row::real(int column) const {
    return sqlite3_column_double(statement_, column);
}

std::string_view Row::text(int column) const {
    const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(statement_, column));
    return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement_, column))};
}

Values Row::values() const {
    Values values;
    for (int column = 0; column < sqlite3_column_count(statement_); ++column) {
        switch (sqlite3_column_type(statement_, column)) {
        case SQLITE_NULL: values.emplace_back(nullptr); break;
        case SQLITE_INTEGER: values.emplace_back(integer(column)); break;
        case SQLITE_FLOAT: values.emplace_back(real(column)); break;
        default: values.emplace_back(text(column));
        }
    }
    return values;
}

void Database::Close::operator()(sqlite3* connection) const {
    sqlite3_close(connection);
}

Result<Database> Database::open(const std::filesystem::path& file, Access access) {
    sqlite3* connection = nullptr;
    // Even a reader asks to write, so that it can tidy away the log that opening the file makes.
    const int flags = SQLITE_OPEN_READWRITE | (access == Access::write ? SQLITE_OPEN_CREATE : 0);
    const int code = sqlite3_open_v2(file.string().c_str(), &connection, flags, nullptr);
    Database database{connection};
    if (code != SQLITE_OK)
        return database.failure();
    sqlite3_busy_timeout(connection, busy_milliseconds);
    return database;
}

Result<Database> Database::open_immutable(const std::filesystem::path& file) {
    const std::unique_ptr<gchar, decltype(&g_free)> uri{
        g_filename_to_uri(file.string().c_str(), nullptr, nullptr), g_free};
    if (!uri)
        return Error{"its path is not absolute"};
    // An immutable file is read without its log. If there is a log, SQLite must index it in memory, which it
    // does only in the exclusive locking mode, and so only where locks are not real.
    const char* const unlocked = sqlite3_vfs_find("win32-none") ? "?vfs=win32-none" : "?vfs=unix-none";
    const std::string address = std::string{uri.get()} + (has_log(file.string()) ? unlocked : "?immutable=1");
    sqlite3* connection = nullptr;
    const int code =
        sqlite3_open_v2(address.c_str(), &connection, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, nullptr);
    Database database{connection};
    if (code != SQLITE_OK || !database.run("PRAGMA locking_mode = EXCLUSIVE"))
        return database.failure();
    return database;
}

Database Database::in_memory() {
    Result<Database> database = open(":memory:");
    assert(database);
    return *std::move(database);
}

bool Database::is_read_only() const {
    return sqlite3_db_readonly(connection_.get(), "main") == 1;
}

Result<Database> Database::copy_in_memory() {
    Database copy = in_memory();
    sqlite3_backup* backup = sqlite3_backup_init(copy.connection_.get(), "main", connection_.get(), "main");
    if (backup == nullptr)
        return copy.failure();
    sqlite3_backup_step(backup, /*nPage=*/-1);
    if (sqlite3_backup_finish(backup) != SQLITE_OK)
        return copy.failure();
    return copy;
}

Status Database::run(std::string_view sql, const Values& values, const RowReader& read) {
    sqlite3_stmt* prepared = nullptr;
    int code =
        sqlite3_prepare_v2(connection_.get(), sql.data(), static_cast<int>(sql.size()), &prepared, nullptr);
    const Prepared owner{prepared, sqlite3_finalize};
    for (std::size_t i = 0; code == SQLITE_OK && i < values.size(); ++i)
        code = std::visit(Binder{prepared, static_cast<int>(i) + 1}, values[i]);
    if (code != SQLITE_OK)
        return failure();

    while ((code = sqlite3_step(prepared)) == SQLITE_ROW) {
        if (read)
            read(Row{prepared});
    }
    if (code != SQLITE_DONE)
        return failure();
    return Done{};
}

Status Database::apply(const Change& change) {
    for (const Statement& statement : change) {
        if (Status status = run(statement.sql, statement.values); !status)
            return status;
    }
    return Done{};
}

Status Database::run_script(const char* sql) {
    if (sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr) != SQLITE_OK)
        return failure();
    return Done{};
}

Status Database::transaction(const std::function<Status()>& work) {
    Status status = run("BEGIN IMMEDIATE");
    if (status)
        status = work();
    if (status)
        status = run("COMMIT");
    if (!status)
        sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    return status;
}

Status Database::check_length() {
    std::uintmax_t page_size = 1;
    if (Status status = run("PRAGMA page_size", {},
                            [&](const Row& row) { page_size = static_cast<std::uintmax_t>(row.integer(0)); });
        !status)
        return status;
    const std::string file = sqlite3_db_filename(connection_.get(), "main");
    std::error_code missing;
    const std::uintmax_t size = std::filesystem::file_size(file, missing);
    // A full disk can cut a page short while the log still has it.
    if (missing || size % page_size == 0 || has_log(file))
        return Done{};
    fault_ = Fault::damage;
    return Error{"its end is missing"};
}

void Database::leave_untouched() {
    left_untouched_ = true;
    // An empty log changes nothing, and is better tidied away.
    if (has_log(sqlite3_db_filename(connection_.get(), "main")))
        sqlite3_db_config(connection_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
}

Error Database::failure() {
    if (!damaged())
        fault_ = fault_of(sqlite3_errcode(connection_.get()));
    return {sqlite3_errmsg(connection_.get())};
}

} // namespace diecast::store
