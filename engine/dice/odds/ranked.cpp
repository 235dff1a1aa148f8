// The worths are visited from one end, asking each time how many of the dice that are left have this one.
// All that matters of the past is how many are left, and how many are still to be passed over and kept. The
// idea is from Liu, "Icepool: Efficient Computation of Dice Pool Probabilities" (2022).
#include "dice/odds/ranked.hpp"

#include <numeric>

namespace diecast::dice {
namespace {

struct State {
    std::int64_t to_pass = 0;
    std::int64_t to_keep = 0;
    std::vector<std::int64_t> left; ///< Of each stock.

    bool operator<(const State& other) const {
        if (to_keep != other.to_keep)
            return to_keep < other.to_keep;
        return to_pass != other.to_pass ? to_pass < other.to_pass : left < other.left;
    }
};

struct Visit {
    std::int64_t worth = 0;
    std::size_t stock = 0;
    double chance = 0;
    double chance_later = 0; ///< Of all the stock's worths that come after this one.
    std::int64_t worths_later = 0;
};

std::vector<Visit> visits_of(const Pool& pool, bool from_top, Work& work) {
    std::vector<Visit> visits;
    for (std::size_t index = 0; index < pool.stocks.size(); ++index) {
        const Stock& stock = pool.stocks[index];
        work.hold(visits.size() + stock.size(), 0);
        work.spend(stock.size(), 100);
        double later = 0;
        for (std::size_t i = 0; i < stock.size(); ++i) {
            const auto [worth, chance] = stock[from_top ? i : stock.size() - 1 - i];
            visits.push_back({worth, index, chance, later, static_cast<std::int64_t>(i)});
            later += chance;
        }
    }
    std::ranges::stable_sort(visits, {},
                             [&](const Visit& visit) { return from_top ? -visit.worth : visit.worth; });
    return visits;
}

std::int64_t size_of(const std::vector<std::int64_t>& counts) {
    return std::accumulate(counts.begin(), counts.end(), std::int64_t{0});
}

class Sweep {
public:
    Sweep(const Pool& pool, Work& work) : pool_(pool), work_(work) {}

    Spread run(std::span<const Step> steps, const Payoff& payoff) {
        // Starting nearer the kept dice means finishing sooner.
        const std::int64_t most = size_of(pool_.makeups.rbegin()->first);
        const Window usual = window_of(steps, most);
        const bool from_top = most - usual.end <= usual.begin;
        for (const auto& [counts, chance] : pool_.makeups) {
            work_.spend(steps.size() + counts.size() + 30, 10);
            const std::int64_t count = size_of(counts);
            const auto [begin, end] = window_of(steps, count);
            sums_for({from_top ? count - end : begin, end - begin, counts}).include(0, chance, work_);
        }
        for (const Visit& visit : visits_of(pool_, from_top, work_)) {
            const std::int64_t each = payoff(visit.worth);
            // Dice lead only to lesser states, which have had their turn, so this can work in place.
            for (auto entry = states_.begin(); entry != states_.end();) {
                advance(entry->first, entry->second, visit, each);
                entry = entry->second.chances.empty() ? states_.erase(entry) : std::next(entry);
            }
        }
        finished_.trim();
        return std::move(finished_);
    }

private:
    Spread& sums_for(const State& state) {
        work_.hold(8 * states_.size(), 0);
        work_.spend(state.left.size() + 10, 15);
        return state.to_keep == 0 ? finished_ : states_[state];
    }

    Spread how_many_show(const Visit& visit, std::int64_t left) {
        if (!pool_.distinct)
            return binomial(left, visit.chance, visit.chance_later, work_);
        return binomial(1, static_cast<double>(left), static_cast<double>(visit.worths_later + 1 - left),
                        work_);
    }

    void advance(const State& state, Spread& sums, const Visit& visit, std::int64_t each) {
        sums.trim();
        if (sums.chances.empty())
            return;
        work_.spend(sums.chances.size() + state.left.size() + 100, 2);
        next_ = state;
        double none_show = 0;
        double finishes = 0;
        how_many_show(visit, state.left[visit.stock]).each([&](std::int64_t dice, double chance) {
            const std::int64_t kept = std::max<std::int64_t>(dice - state.to_pass, 0);
            if (dice == 0 || kept >= state.to_keep) {
                (dice == 0 ? none_show : finishes) += chance;
                return;
            }
            next_.to_pass = state.to_pass - (dice - kept);
            next_.to_keep = state.to_keep - kept;
            next_.left[visit.stock] = state.left[visit.stock] - dice;
            sums_for(next_).include(sums, chance, kept * each, work_);
        });
        if (finishes > 0)
            finished_.include(sums, finishes, state.to_keep * each, work_);
        for (double& chance : sums.chances)
            chance *= none_show;
    }

    const Pool& pool_;
    Work& work_;
    std::map<State, Spread> states_; ///< The sums of the dice kept so far.
    Spread finished_;
    State next_; ///< Kept for its memory.
};

} // namespace

Window window_of(std::span<const Step> steps, std::int64_t count) {
    Window window{0, count};
    for (const Step& step : steps) {
        if (!selects(step.action))
            continue;
        const Cut cut = cut_of(step, static_cast<std::size_t>(window.end - window.begin));
        if (cut.lowest)
            window.begin += static_cast<std::int64_t>(cut.count);
        else
            window.end -= static_cast<std::int64_t>(cut.count);
    }
    return window;
}

Spread ranked_sum(const Pool& pool, std::span<const Step> steps, const Payoff& payoff, Work& work) {
    return Sweep{pool, work}.run(steps, payoff);
}

} // namespace diecast::dice
