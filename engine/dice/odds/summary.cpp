// Summaries of finished odds: tail probabilities, the histogram and JSON.
#include "dice/odds/pmf.hpp"
#include "dice/packs/pack_json.hpp"
#include "diecast/dice/odds.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

namespace diecast::dice {
namespace {

using Entry = std::pair<double, double>;

double chance_of(const Odds& odds, std::span<const Entry> entries) {
    if (entries.size() == odds.distribution.size())
        return entries.empty() ? 0 : 1;
    CompensatedSum sum;
    for (const Entry& entry : entries)
        sum.add(entry.second);
    return std::min(sum.total(), 1.0);
}

/// Trims tails that hold under 0.05% each, unless everything fits anyway.
std::span<const Entry> visible(std::span<const Entry> entries, std::size_t most_bars) {
    constexpr double thin = 0.0005;
    const double tallest = std::ranges::max(entries, {}, &Entry::second).second;
    if (entries.size() <= most_bars && std::min(entries.front().second, entries.back().second) > thin / 10)
        return entries;
    const auto is_thin = [&](const Entry& entry, double& tail) {
        tail += entry.second;
        return tail < thin && entry.second < tallest / 20;
    };
    for (double tail = 0; is_thin(entries.front(), tail);)
        entries = entries.subspan(1);
    for (double tail = 0; is_thin(entries.back(), tail);)
        entries = entries.first(entries.size() - 1);
    return entries;
}

/// The widest step on which all the totals lie, such as 10 for 3d6 * 10. Nothing unless they are whole.
std::optional<double> step_of(std::span<const Entry> entries) {
    double step = 0;
    for (const Entry& entry : entries) {
        if (entry.first != std::floor(entry.first))
            return std::nullopt;
        for (double rest = entry.first - entries.front().first; rest != 0;)
            step = std::exchange(rest, std::fmod(step, rest));
    }
    return std::max(step, 1.0);
}

/// Bars of equal width, which hold equally many steps, so that none stands out for holding one more.
std::vector<Bar> even_bars(std::span<const Entry> entries, std::optional<double> step,
                           std::size_t most_bars) {
    const double low = entries.front().first;
    const double high = entries.back().first;
    const auto most = static_cast<double>(most_bars);
    const double width = step ? *step * std::ceil(((high - low) / *step + 1) / most) : (high - low) / most;
    const auto place_of = [&](double total) {
        return std::min(static_cast<std::size_t>((total - low) / width), most_bars - 1);
    };
    std::vector<Bar> bars(place_of(high) + 1);
    for (std::size_t i = 0; i < bars.size(); ++i) {
        bars[i].low = low + static_cast<double>(i) * width;
        bars[i].high = std::min(bars[i].low + width - step.value_or(width), high);
    }
    for (const auto& [total, chance] : entries) {
        Bar& bar = bars[place_of(total)];
        // Fractions lie anywhere, so a bar is named for the totals that it holds.
        if (!step)
            bar = {bar.probability == 0 ? total : bar.low, total, bar.probability};
        bar.probability += chance;
    }
    return bars;
}

} // namespace

double chance_at_least(const Odds& odds, double total) {
    const auto& entries = odds.distribution;
    return chance_of(odds, {std::ranges::lower_bound(entries, total, {}, &Entry::first), entries.end()});
}

double chance_below(const Odds& odds, double total) {
    const auto& entries = odds.distribution;
    return chance_of(odds, {entries.begin(), std::ranges::lower_bound(entries, total, {}, &Entry::first)});
}

std::vector<Bar> histogram(const Odds& odds, std::size_t most_bars) {
    if (odds.distribution.empty())
        return {};
    most_bars = std::max<std::size_t>(most_bars, 1);
    const std::span<const Entry> entries = visible(odds.distribution, most_bars);
    const auto step = step_of(entries);
    const bool steps_fit =
        step && (entries.back().first - entries.front().first) / *step < static_cast<double>(most_bars);
    if (steps_fit || entries.size() > most_bars)
        return even_bars(entries, step, most_bars);
    std::vector<Bar> bars;
    for (const auto& [total, chance] : entries)
        bars.push_back({total, total, chance});
    return bars;
}

/// nlohmann-json does not always write the shortest digits of a double, and these bytes are public, so fmt
/// writes them.
std::string to_json(const Odds& odds) {
    std::string json = fmt::format(R"({{"min":{},"max":{},"mean":{},"stddev":{},"exact":{})", odds.min,
                                   odds.max, odds.mean, odds.stddev, odds.exact);
    if (!odds.exact)
        json += fmt::format(R"(,"margin":{},"samples":{})", odds.margin, odds.samples);
    if (odds.success)
        json += fmt::format(R"(,"success":{})", *odds.success);
    std::string verdicts;
    for (const VerdictChance& verdict : odds.verdicts)
        verdicts +=
            fmt::format("{}{}:{}", verdicts.empty() ? "" : ",", ascii_text(Json(verdict.id)), verdict.chance);
    if (!verdicts.empty())
        json += R"(,"verdicts":{)" + verdicts + '}';
    json += R"(,"distribution":[)";
    for (const auto& [total, chance] : odds.distribution)
        fmt::format_to(std::back_inserter(json), "{}[{},{}]", json.back() == '[' ? "" : ",", total, chance);
    return json + "]}";
}

} // namespace diecast::dice
