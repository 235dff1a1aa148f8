#include "store/history.hpp"

#include "diecast/dice/json.hpp"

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

Entry read_entry(const Row& row) {
    return {.id = row.integer(0),
            .occasion = {.time = row.integer(1),
                         .game = row.integer(2),
                         .player = std::string{row.text(3)},
                         .secret = row.integer(4) != 0,
                         .revealed = row.integer(5) != 0,
                         .staged = row.integer(6) != 0},
            .formula = std::string{row.text(7)},
            .rules = dice::rules_named(row.text(8)).value_or(dice::Rules::standard),
            .total = row.real(9),
            .brief = std::string{row.text(10)},
            .critical = critical_from(row.integer(11))};
}

} // namespace

Entry keep_roll(Store& store, const dice::Outcome& outcome, const Occasion& occasion) {
    const std::string json = dice::to_json(outcome);
    const std::int64_t id = store.insert(
        "INSERT INTO rolls (time, game, player, secret, revealed, staged, formula, rules, total, brief, "
        "critical, "
        "outcome) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        {occasion.time, occasion.game, occasion.player, stored(occasion.secret), stored(occasion.revealed),
         stored(occasion.staged), outcome.formula, dice::name_of(outcome.rules), outcome.total, outcome.brief,
         stored(outcome.critical), json});
    return {id, occasion, outcome.formula, outcome.rules, outcome.total, outcome.brief, outcome.critical};
}

std::vector<Entry> history(Store& store, const Page& page) {
    std::string sql =
        "SELECT id, time, game, player, secret, revealed, staged, formula, rules, total, brief, "
        "critical FROM rolls WHERE id < ?1";
    Values values{page.before, page.limit};
    if (page.game) {
        sql += " AND game = ?3";
        values.emplace_back(*page.game);
    }
    return store.query(sql + " ORDER BY id DESC LIMIT ?2", values, read_entry);
}

Result<dice::Outcome> outcome_of(Store& store, std::int64_t id) {
    auto found = store.query("SELECT outcome FROM rolls WHERE id = ?", {id},
                             [](const Row& row) { return dice::outcome_from_json(row.text(0)); });
    if (found.empty())
        return Error{"That roll is not in the history."};
    return std::move(found.front());
}

void reveal_roll(Store& store, std::int64_t id) {
    store.run("UPDATE rolls SET revealed = 1 WHERE id = ?", {id});
}

} // namespace diecast::store
