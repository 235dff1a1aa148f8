#include "store/store.hpp"

#include "base/json.hpp"
#include "diecast/text/paths.hpp"
#include "platform/clock.hpp"
#include "platform/files.hpp"
#include "store/salvage.hpp"
#include "store/schema.hpp"

#include <fmt/format.h>

#include <cassert>
#include <tuple>

namespace diecast::store {
namespace {

namespace fs = std::filesystem;

Database blank_in_memory() {
    Database database = Database::in_memory();
    [[maybe_unused]] const Status status = create_tables(database);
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

Result<Database> open_to_write(const fs::path& file) {
    std::error_code failure;
    fs::create_directories(file.parent_path(), failure);
    if (failure)
        return Error{"its folder cannot be made: " + failure.message()};
    Result<Database> database = Database::open(file);
    // It holds tokens, webhooks and a verified game's secret. SQLite gives its side files the same
    // permissions.
    if (database)
        fs::permissions(file, fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove,
                        failure);
    return database;
}

/// Absolute, so that SQLite cannot take a folder called "file:…" for an address.
fs::path file_in(const fs::path& folder) {
    std::error_code ignored;
    return folder.empty() ? fs::path{Store::file_name} : fs::absolute(folder / Store::file_name, ignored);
}

Statement replace_setting(std::string_view key, std::string_view value) {
    return {"REPLACE INTO settings (key, value) VALUES (?, ?)", {key, value}};
}

} // namespace

Store::Store(const fs::path& folder, Access access)
    : file_(file_in(folder)),
      access_(access),
      database_(Database::in_memory()),
      reserve_(file_.parent_path()) {
    platform::ignore_file_size_signal();
    // Copies that start together take turns, so that neither meets a file that the other has only begun.
    if (std::error_code ignored; access == Access::write && file_.has_parent_path())
        fs::create_directories(file_.parent_path(), ignored);
    const platform::FolderLock folder_lock = lock();
    Status status = Error{"there is no home folder; name a folder with --data-dir"};
    if (file_.has_parent_path())
        status = access == Access::read ? open_file_to_read() : open_file();
    in_file_ = static_cast<bool>(status);
    if (!status)
        recover(status.error());
    if (in_file_ && access == Access::write) {
        reserve_.claim();
        run_with_recovery(
            [&](Database& database) { return using_reserve_ ? Done{} : reserve_.write_back(database); });
    }
}

// NOLINTNEXTLINE(bugprone-exception-escape): only a bug of ours throws, and should end the program.
Store::~Store() {
    if (reserve_.overflowed())
        write_back();
}

SaveTarget Store::save_target() const {
    if (in_file_)
        return SaveTarget::database;
    return using_reserve_ && !reserve_.overflowed() ? SaveTarget::reserve : SaveTarget::memory;
}

std::string Store::failure() const {
    return fmt::format("Cannot {} {} ({}).", access_ == Access::read ? "read" : "save to", file_.string(),
                       cause_);
}

std::vector<std::string> Store::take_problems() {
    return std::exchange(problems_, {});
}

std::int64_t Store::outside_changes() {
    const auto versions = query("PRAGMA data_version", {}, [](const Row& row) { return row.integer(0); });
    return (connections_ << 32) + (versions.empty() ? 0 : versions.front());
}

void Store::apply(const Change& change) {
    assert(access_ == Access::write);
    const bool made = run_with_recovery([&](Database& database) {
        return change.size() == 1 ? database.apply(change)
                                  : database.transaction([&] { return database.apply(change); });
    });
    if (!made || !using_reserve_)
        return;
    const SaveTarget before = save_target();
    reserve_.hold(change, current_version);
    if (save_target() != before)
        report_failure();
}

void Store::apply_durably(const Change& change) {
    std::ignore = database_.run("PRAGMA synchronous = FULL");
    apply(change);
    std::ignore = database_.run("PRAGMA synchronous = NORMAL");
    if (using_reserve_)
        reserve_.flush();
}

platform::FolderLock Store::lock() const {
    return platform::FolderLock{file_.parent_path(), /*most_seconds=*/10};
}

std::int64_t Store::insert(const Change& change) {
    if (platform::steady_seconds() >= next_attempt_)
        write_back();
    apply(change);
    const auto ids = query("SELECT last_insert_rowid()", {}, [](const Row& row) { return row.integer(0); });
    return ids.empty() ? 0 : ids.front();
}

void Store::write_back() {
    if (!using_reserve_)
        return;
    const double start = platform::steady_seconds();
    Result<Database> opened = open_to_write(file_);
    if (!opened || !migrate(*opened, reserve_) || !reserve_.write_back(*opened)) {
        // Backs off, so that failed writes use at most 5% of the time.
        next_attempt_ = start + 20 * (platform::steady_seconds() - start);
        return;
    }
    database_ = *std::move(opened);
    ++connections_;
    in_file_ = true;
    using_reserve_ = false;
    reserve_.claim();
    problems_.push_back(fmt::format("Saving to {} works again, and nothing was lost.", file_.string()));
}

bool Store::run_with_recovery(const std::function<Status(Database&)>& work) {
    Status status = work(database_);
    // A checkpoint lets the write-ahead log reuse its space.
    if (!status && in_file_ && database_.fault() == Fault::no_room &&
        database_.run("PRAGMA wal_checkpoint(RESTART)"))
        status = work(database_);
    for (; !status && in_file_; status = work(database_))
        recover(status.error());
    if (!status)
        problems_.push_back(fmt::format("Something could not be kept: {}.", status.error().message));
    return static_cast<bool>(status);
}

Status Store::open_file() {
    const bool emptied = is_emptied(file_);
    std::error_code missing;
    if (emptied && fs::file_size(file_.string() + "-wal", missing) > 0 && !missing)
        return replace_damaged_file({"it was empty"});
    Result<Database> opened = open_to_write(file_);
    if (!opened)
        return opened.error();
    database_ = *std::move(opened);
    Status status = migrate(database_, reserve_);
    if (status && emptied)
        problems_.push_back(
            fmt::format("The database {} was empty, so a new one was begun. Any rolls, presets and "
                        "tokens that it had are lost, unless you have a backup.",
                        file_.string()));
    return status;
}

Status Store::open_file_to_read() {
    std::error_code failure;
    const bool missing = !fs::exists(file_, failure) && !failure;
    const bool emptied = is_emptied(file_);
    if (emptied)
        problems_.push_back(
            fmt::format("The database {} is empty, and has no rolls or presets.", file_.string()));
    Fault fault = Fault::none;
    Result<Database> opened = missing || emptied ? blank_in_memory() : open_to_read(file_, reserve_, fault);
    if (!opened)
        return fault == Fault::damage ? read_damaged_file(opened.error()) : opened.error();
    database_ = *std::move(opened);
    return missing || emptied ? migrate_copy() : reserve_.replay(database_);
}

void Store::recover(const Error& cause) {
    ++connections_;
    const bool may_salvage = database_.damaged() && !salvaged_;
    const bool was_open = in_file_;
    Database rescued = blank_in_memory();
    // A file that never opened properly may have tables of another shape.
    if (was_open && access_ == Access::write)
        copy_recent(database_, rescued);

    Status status = cause;
    if (may_salvage)
        status = access_ == Access::write ? replace_damaged_file(cause)
                                          : read_damaged_file({"it is damaged: " + cause.message});
    in_file_ = static_cast<bool>(status);
    if (status)
        return;
    std::error_code ignored;
    fault_ = database_.fault();
    const bool sound =
        !may_salvage && !database_.damaged() && !database_.left_untouched() && fault_ != Fault::statement;
    using_reserve_ = access_ == Access::write && sound && fs::is_directory(file_.parent_path(), ignored);
    cause_ = status.error().message;
    if (fault_ == Fault::no_room)
        cause_ = "the disk is full, or failing";
    if (fault_ == Fault::read_only)
        cause_ = "it or its folder is read-only";
    database_ = std::move(rescued);
    if (using_reserve_)
        switch_to_reserve(was_open);
    report_failure();
}

Status Store::replace_damaged_file(const Error& cause) {
    salvaged_ = true;
    if (database_.damaged())
        database_.leave_untouched();
    database_ = Database::in_memory();
    const Result<fs::path> aside = set_aside(file_);
    if (!aside)
        return aside.error();
    Result<Database> opened = open_to_write(file_);
    const Status status = opened ? create_tables(*opened) : opened.error();
    if (opened)
        database_ = *std::move(opened);
    const std::optional<std::string> found = status ? salvage(*aside, database_) : std::nullopt;
    problems_.push_back(
        fmt::format("The database was damaged ({}). It was set aside as {}, and a new one begun. {}",
                    cause.message, aside->string(), found.value_or("Nothing in it could be read.")));
    return status ? migrate(database_, reserve_) : status;
}

Status Store::read_damaged_file(const Error& cause) {
    salvaged_ = true;
    database_ = blank_in_memory();
    const std::optional<std::string> found = salvage(file_, database_);
    if (!found)
        return cause;
    problems_.push_back(
        fmt::format("Not all of {} can be read ({}). {}", file_.string(), cause.message, *found));
    return migrate_copy();
}

/// Brings a database in memory up to date, with all that waits in the reserve.
Status Store::migrate_copy() {
    const Status status = migrate(database_, reserve_);
    return status ? reserve_.replay(database_) : status;
}

void Store::switch_to_reserve(bool has_copy) {
    Fault ignored = Fault::none;
    if (Result<Database> file = has_copy ? Error{} : open_to_read(file_, reserve_, ignored))
        copy_recent(*file, database_);
    std::ignore = database_.transaction([&] { return reserve_.replay(database_); });
    reserve_.hold({},
                  current_version); // Finds out whether the reserve has any room, before the user is told so.
}

void Store::report_failure() {
    const char* consequence = "new rolls, presets and settings will be lost when Diecast closes";
    if (save_target() == SaveTarget::reserve)
        consequence =
            "only the latest rolls are listed. New ones are safe in a reserve, which holds about 500";
    else if (using_reserve_ && fault_ == Fault::no_room)
        consequence =
            "its reserve has no room: what is new will be lost if Diecast closes before there is room";
    problems_.push_back(fmt::format("{} The dice still roll, but {}.", failure(), consequence));
}

std::optional<std::string> setting(Store& store, std::string_view key) {
    const auto values = store.query("SELECT value FROM settings WHERE key = ?", {key},
                                    [](const Row& row) { return std::string{row.text(0)}; });
    // Many settings are paths, and the data folder may have come from another system.
    return values.empty() ? std::nullopt : std::optional{text::fit_for_path(values.front())};
}

void save_setting(Store& store, std::string_view key, std::string_view value) {
    store.apply({replace_setting(key, value)});
}

base::Json json_setting(Store& store, std::string_view key) {
    return base::parse_json(setting(store, key).value_or(""));
}

void save_json_setting(Store& store, std::string_view key, const base::Json& value) {
    save_setting(store, key, base::json_text(value));
}

void save_settings_durably(Store& store,
                           std::initializer_list<std::pair<std::string_view, std::string_view>> settings) {
    Change change;
    for (const auto& [key, value] : settings)
        change.push_back(replace_setting(key, value));
    store.apply_durably(change);
}

} // namespace diecast::store
