#include "store/store.hpp"

#include "store/schema.hpp"

#include <fmt/format.h>

#include <cassert>

namespace diecast::store {
namespace {

namespace fs = std::filesystem;

Database blank_in_memory() {
    Database database = Database::in_memory();
    [[maybe_unused]] const Status status = migrate(database);
    assert(status);
    return database;
}

/// Renames a database and its log to a name that nothing has.
Result<fs::path> set_aside(const fs::path& file) {
    std::error_code failure;
    fs::path aside;
    for (int number = 1; aside.empty() || fs::exists(aside, failure); ++number)
        aside = file.parent_path() / fmt::format("damaged-{}.db", number);
    for (const char* suffix : {"-wal", "-shm", ""}) {
        const fs::path part = file.string() + suffix;
        if (fs::exists(part, failure))
            fs::rename(part, aside.string() + suffix, failure);
        if (failure)
            return Error{"it is damaged, and could not be set aside: " + failure.message()};
    }
    return aside;
}

} // namespace

Store::Store(const fs::path& folder) : file_(folder / file_name), database_(Database::in_memory()) {
    const Status status = open_file();
    lasting_ = static_cast<bool>(status);
    if (!status)
        recover(status.error());
}

std::vector<std::string> Store::take_problems() {
    return std::exchange(problems_, {});
}

void Store::run(std::string_view sql, const Values& values) {
    persist([&](Database& database) { return database.run(sql, values); });
}

std::int64_t Store::insert(std::string_view sql, const Values& values) {
    const auto ids = query(sql, values, [](const Row& row) { return row.integer(0); });
    return ids.empty() ? 0 : ids.front();
}

void Store::persist(const std::function<Status(Database&)>& work) {
    for (Status status = work(database_); !status; status = work(database_)) {
        if (!lasting_) {
            problems_.push_back(fmt::format("Something could not be kept: {}.", status.error().message));
            return;
        }
        recover(status.error());
    }
}

Status Store::open_file() {
    if (!file_.has_parent_path())
        return Error{"there is no home folder; name a folder with --data-dir"};
    std::error_code failure;
    fs::create_directories(file_.parent_path(), failure);
    if (failure)
        return Error{"its folder cannot be made: " + failure.message()};
    // Absolute, so that SQLite cannot take a folder called "file:…" for an address.
    Result<Database> opened = Database::open(fs::absolute(file_, failure));
    if (!opened)
        return opened.error();
    database_ = *std::move(opened);
    return migrate(database_);
}

void Store::recover(const Error& cause) {
    Database rescued = blank_in_memory();
    // A file that never opened properly may have tables of another shape.
    if (lasting_)
        salvage(database_, rescued);

    const Status status = database_.damaged() && !replaced_ ? replace_damaged_file(cause) : cause;
    lasting_ = static_cast<bool>(status);
    if (status) {
        salvage(rescued, database_);
        return;
    }
    database_ = std::move(rescued);
    problems_.push_back(fmt::format(
        "Cannot save to {} ({}). The dice still roll, but new rolls, presets and settings will be "
        "lost when Diecast closes.",
        file_.string(), status.error().message));
}

Status Store::replace_damaged_file(const Error& cause) {
    replaced_ = true;
    database_.leave_untouched();
    database_ = Database::in_memory();
    const Result<fs::path> aside = set_aside(file_);
    if (!aside)
        return aside.error();
    problems_.push_back(
        fmt::format("The database was damaged ({}). It was set aside as {}, and a new one begun.",
                    cause.message, aside->string()));
    return open_file();
}

} // namespace diecast::store
