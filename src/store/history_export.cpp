#include "store/history_export.hpp"

#include "base/json.hpp"
#include "diecast/dice/pack.hpp"
#include "diecast/dice/wording.hpp"
#include "diecast/text/replace.hpp"
#include "diecast/text/text.hpp"
#include "platform/system.hpp"
#include "store/disclosure.hpp"
#include "store/games.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <glib.h>

#include <algorithm>
#include <array>
#include <map>
#include <memory>

namespace diecast::store {
namespace {

constexpr std::int64_t page_size = 500;

/// One roll of an export.
struct Record {
    Store& store;
    const Entry& entry;
    std::string_view game;

    std::string time() const { return platform::local_time(entry.info.time / 1000, "%F %T"); }
    std::string marks() const { return fmt::format("{}", fmt::join(marks_of(entry), ", ")); }
    /// "24: Hard success".
    std::string result() const {
        if (!entry.verdict)
            return entry.brief;
        return entry.brief + (entry.brief.empty() ? "" : ": ") + entry.verdict->text;
    }
    dice::Outcome outcome() const {
        Result<dice::Outcome> outcome = entry.masked ? Error{} : outcome_of(store, entry.id);
        return outcome ? *std::move(outcome) : dice::Outcome{.text = entry.formula + " -> " + result()};
    }
    /// Not an object if nothing of the roll may be told, or it cannot be read.
    base::Json json() const {
        if (!is_reduced(entry.info)) {
            const Result<std::string> stored = entry.masked ? Error{} : json_of(store, entry.id);
            return base::parse_json(stored ? *stored : "");
        }
        Result<dice::Outcome> told = outcome_of(store, entry.id);
        RollInfo info = entry.info;
        if (told && entry.masked)
            reduce(*told, info);
        return told ? outcome_json(*told, info) : base::Json{};
    }
};

bool is_number(std::string_view text) {
    if (text.starts_with('-') || text.starts_with('+'))
        text.remove_prefix(1);
    return !text.empty() && text.find_first_not_of("0123456789.") == std::string_view::npos;
}

/// A spreadsheet would run a cell that starts like a formula, so such a one starts with an apostrophe.
std::string csv_text(std::string_view raw) {
    const std::string text = text::printable(raw);
    const bool runs = text::folded(text::tidied(text)).find_first_of("=+-@") == 0;
    std::string cell = runs ? "\"'" : "\"";
    for (const char byte : text)
        cell.append(byte == '"' ? 2 : 1, byte);
    return text.empty() ? "" : cell + '"';
}

std::string csv_row(const Record& record) {
    const Entry& entry = record.entry;
    const dice::Outcome outcome = record.outcome();
    const std::string result = record.result();
    return fmt::format("{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{}\r\n", entry.id, record.time(),
                       csv_text(record.game), csv_text(entry.info.player), csv_text(entry.formula),
                       dice::name_of(entry.rules), entry.masked ? "" : fmt::format("{}", entry.total + 0.0),
                       is_number(result) ? result : csv_text(result), csv_text(each_die(outcome)),
                       csv_text(outcome.text + warnings_after(outcome)), entry.info.was_secret(),
                       entry.info.revealed, entry.info.staged, entry.info.was_withheld(),
                       csv_text(entry.info.label), entry.info.number, entry.info.parent,
                       csv_text(entry.source));
}

std::string markdown_text(std::string_view raw) {
    std::string text;
    for (const char byte : text::printable(raw)) {
        if (std::string_view{"\\`*_[]<|~&$#%=@"}.find(byte) != std::string_view::npos ||
            (byte == '/' && text.ends_with(':')) || (byte == '.' && text.ends_with("www")))
            text += '\\';
        text += byte;
    }
    return text;
}

std::string markdown_row(const Record& record) {
    const dice::Outcome outcome = record.outcome();
    return fmt::format(
        "| {} | {} | {} | {} | {} | {} | {} |\n", record.time(), markdown_text(record.game),
        markdown_text(record.entry.info.player), markdown_text(record.entry.formula),
        markdown_text(each_die(outcome)),
        markdown_text(record.result() + amendment_after(record.entry.info) + warnings_after(outcome)),
        markdown_text(record.marks()));
}

std::string plain_line(const Record& record) {
    std::string names;
    for (const std::string& name : {record.entry.info.player, record.entry.info.label})
        names += name.empty() ? name : name + ": ";
    const std::string marks = record.marks();
    const dice::Outcome outcome = record.outcome();
    return text::printable(fmt::format("{}  {}{}{}", record.time(), names,
                                       outcome.text + warnings_after(outcome),
                                       marks.empty() ? "" : "  (" + marks + ")")) +
           '\n';
}

std::string universal_time(std::int64_t milliseconds) {
    const std::unique_ptr<GDateTime, decltype(&g_date_time_unref)> time{
        g_date_time_new_from_unix_utc(milliseconds / 1000), g_date_time_unref};
    if (!time)
        return {};
    const std::unique_ptr<gchar, decltype(&g_free)> text{g_date_time_format(time.get(), "%FT%T"), g_free};
    return fmt::format("{}.{:03}Z", text.get(), milliseconds % 1000);
}

std::string json_object(const Record& record) {
    const Entry& entry = record.entry;
    const RollInfo& info = entry.info;
    base::Json json{{"id", entry.id},
                    {"time", universal_time(info.time)},
                    {"game", info.game},
                    {"game_name", record.game},
                    {"player", info.player},
                    {"secret", info.was_secret()},
                    {"revealed", info.revealed},
                    {"staged", info.staged},
                    {"withheld", info.was_withheld()},
                    {"label", info.label},
                    {"number", info.number}};
    if (info.parent > 0)
        json.update({{"parent", info.parent}, {"amendment", info.amendment}});
    const base::Json roll = record.json();
    json.update(roll.is_object()
                    ? roll
                    : base::Json{{"formula", entry.formula}, {"rules", dice::name_of(entry.rules)}});
    return '\n' + base::json_text(json);
}

struct Form {
    std::string_view head;
    std::string (*row)(const Record&);
    std::string_view between;
    std::string_view tail;
};

/// In the order of HistoryFormat.
constexpr std::array<Form, 4> forms{{
    {"id,time,game,player,formula,rules,total,result,dice,text,secret,revealed,staged,withheld,label,"
     "number,parent,source\r\n",
     csv_row},
    {"[", json_object, ",", "\n]\n"},
    {"| Time | Game | Player | Formula | Dice | Result | Marks |\n|---|---|---|---|---|---|---|\n",
     markdown_row},
    {"", plain_line},
}};

/// One word, since spaces part one die from the next: "success+advantage" or "Left_arm".
std::string face_of(const dice::DieKind& kind, const dice::Die& die) {
    std::string face = dice::face_text(kind, die.face);
    text::replace_all(face, " + ", "+");
    std::ranges::replace(face, ' ', '_');
    return face;
}

} // namespace

std::int64_t export_history(Store& store, Selection selection, HistoryFormat format,
                            const platform::Sink& write) {
    std::map<std::int64_t, std::string> titles;
    for (const Game& game : games(store))
        titles[game.id] = game.title();

    const Form& form = forms.at(static_cast<std::size_t>(format));
    const std::int64_t wanted = selection.limit;
    std::int64_t count = 0;
    for (bool more = write(form.head); more && count < wanted;) {
        selection.limit = std::min(page_size, wanted - count);
        const std::vector<Entry> page = history(store, selection);
        for (const Entry& entry : page) {
            more = write(count++ == 0 ? "" : form.between) &&
                   write(form.row({store, entry, titles[entry.info.game]}));
            selection.before = entry.id;
        }
        more = more && std::ssize(page) == selection.limit;
    }
    write(form.tail);
    return count;
}

std::string each_die(const dice::Outcome& outcome) {
    std::string text;
    for (const dice::Group& group : outcome.groups) {
        text += (text.empty() ? "" : "; ") + group.notation + ':';
        for (const dice::Die& die : group.dice) {
            const std::string face =
                fmt::format(fmt::runtime(die.held_from ? "[{}]" : "{}"), face_of(group.kind, die));
            text += die.kept ? ' ' + face : " (" + face + ')';
        }
    }
    return text;
}

std::string amendment_after(const RollInfo& info) {
    return info.amendment.empty() ? "" : " (" + info.amendment + ')';
}

std::string source_after(const dice::Outcome& outcome) {
    return outcome.source.empty() ? "" : " (from " + dice::source_title(outcome.source) + ')';
}

std::string warnings_after(const dice::Outcome& outcome) {
    std::string text;
    for (const std::string& warning : outcome.warnings)
        text += " (warning: " + warning + ')';
    return text;
}

} // namespace diecast::store
