#include "store/database.hpp"

#include <sqlite3.h>

#include <cassert>

namespace diecast::store {
namespace {

/// How long to wait for another running copy to finish writing.
constexpr int busy_milliseconds = 5000;

using Statement = std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)>;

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

Result<Database> Database::open(const std::filesystem::path& file) {
    sqlite3* connection = nullptr;
    const int code = sqlite3_open(file.string().c_str(), &connection);
    Database database{connection};
    if (code != SQLITE_OK)
        return database.failure();
    sqlite3_busy_timeout(connection, busy_milliseconds);
    return database;
}

Database Database::in_memory() {
    Result<Database> database = open(":memory:");
    assert(database);
    return *std::move(database);
}

Status Database::run(std::string_view sql, const Values& values, const RowReader& read) {
    sqlite3_stmt* prepared = nullptr;
    int code =
        sqlite3_prepare_v2(connection_.get(), sql.data(), static_cast<int>(sql.size()), &prepared, nullptr);
    const Statement statement{prepared, sqlite3_finalize};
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

void Database::leave_untouched() {
    sqlite3_db_config(connection_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
}

Error Database::failure() {
    const int code = sqlite3_errcode(connection_.get());
    damaged_ = damaged_ || code == SQLITE_CORRUPT || code == SQLITE_NOTADB;
    return {sqlite3_errmsg(connection_.get())};
}

} // namespace diecast::store
