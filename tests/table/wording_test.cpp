#include "table/results.hpp"

#include "support/rolled.hpp"

using namespace diecast;

namespace {

/// A series that has landed, with one roll of the formula for each set of faces.
table::Results results_of(std::string_view formula, const std::vector<std::vector<std::int64_t>>& faces,
                          const std::string& label = {}) {
    std::vector<table::Appearance> series;
    series.reserve(faces.size());
    for (const std::vector<std::int64_t>& each : faces)
        series.push_back(
            {.id = std::ssize(series) + 1, .outcome = testing::rolled(formula, each), .label = label});
    table::Results results;
    results.add(series, 0);
    results.land(series.back().id, 1);
    return results;
}

} // namespace

TEST_CASE("A series of a game's rolls is counted and listed by verdict, and not by total") {
    const table::Results results = results_of("coc(50)", {{70, 1}, {20, 4}, {80, 8}, {0, 1}}, "Listen");
    CHECK(results.card().value().total == "2 of 4");
    CHECK(results.card().value().remark == "Critical success: 1  ·  Hard success: 24  ·  Failures: 71, 88");
    std::vector<std::string> rows;
    for (const scene::Summary& row : results.list().at(0).rows)
        rows.push_back(row.total + row.meaning());
    CHECK(rows == std::vector<std::string>{"1Critical success", "24Hard success", "71", "88"});
}

TEST_CASE("A mixed verdict is counted as neither a success nor a failure") {
    CHECK(results_of("pbta(0)", {{6, 5}, {4, 4}, {3, 4}, {1, 2}}).card().value().total == "1✓ 2≈ 1✗");
}

TEST_CASE("One verdict in a series does not speak for the rolls that have none") {
    const scene::Card card = results_of("attack(2, 3)", {{9}, {1}}).card().value();
    CHECK_FALSE(card.verdict);
    CHECK(card.total == "11 (3 damage), 3");
    CHECK(card.remark == "Miss: 3");
}

TEST_CASE("An attack's row in the list has its damage, before its label") {
    const scene::Summary row = results_of("attack(5, 1d8 + 3, 15)", {{12, 4}}, "Axe").list().at(0).rows.at(0);
    CHECK(row.total == "17");
    CHECK(row.meaning() == "Hit");
    CHECK(row.label == "7 damage · Axe");
}
