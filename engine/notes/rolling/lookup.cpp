#include "notes/rolling/lookup.hpp"

#include "diecast/text/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

namespace diecast::notes {
namespace {

using Rows = std::vector<Lookup::Row>;

std::string key_of(const Block& row) {
    return row.children.empty() ? "" : text::tidied(plain_text(row.children.front()));
}

Zeros zeros_of(const Block& table, const std::optional<dice::Formula>& named) {
    if (const auto totals = named ? totals_of(*named) : std::vector<double>{}; !totals.empty())
        return {totals.front() == 1 && totals.back() == 10, totals.front() > 0};
    // With no dice named, a 0 is 10 where it ends a table that starts at 1.
    const auto first = read_ranges(key_of(table.children.at(1)));
    return {.one_is_ten = first && first->front().low == 1 && key_of(table.children.back()).ends_with('0')};
}

Rows read_rows(const Block& table, Zeros zeros, std::vector<Problem>& problems) {
    Rows rows;
    for (const Block& row : std::span{table.children}.subspan(1)) {
        const std::string key = key_of(row);
        if (auto ranges = read_ranges(key, zeros))
            rows.push_back({&row, *std::move(ranges)});
        else if (!key.empty())
            problems.push_back(
                {row.line, fmt::format("'{}' is not a range, so its row never comes up.", key)});
    }
    return rows;
}

/// Every number that is written as an end of a range, in order.
std::vector<std::int64_t> ends_of(const Rows& rows) {
    std::vector<std::int64_t> ends;
    for (const Lookup::Row& row : rows)
        for (const Range& range : row.ranges)
            ends.insert(ends.end(), {range.low, range.high});
    std::erase_if(ends, [](std::int64_t end) { return std::abs(end) == Range::endless; });
    std::ranges::sort(ends);
    return ends;
}

/// Whether `sides` is like 66 or 888, and the keys are all such as one die for each digit would give.
bool is_by_digits(const std::vector<std::int64_t>& ends, std::int64_t sides) {
    const std::string top = std::to_string(sides);
    const auto fits = [&](std::int64_t end) {
        const std::string digits = std::to_string(end);
        return digits.size() == top.size() &&
               std::ranges::all_of(digits, [&](char digit) { return digit >= '1' && digit <= top.front(); });
    };
    return top.size() > 1 && top.front() > '1' && top.find_first_not_of(top.front()) == std::string::npos &&
           std::ranges::all_of(ends, fits);
}

Result<dice::Formula> spanning_die(const std::vector<std::int64_t>& ends) {
    if (is_by_digits(ends, ends.back()) &&
        std::to_string(ends.front()).find_first_not_of('1') == std::string::npos)
        return dice::parse(fmt::format("1d{}%", ends.back()));
    return dice::parse(ends.front() == 1 ? fmt::format("1d{}", ends.back())
                                         : fmt::format("1d[{},{}]", ends.front(), ends.back()));
}

/// `d66` is an ordinary die elsewhere.
Result<dice::Formula> as_keys_ask(const dice::Formula& named, const std::vector<std::int64_t>& ends) {
    const auto dice = named.starting_dice();
    const std::int64_t sides = dice && dice->size() == 1 ? dice->front().kind.high : 0;
    if (named.printed() == fmt::format("1d{}", sides) && is_by_digits(ends, sides))
        return dice::parse(fmt::format("1d{}%", sides));
    return named;
}

} // namespace

Result<std::optional<Lookup>> read_lookup(const Document& document, const Block& table,
                                          const dice::Names& names,
                                          const std::optional<dice::Formula>& own_dice) {
    if (table.children.size() < 2 || table.children.front().children.size() < 2)
        return std::optional<Lookup>{};
    const auto header = header_dice(document, table.children.front().children.front(), names);
    const auto in_header = header && *header ? std::optional{**header} : std::nullopt;
    std::vector<Problem> problems;
    Rows rows = read_rows(table, zeros_of(table, in_header), problems);
    // Dice in the header show that a stray word among the ranges is a slip.
    if (rows.empty() || (!header && !problems.empty()))
        return std::optional<Lookup>{};
    if (header && !in_header && !own_dice)
        return Error{"The dice in the table's header cannot be read. " + header->error().message};

    const auto named = own_dice ? own_dice : in_header;
    auto dice = named ? as_keys_ask(*named, ends_of(rows)) : spanning_die(ends_of(rows));
    if (!dice)
        return Error{"No die spans the table's ranges. " + dice.error().message};
    Lookup lookup{*std::move(dice), std::move(rows), std::move(problems)};
    for (Problem& flaw : flaws_of(lookup, table.line))
        lookup.problems.push_back(std::move(flaw));
    return std::optional{std::move(lookup)};
}

const Block* row_for(const Lookup& lookup, double total) {
    const auto found =
        std::ranges::find_if(lookup.rows, [&](const Lookup::Row& row) { return covers(row.ranges, total); });
    return found == lookup.rows.end() ? nullptr : found->block;
}

} // namespace diecast::notes
