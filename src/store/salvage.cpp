#include "store/salvage.hpp"

#include "diecast/text/counted.hpp"
#include "store/schema.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>
#include <map>
#include <tuple>

namespace diecast::store {
namespace {

/// Copies the rows of one table. Failures are expected: whatever could be copied is better than nothing.
class TableCopy {
public:
    TableCopy(Database& from, Database& to, std::string_view table) : from_(from), to_(to), table_(table) {}

    /// False if the scan ended at damage.
    bool scan(std::string_view which, const Values& values = {}) {
        const std::string_view id = table_ == "settings" ? "0" : "rowid";
        const std::string select = fmt::format("SELECT *, {} FROM {} {}", id, table_, which);
        const Status status = from_.run(select, values, [&](const Row& row) { copy(row.values()); });
        whole_ = whole_ && status;
        return static_cast<bool>(status);
    }

    /// A scan ends at the first bad page. An exponential search then finds a row beyond it, from which one
    /// scan goes back as far as the damage, and the next goes on.
    void scan_around_damage() {
        constexpr std::int64_t highest = std::numeric_limits<std::int64_t>::max();
        for (std::int64_t start = 0; !scan("WHERE rowid >= ? ORDER BY rowid", {start});) {
            const std::int64_t reached = std::max(start, last_id_);
            std::int64_t step = 1;
            while (step < (highest - reached) / 2 && !can_read_at(reached + step))
                step *= 2;
            const bool found = step < (highest - reached) / 2;
            start = found ? reached + step : highest;
            scan("WHERE rowid < ? AND rowid > ? ORDER BY rowid DESC", {start, reached});
            if (!found)
                return;
        }
    }

    std::size_t count() const { return count_; }
    bool whole() const { return whole_; }

private:
    bool can_read_at(std::int64_t id) {
        return static_cast<bool>(
            from_.run(fmt::format("SELECT * FROM {} WHERE rowid >= ? LIMIT 1", table_), {id}));
    }

    /// The last value is the row's id.
    void copy(Values values) {
        last_id_ = std::max(last_id_, std::get<std::int64_t>(values.back()));
        values.pop_back();
        // The missing part of a page reads as zeros, which no stored text has.
        const bool is_cut = std::ranges::any_of(values, [](const Value& value) {
            const auto* text = std::get_if<std::string_view>(&value);
            return text != nullptr && text->find('\0') != std::string_view::npos;
        });
        const std::string insert = fmt::format("REPLACE INTO {} VALUES ({})", table_,
                                               fmt::join(std::vector<char>(values.size(), '?'), ","));
        if (!is_cut && to_.run(insert, values))
            ++count_;
        else
            whole_ = false;
    }

    Database& from_;
    Database& to_;
    std::string_view table_;
    std::int64_t last_id_ = 0;
    std::size_t count_ = 0;
    bool whole_ = true;
};

/// A log is a chain of hashes, so its lines after a missing one are of no use.
constexpr std::string_view cut_logs_at_gaps = R"(
    DELETE FROM verified_lines WHERE rowid IN (
        SELECT id FROM (SELECT rowid AS id, position,
                               row_number() OVER (PARTITION BY game ORDER BY position) - 1 AS place
                        FROM verified_lines)
        WHERE position > place))";

/// A roll whose game was lost is listed under a game of no name.
constexpr std::string_view restore_games =
    "INSERT OR IGNORE INTO games (id, name, began) SELECT game, '', min(time) FROM rolls GROUP BY game";

Result<Database> open_damaged(const std::filesystem::path& file) {
    // SQLite refuses a file that is shorter than its header says, unless the schema is writable.
    const auto lenient = [](Result<Database> database) -> Result<Database> {
        if (!database)
            return database;
        database->leave_untouched();
        const Status status = database->run_script("PRAGMA writable_schema = ON; PRAGMA user_version");
        return status ? std::move(database) : status.error();
    };
    Result<Database> database = lenient(Database::open(file, Access::read));
    return database ? std::move(database) : lenient(Database::open_immutable(file));
}

} // namespace

bool is_emptied(const std::filesystem::path& file) {
    std::error_code missing;
    return std::filesystem::file_size(file, missing) <= 1 && !missing;
}

void copy_recent(Database& from, Database& to) {
    std::ignore = to.transaction([&] {
        for (const std::string_view table :
             {"settings", "presets", "owners", "preset_styles", "games", "verified_games"})
            TableCopy{from, to, table}.scan("");
        TableCopy{from, to, "verified_lines"}.scan("WHERE game = (SELECT max(id) FROM verified_games)");
        TableCopy{from, to, "rolls"}.scan("ORDER BY id DESC LIMIT 1000");
        TableCopy{from, to, "origins"}.scan("ORDER BY roll DESC LIMIT 1000");
        return Done{};
    });
}

std::optional<std::string> salvage(const std::filesystem::path& damaged, Database& to) {
    Result<Database> from = is_emptied(damaged) ? Error{} : open_damaged(damaged);
    if (!from)
        return std::nullopt;
    // The rows stay in the formats of the damaged file, so the copy takes its version, to be migrated from.
    if (const Result<int> version = stored_version(*from); version && *version == current_version)
        std::ignore = set_version(to, current_version);
    std::map<std::string_view, std::size_t> counts;
    bool logs_are_whole = true;
    // Each table is committed by itself, those of the rolls last, so that a kill or a full disk costs the
    // least.
    for (const std::string_view table :
         {"settings", "presets", "owners", "preset_styles", "games", "verified_games", "verified_lines",
          "rolls", "origins", "pictures"}) {
        TableCopy copy{*from, to, table};
        const Status saved = to.transaction([&] {
            if (table != "settings")
                copy.scan_around_damage();
            else if (!copy.scan(""))
                copy.scan("ORDER BY key DESC");
            return Done{};
        });
        counts[table] = saved ? copy.count() : 0;
        if (table == "verified_lines")
            logs_are_whole = counts["verified_games"] == 0 || (saved && copy.whole());
    }
    std::ignore = to.run(cut_logs_at_gaps);
    std::ignore = to.run(restore_games);
    if (counts["settings"] + counts["presets"] + counts["rolls"] == 0)
        return std::nullopt;
    return fmt::format(
        "{}, {} and {} could still be read.{}", text::counted(counts["rolls"], "roll"),
        text::counted(counts["presets"], "preset"), text::counted(counts["settings"], "setting"),
        logs_are_whole ? ""
                       : " A verified game has lost lines, and would repeat their dice: if one is "
                         "running, end it.");
}

} // namespace diecast::store
