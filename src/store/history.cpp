#include "store/history.hpp"

#include "base/json.hpp"
#include "diecast/dice/json.hpp"
#include "diecast/dice/wording.hpp"
#include "diecast/text/text.hpp"
#include "store/disclosure.hpp"

#include <algorithm>

namespace diecast::store {
namespace {

std::int64_t stored(bool flag) {
    return flag ? 1 : 0;
}

std::int64_t stored(dice::Critical critical) {
    return stored(critical == dice::Critical::success) - stored(critical == dice::Critical::failure);
}

dice::Critical critical_from(std::int64_t sign) {
    if (sign == 0)
        return dice::Critical::none;
    return sign > 0 ? dice::Critical::success : dice::Critical::failure;
}

std::optional<dice::Verdict> verdict_from(std::string_view text) {
    if (text.empty())
        return std::nullopt;
    const base::Json json = base::parse_json(text);
    const std::optional<dice::Tone> tone = dice::tone_named(base::member<std::string>(json, "tone"));
    if (!tone)
        return std::nullopt;
    return dice::Verdict{base::member<std::string>(json, "id"), base::member<std::string>(json, "text"),
                         *tone};
}

Entry read_entry(const Row& row) {
    return {.id = row.integer(0),
            .info = {.time = row.integer(1),
                     .game = row.integer(2),
                     .player = std::string{row.text(3)},
                     .label = std::string{row.text(13)},
                     .visibility = visibility_of(row.integer(4) != 0, row.integer(12) != 0),
                     .revealed = row.integer(5) != 0,
                     .staged = row.integer(6) != 0,
                     .number = row.integer(14),
                     .parent = row.integer(15),
                     .amendment = std::string{row.text(16)},
                     .disclosure = static_cast<Disclosure>(std::clamp<std::int64_t>(row.integer(17), 0, 2))},
            .formula = std::string{row.text(7)},
            .rules = dice::rules_named(row.text(8)).value_or(dice::Rules::standard),
            .total = row.real(9),
            .brief = std::string{row.text(10)},
            .critical = critical_from(row.integer(11)),
            .verdict = verdict_from(row.text(18)),
            .source = std::string{row.text(19)}};
}

/// A hidden roll, without what it was, what it came to, whose it was, what it was for, and what it amends.
Entry masked(Entry entry) {
    entry.info.player.clear();
    entry.info.label.clear();
    entry.info.parent = 0;
    entry.info.amendment.clear();
    return {.id = entry.id, .info = entry.info, .formula = "Secret roll", .brief = "hidden", .masked = true};
}

/// It counts as masked, so that nothing goes on to ask for its whole outcome.
Entry reduced(Store& store, Entry entry) {
    Result<dice::Outcome> stored_outcome = outcome_of(store, entry.id);
    dice::Outcome outcome = stored_outcome ? *std::move(stored_outcome) : dice::Outcome{};
    reduce(outcome, entry.info);
    return {entry.id,         entry.info,      "Hidden formula",
            outcome.rules,    outcome.total,   outcome.verdict ? outcome.brief : result_in_words(outcome),
            outcome.critical, /*masked=*/true, outcome.verdict};
}

/// How many rolls a search reads at a time.
constexpr std::int64_t search_stride = 1000;

std::vector<Entry> page_of(Store& store, const Selection& page) {
    std::string sql =
        "SELECT id, time, game, player, secret, revealed, staged, formula, rules, total, brief, "
        "critical, withheld, label, number, parent, amendment, disclosure, "
        // Only an outcome that has the word is worth parsing.
        "CASE WHEN instr(outcome, 'verdict') AND json_valid(outcome) THEN json_extract(outcome, '$.verdict') "
        "END, "
        "CASE WHEN instr(outcome, '\"source\":') AND json_valid(outcome) "
        "THEN json_extract(outcome, '$.source') END AS source "
        "FROM rolls LEFT JOIN origins ON roll = id "
        "WHERE id < ?1 AND id >= ?2 AND id NOT IN (SELECT value FROM json_each(?4))";
    const std::string in_the_air = base::json_text(page.in_the_air);
    Values values{page.before, page.since, page.limit, in_the_air};
    if (page.masked)
        sql += " AND (revealed OR NOT withheld)";
    // A row for each roll of a secret series would tell how long it is.
    if (page.masked)
        sql += " AND (revealed OR NOT secret OR coalesce(part, 0) = 0 OR "
               "(SELECT earlier.revealed FROM rolls AS earlier WHERE earlier.id = rolls.id - 1))";
    if (page.public_only)
        sql += " AND (revealed OR NOT (secret OR withheld))";
    if (page.without_chat)
        sql.append(" AND source IS NOT '").append(dice::chat_source).append("'");
    if (page.game) {
        sql += " AND game = ?5";
        values.emplace_back(*page.game);
    }
    std::vector<Entry> entries = store.query(sql + " ORDER BY id DESC LIMIT ?3", values, read_entry);
    for (Entry& entry : entries) {
        if (page.masked && is_hidden(entry.info))
            entry = masked(std::move(entry));
        else if (page.masked && is_reduced(entry.info))
            entry = reduced(store, std::move(entry));
    }
    return entries;
}

/// Bars keep a word from being found across two parts.
std::string searched_text(const Entry& entry) {
    std::string text;
    if (!entry.masked || !is_hidden(entry.info))
        text = entry.formula + '|' + entry.info.player + '|' + entry.info.label + '|' + entry.brief + '|' +
               entry.info.amendment;
    if (entry.verdict)
        text.append("|").append(entry.verdict->text).append("|").append(name_of(entry.verdict->tone));
    for (const std::string& mark : marks_of(entry))
        text.append("|").append(mark);
    return text;
}

} // namespace

Visibility visibility_of(bool secret, bool withheld) {
    if (withheld)
        return secret ? Visibility::withheld_secret : Visibility::withheld;
    return secret ? Visibility::secret : Visibility::open;
}

std::vector<std::string> marks_of(const Entry& entry) {
    std::vector<std::string> marks;
    if (!entry.source.empty())
        marks.push_back("from " + dice::source_title(entry.source));
    if (entry.info.staged)
        marks.emplace_back("staged");
    if (entry.info.revealed)
        marks.emplace_back("revealed");
    else if (is_hidden(entry.info))
        marks.emplace_back(entry.info.was_secret() ? "secret" : "unshown");
    if (entry.info.parent > 0)
        marks.emplace_back("amended");
    if (entry.critical != dice::Critical::none)
        marks.emplace_back(entry.critical == dice::Critical::success ? "critical" : "fumble");
    return marks;
}

std::int64_t record_series(Store& store, std::span<const dice::Outcome> outcomes, const RollInfo& info,
                           const Origin& origin) {
    const std::string channels =
        base::json_text(origin.channels ? base::Json(*origin.channels) : base::Json());
    std::vector<std::string> jsons; // The change refers to them.
    jsons.reserve(outcomes.size());
    Change change;
    for (const dice::Outcome& outcome : outcomes) {
        const auto part = static_cast<std::int64_t>(origin.part + jsons.size());
        const std::string& json = jsons.emplace_back(dice::to_json(outcome));
        change.push_back(
            {"INSERT INTO rolls (time, game, player, secret, revealed, staged, formula, rules, total, brief, "
             "critical, outcome, withheld, label, number) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, "
             "?)",
             {info.time, info.game, info.player, stored(info.was_secret()), stored(info.revealed),
              stored(info.staged), outcome.formula, dice::name_of(outcome.rules), outcome.total,
              outcome.brief, stored(outcome.critical), json, stored(info.was_withheld()), info.label,
              info.number}});
        // The id is not written out, since a roll that waits in the reserve may come to have another.
        change.push_back(
            {"REPLACE INTO origins VALUES (last_insert_rowid(), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
             {info.parent, info.amendment, origin.recipe, origin.request, stored(origin.announced), channels,
              origin.verified_game, part, static_cast<std::int64_t>(info.disclosure), origin.styles,
              stored(origin.from_game_master)}});
    }
    return store.insert(change) - std::ssize(outcomes) + 1;
}

Origin origin_of(Store& store, std::int64_t id) {
    const auto found = store.query(
        "SELECT recipe, request, announced, channels, verified_game, part, styles, from_game_master "
        "FROM origins WHERE roll = ?",
        {id}, [](const Row& row) {
            Origin origin{.recipe = std::string{row.text(0)},
                          .request = std::string{row.text(1)},
                          .announced = row.integer(2) != 0,
                          .verified_game = row.integer(4),
                          .part = static_cast<std::size_t>(row.integer(5)),
                          .styles = std::string{row.text(6)},
                          .from_game_master = row.integer(7) != 0};
            const base::Json channels = base::parse_json(row.text(3));
            if (channels.is_array() && std::ranges::all_of(channels, &base::Json::is_string))
                origin.channels = channels.get<std::vector<std::string>>();
            return origin;
        });
    return found.empty() ? Origin{} : found.front();
}

// These two repeat the conditions of their partial indexes, without which SQLite would not use them.

std::vector<std::int64_t> rolls_of_request(Store& store, std::string_view request) {
    return store.query("SELECT id FROM origins CROSS JOIN rolls ON id = roll WHERE request = ? AND request "
                       "<> '' ORDER BY roll",
                       {request}, [](const Row& row) { return row.integer(0); });
}

bool was_openly_amended(Store& store, std::int64_t id) {
    const auto found =
        store.query("SELECT id FROM origins CROSS JOIN rolls ON id = roll WHERE parent = ? AND "
                    "parent > 0 AND (revealed OR NOT (secret OR withheld)) LIMIT 1",
                    {id}, [](const Row& row) { return row.integer(0); });
    return !found.empty();
}

std::vector<Entry> history(Store& store, const Selection& selection) {
    const text::Search search{selection.search};
    if (search.empty())
        return page_of(store, selection);
    std::vector<Entry> found;
    Selection stride = selection;
    stride.limit = search_stride;
    for (bool more = true; more && std::ssize(found) < selection.limit;) {
        std::vector<Entry> page = page_of(store, stride);
        more = std::ssize(page) == stride.limit;
        for (Entry& entry : page) {
            stride.before = entry.id;
            if (std::ssize(found) < selection.limit && search.finds(searched_text(entry)))
                found.push_back(std::move(entry));
        }
    }
    return found;
}

std::optional<Entry> entry_of(Store& store, std::int64_t id) {
    const std::vector<Entry> found = page_of(store, {.before = id + 1, .since = id});
    return found.empty() ? std::nullopt : std::optional{found.front()};
}

Result<std::string> json_of(Store& store, std::int64_t id) {
    auto found = store.query("SELECT outcome FROM rolls WHERE id = ?", {id},
                             [](const Row& row) { return std::string{row.text(0)}; });
    if (found.empty())
        return Error{"That roll is not in the history."};
    return std::move(found.front());
}

Result<dice::Outcome> outcome_of(Store& store, std::int64_t id) {
    const Result<std::string> json = json_of(store, id);
    return json ? dice::outcome_from_json(*json) : json.error();
}

std::optional<Entry> last_roll_of(Store& store, std::string_view formula) {
    const auto ids = store.query("SELECT id FROM rolls LEFT JOIN origins ON roll = id "
                                 "WHERE replace(formula, char(10), ' ') = replace(?, char(10), ' ') "
                                 "AND coalesce(from_game_master, 1) "
                                 "AND id > (SELECT max(id) FROM rolls) - 100000 ORDER BY id DESC LIMIT 1",
                                 {formula}, [](const Row& row) { return row.integer(0); });
    return ids.empty() ? std::nullopt : entry_of(store, ids.front());
}

void reveal_roll(Store& store, std::int64_t id) {
    // If this waits in the reserve, another copy's roll may have the id by then, but not the time as well.
    if (const std::optional<Entry> entry = entry_of(store, id))
        store.run("UPDATE rolls SET revealed = 1 WHERE id = ? AND time = ?", {id, entry->info.time});
}

} // namespace diecast::store
