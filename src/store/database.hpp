// A thin owner of one SQLite connection.
#pragma once

#include "diecast/dice/result.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string_view>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace diecast::store {

/// Users' text reaches SQLite only as one of these, never as part of a statement.
using Value = std::variant<std::nullptr_t, std::int64_t, double, std::string_view>;
using Values = std::vector<Value>;

/// One row of an answer. Columns count from 0.
class Row {
public:
    explicit Row(sqlite3_stmt* statement) : statement_(statement) {}

    std::int64_t integer(int column) const;
    double real(int column) const;
    /// Valid until the next row.
    std::string_view text(int column) const;
    Values values() const;

private:
    sqlite3_stmt* statement_;
};

using RowReader = std::function<void(const Row&)>;

class Database {
public:
    /// Creates the file if there is none, but neither reads nor writes it yet.
    static Result<Database> open(const std::filesystem::path& file);
    static Database in_memory();

    /// Runs one statement with a value for each `?`, and gives `read` each row of its answer.
    Status run(std::string_view sql, const Values& values = {}, const RowReader& read = {});
    /// Runs several statements.
    Status run_script(const char* sql);
    /// Keeps all that `work` does, or none of it. Other writers wait meanwhile.
    Status transaction(const std::function<Status()>& work);

    /// Whether any statement has found the file to be damaged.
    bool damaged() const { return damaged_; }
    /// Stops closing the connection from folding the log into the file.
    void leave_untouched();

private:
    struct Close {
        void operator()(sqlite3* connection) const;
    };

    explicit Database(sqlite3* connection) : connection_(connection) {}
    Error failure();

    std::unique_ptr<sqlite3, Close> connection_;
    bool damaged_ = false;
};

} // namespace diecast::store
