// Fills a data folder with rolls, and times what the window asks of the history.
// Usage: bench_history FOLDER ROLLS
#include "diecast/dice/roll.hpp"
#include "percentile.hpp"
#include "store/statistics.hpp"

#include <fmt/core.h>

#include <array>
#include <chrono>

using namespace diecast;
using namespace diecast::store;

namespace {

constexpr std::int64_t distinct_rolls = 1000;

dice::Outcome some_roll(dice::Random& random) {
    constexpr std::array formulas{"1d20 + 5", "2d20kh1 + 7", "1d8 + 3", "3d6", "d100"};
    return *dice::roll(*dice::parse(formulas.at(random.bits() % formulas.size())), random);
}

/// A thousand real rolls, and then copies of them, which are tallied all at once to save time.
void fill(Store& store, std::int64_t rolls, dice::Random& random) {
    for (std::int64_t i = 0; i < std::min(rolls, distinct_rolls); ++i)
        record_series(store, std::array{some_roll(random)}, {.time = 1'800'000'000'000 + i, .player = "Ann"},
                      {});
    const auto trigger = store.query("SELECT sql FROM sqlite_master WHERE name = 'tally_roll'", {},
                                     [](const Row& row) { return std::string{row.text(0)}; });
    store.run("DROP TRIGGER tally_roll", {});
    for (std::int64_t kept = distinct_rolls; kept < rolls; kept += distinct_rolls)
        store.run(
            "INSERT INTO rolls SELECT NULL, time, game, player, secret, revealed, staged, formula, rules, "
            "total, brief, critical, outcome, withheld, label, number FROM rolls WHERE id <= ?",
            {distinct_rolls});
    store.run("UPDATE tallies SET count = count * ?", {std::max<std::int64_t>(rolls / distinct_rolls, 1)});
    store.run(trigger.at(0), {});
}

void time(std::string_view what, int runs, const std::function<void()>& work) {
    std::vector<double> milliseconds;
    for (int run = 0; run < runs; ++run) {
        const auto start = std::chrono::steady_clock::now();
        work();
        milliseconds.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    fmt::print("{}\t{:.2f} ms\n", what, bench::percentile(milliseconds, 0.5));
}

} // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): a benchmark that goes wrong should end with the reason.
int main(int count, char** arguments) {
    if (count != 3)
        return 2;
    const std::filesystem::path folder = arguments[1];
    const std::int64_t rolls = std::stoll(arguments[2]);
    dice::Random random = dice::Random::from_seed(1);
    {
        Store store{folder};
        fill(store, rolls, random);
    }
    time("Open the database", 21, [&] { const Store store{folder}; });
    Store store{folder};
    time("Read a page from the middle", 21, [&] { history(store, {.before = rolls / 2, .game = 1}); });
    time("Count the statistics", 21, [&] { tallies(store); });
    time("Search in vain, as you type", 5,
         [&] { history(store, {.search = "dragon", .since = rolls - 10'000}); });
    time("Search in vain, to the start", 1, [&] { history(store, {.search = "dragon"}); });
    // In another game, so that the one which the window opens keeps its number of rolls.
    time("Store a roll", 21, [&] { record_series(store, std::array{some_roll(random)}, {.game = 2}, {}); });
    return store.uses_file() ? 0 : 1;
}
