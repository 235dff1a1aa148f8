// Gaps and overlaps in a lookup table.
#include "diecast/dice/odds.hpp"
#include "notes/rolling/lookup.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace diecast::notes {
namespace {

constexpr std::size_t most_named = 8;

struct Placed {
    Range range;
    int line = 0;
};

std::vector<Placed> sorted_ranges(const Lookup& lookup) {
    std::vector<Placed> all;
    for (const Lookup::Row& row : lookup.rows)
        for (const Range& range : row.ranges)
            all.push_back({range, row.block->line});
    std::ranges::stable_sort(all, {}, [](const Placed& placed) { return placed.range.low; });
    return all;
}

std::string words_for(Range range) {
    if (range.low == -Range::endless)
        return fmt::format("{} or less", range.high);
    if (range.high == Range::endless)
        return fmt::format("{} or more", range.low);
    return range.low == range.high ? std::to_string(range.low)
                                   : fmt::format("{} to {}", range.low, range.high);
}

std::vector<Problem> overlaps_in(const std::vector<Placed>& sorted) {
    std::vector<Problem> overlaps;
    const Placed* furthest = &sorted.front();
    for (const Placed& next : sorted) {
        if (next.line != furthest->line && next.range.low <= furthest->range.high &&
            overlaps.size() < most_named) {
            const Range shared{next.range.low, std::min(next.range.high, furthest->range.high)};
            overlaps.push_back({std::max(next.line, furthest->line),
                                fmt::format("This row overlaps the one on line {}, which wins on {}.",
                                            std::min(next.line, furthest->line), words_for(shared))});
        }
        if (next.range.high > furthest->range.high)
            furthest = &next;
    }
    return overlaps;
}

/// Each run of totals that no range covers.
std::vector<std::string> gaps_in(const std::vector<Placed>& sorted, const std::vector<double>& totals) {
    std::vector<std::string> gaps;
    std::optional<double> opened;
    std::int64_t reach = -Range::endless;
    auto next = sorted.begin();
    for (const double total : totals) {
        for (; next != sorted.end() && static_cast<double>(next->range.low) <= total; ++next)
            reach = std::max(reach, next->range.high);
        if (total <= static_cast<double>(reach)) {
            opened.reset();
        } else if (opened) {
            gaps.back() = fmt::format("{} to {}", *opened, total);
        } else {
            opened = total;
            gaps.push_back(fmt::format("{}", total));
        }
    }
    if (gaps.size() > most_named) {
        gaps.resize(most_named);
        gaps.emplace_back("and others");
    }
    return gaps;
}

} // namespace

std::vector<double> totals_of(const dice::Formula& formula) {
    constexpr double most_work = 20'000;
    const auto starting = formula.starting_dice();
    double count = 0;
    double width = 0;
    for (const dice::StartingDice& term : starting.value_or(std::vector<dice::StartingDice>{})) {
        count += static_cast<double>(term.count);
        width += static_cast<double>(term.count) * static_cast<double>(term.kind.high - term.kind.low + 1);
    }
    std::vector<double> totals;
    if (!starting || count * width > most_work)
        return totals;
    if (const auto odds = dice::odds_of(formula))
        for (const auto& [total, chance] : odds->distribution)
            totals.push_back(total);
    return totals;
}

std::vector<Problem> flaws_of(const Lookup& lookup, int line) {
    const std::vector<Placed> sorted = sorted_ranges(lookup);
    std::vector<Problem> flaws = overlaps_in(sorted);
    if (const auto gaps = gaps_in(sorted, totals_of(lookup.dice)); !gaps.empty()) {
        flaws.insert(flaws.begin(),
                     {line, fmt::format("The table has a gap: {} can give {}, which no row has.",
                                        lookup.dice.printed(), fmt::join(gaps, ", "))});
    }
    return flaws;
}

} // namespace diecast::notes
