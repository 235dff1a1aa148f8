#include "game/odds_worker.hpp"

#include "diecast/dice/pack.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace diecast::game {
namespace {

double chance_above(const dice::Odds& odds, double total) {
    double chance = 0;
    for (const auto& [each, probability] : odds.distribution)
        chance += each > total ? probability : 0;
    return chance;
}

bool has_named_faces(const dice::Group& group) {
    const auto is_named = [](const dice::PackFace& face) {
        return !face.symbols.empty() || !face.picture.empty() ||
               (!face.text.empty() && face.text != std::to_string(face.value));
    };
    return group.kind.family == dice::Family::pack &&
           std::ranges::any_of(group.kind.pack_die->faces, is_named);
}

} // namespace

using SharedOdds = std::shared_ptr<const dice::Odds>;

OddsWorker::OddsWorker(std::function<void()> on_ready)
    : cache_(
          [](const Key& key, const std::atomic<bool>& cancelled) -> std::optional<SharedOdds> {
              auto odds = dice::odds_of(key.formula, &cancelled);
              if (odds)
                  return std::make_shared<const dice::Odds>(*std::move(odds));
              return cancelled ? std::nullopt : std::optional(SharedOdds{});
          },
          std::move(on_ready)) {}

SharedOdds OddsWorker::odds_of(const dice::Formula& formula) {
    return cache_.get({formula}).value_or(nullptr);
}

std::string standing_of(const dice::Outcome& outcome, const dice::Odds& odds) {
    const double total = outcome.total;
    if (odds.min == odds.max || outcome.verdict || !odds.verdicts.empty() || !outcome.tallies.empty() ||
        std::ranges::any_of(outcome.groups, has_named_faces))
        return {};
    const bool under = outcome.check && outcome.check->under;
    if (total <= odds.min)
        return under ? "The best possible roll" : "The lowest possible roll";
    if (total >= odds.max)
        return under ? "The worst possible roll" : "The highest possible roll";
    const double percent = 100 * (under ? chance_above(odds, total) : dice::chance_below(odds, total));
    if (percent < 1)
        return under ? "Among the worst 1% of rolls" : "Among the lowest 1% of rolls";
    // A check for one exact total has no better or worse direction.
    const bool undirected =
        outcome.check && !under && outcome.check->success == (total <= outcome.check->difficulty);
    // Rounded down, so that it is true; the nudge keeps an exact 50% from becoming 49.
    return fmt::format("{} than {}{}% of rolls", undirected ? "Higher" : "Better", odds.exact ? "" : "about ",
                       std::min(99.0, std::floor(percent + 1e-9)));
}

} // namespace diecast::game
