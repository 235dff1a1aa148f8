// diecast odds: print a formula's distribution.
#include "diecast/dice/odds.hpp"
#include "cli/command.hpp"
#include "cli/options.hpp"
#include "cli/rolling.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace diecast::cli {
namespace {

struct OddsOptions {
    RollOptions roll; ///< Only the formula, its rules, its names and `json` apply.
    Text at_least;
};

constexpr std::size_t most_bars = 40;
constexpr double longest_bar = 40; ///< In characters.

/// Without the zeros at the end.
std::string number_text(double value, int decimals) {
    std::string text = fmt::format("{:.{}f}", value, decimals);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.'))
        text.pop_back();
    return text == "-0" ? "0" : text;
}

/// It never calls a thing impossible or certain just by rounding.
std::string percentage(double chance, bool can_happen = false, bool can_fail = false) {
    if ((chance > 0 || can_happen) && chance < 0.00005)
        return "<0.01%";
    if ((chance < 1 || can_fail) && chance >= 0.99995)
        return ">99.99%";
    return fmt::format("{:.2f}%", 100 * chance);
}

std::string at_least_text(const dice::Odds& odds, double total) {
    return percentage(chance_at_least(odds, total), total <= odds.max, total > odds.min);
}

std::string bar_text(double length) {
    constexpr std::array<std::string_view, 8> eighths{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    const auto size = static_cast<std::size_t>(std::lround(length * 8));
    std::string text;
    for (std::size_t i = 0; i < size / 8; ++i)
        text += "█";
    return text.append(eighths.at(size % 8));
}

std::string label_of(const dice::Bar& bar) {
    const std::string low = number_text(bar.low, 2);
    const std::string high = number_text(bar.high, 2);
    return low == high ? low : fmt::format("{} to {}", low, high);
}

std::string histogram_text(const dice::Odds& odds) {
    const std::vector<dice::Bar> bars = histogram(odds, most_bars);
    const double tallest = std::ranges::max(bars, {}, &dice::Bar::probability).probability;
    std::size_t width = 5;
    for (const dice::Bar& bar : bars)
        width = std::max(width, label_of(bar).size());
    std::string text = fmt::format("{:>{}}  {:>7}  At least\n", "Total", width, "Chance");
    for (const dice::Bar& bar : bars) {
        text += fmt::format("{:>{}}  {:>7}  {:>8}", label_of(bar), width, percentage(bar.probability),
                            at_least_text(odds, bar.low));
        const std::string drawn = bar_text(longest_bar * bar.probability / tallest);
        text += drawn.empty() ? "\n" : "  " + drawn + '\n';
    }
    return text;
}

std::string odds_text(const dice::Formula& formula, const dice::Odds& odds, std::optional<double> at_least) {
    std::string text = fmt::format("{}\n\n{}\n", formula.reading(), histogram_text(odds));
    text += fmt::format("Range: {} to {}\nMean: {}\nStandard deviation: {}\n", number_text(odds.min, 2),
                        number_text(odds.max, 2), number_text(odds.mean, 3), number_text(odds.stddev, 3));
    if (at_least)
        text += fmt::format("At least {}: {}\n", *at_least, at_least_text(odds, *at_least));
    if (odds.success)
        text += fmt::format("Success: {}\n", percentage(*odds.success));
    double unjudged = odds.verdicts.empty() ? 0 : 1;
    for (const dice::VerdictChance& verdict : odds.verdicts) {
        text += fmt::format("{}: {}\n", verdict.text, percentage(verdict.chance));
        unjudged -= verdict.chance;
    }
    if (unjudged > 1e-9)
        text += fmt::format("No verdict: {}\n", percentage(unjudged));
    if (!odds.exact) {
        text +=
            fmt::format("Not exact: sampled from {} rolls. The margin of error of each chance is {} (95%).\n",
                        odds.samples, percentage(odds.margin));
    }
    return text;
}

std::string odds_json(const dice::Odds& odds, std::optional<double> at_least) {
    std::string json = to_json(odds);
    if (at_least) {
        json.insert(json.size() - 1, fmt::format(R"(,"at_least":{{"total":{},"probability":{}}})", *at_least,
                                                 chance_at_least(odds, *at_least)));
    }
    return json + '\n';
}

Exit run_odds(const OddsOptions& options) {
    const auto at_least = options.at_least ? number_in<double>(*options.at_least) : std::nullopt;
    if (options.at_least && !at_least)
        return refuse({fmt::format("--at-least takes a number, not '{}'.", *options.at_least)});
    const auto formula = formula_of(options.roll);
    const auto odds = formula ? odds_of(*formula) : formula.error();
    if (!odds)
        return refuse(odds.error(), formula_text(options.roll));
    for (const std::string& warning : formula->warnings())
        warn(warning);
    return print(options.roll.json ? odds_json(*odds, at_least) : odds_text(*formula, *odds, at_least))
               ? Exit::done
               : Exit::failed;
}

} // namespace

Command odds_command() {
    const auto typed = std::make_shared<OddsOptions>();
    const Options own{
        option("--at-least", &typed->at_least, {"N"}, "Also print the chance of this total or more"),
        flag("--json", typed->roll.json, "Print the odds as a line of JSON")};
    return {.name = "odds",
            .summary = "Print a formula's distribution",
            .options = joined(formula_options(typed->roll), own),
            .examples = {{"diecast odds 4d6dl1 --at-least 15"},
                         {"diecast odds '2d20kh1 + dex v15' --set dex=3", "the chance of success"},
                         {"diecast odds 'coc(60, bonus=1)'", "the chance of each verdict"},
                         {"diecast odds 3d6 --rules fortuna --json"}},
            .run = running(run_odds, typed)};
}

} // namespace diecast::cli
