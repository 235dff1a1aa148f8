// Throws the pools of a game's roll, each as an ordinary formula.
#include "dice/games/play.hpp"
#include "diecast/dice/limits.hpp"

#include <unordered_set>

namespace diecast::dice::games {
namespace {

void add_part(PoolDie& whole, const Group& group, const Die& die, std::size_t place) {
    whole.places.push_back(place);
    if (!group.kind.pack_die || !die.kept)
        return;
    const Tallies& symbols = group.kind.pack_die->faces.at(static_cast<std::size_t>(die.face - 1)).symbols;
    whole.symbols.insert(whole.symbols.end(), symbols.begin(), symbols.end());
}

/// The chains that the pool's own modifiers kept. `first` is the place of the group's first die.
std::vector<PoolDie> kept_chains(const Group& group, std::span<const Link> links, std::size_t first) {
    std::vector<PoolDie> chains;
    std::vector<std::size_t> chain_at(group.dice.size());
    std::unordered_set<std::int64_t> seen;
    for (std::size_t i = 0; i < group.dice.size(); ++i) {
        if (!group.dice[i].kept)
            continue;
        if (links[i].head == i) {
            chain_at[i] = chains.size();
            chains.push_back({.value = links[i].worth, .first = seen.insert(links[i].worth).second});
        }
        add_part(chains[chain_at[links[i].head]], group, group.dice[i], first + i);
    }
    return chains;
}

PoolDie as_one_die(std::span<const Group> groups, Number total, std::size_t place) {
    PoolDie whole{as_whole(total)};
    for (const Group& group : groups)
        for (const Die& die : group.dice)
            add_part(whole, group, die, place++);
    return whole;
}

class PoolThrower {
public:
    PoolThrower(const Call& call, Chance& chance, Holding* holding)
        : rules_(call.rules()), chance_(chance), holding_(holding), thrown_{Scope{call}} {}

    Thrown throw_all() && {
        thrown_.pools.resize(rules_.pools.size());
        next_waves_.resize(rules_.pools.size());
        for (std::size_t pool = 0; pool < rules_.pools.size(); ++pool) {
            for (std::size_t earlier = 0; earlier < pool; ++earlier)
                if ((rules_.pools[pool].follows >> earlier & 1U) != 0)
                    next_waves_[pool] = std::max(next_waves_[pool], next_waves_[earlier]);
            if (const std::optional<Formula> formula = formula_of(thrown_.scope, pool))
                throw_pool(pool, formula->tree());
            reduce(pool);
        }
        return std::move(thrown_);
    }

private:
    void throw_pool(std::size_t pool, const Tree& tree) {
        const std::size_t first_key = pool * limits::bytes; // No formula has more terms than bytes.
        if (holding_ != nullptr)
            holding_->first_group = first_key;
        Outcome part{.warnings = tree.warnings};
        RollState state{tree, chance_, part};
        state.members.resize(tree.sets.size());
        state.thrown = static_cast<std::int64_t>(dice_);
        state.holding = holding_;
        const Number total = evaluate(state, tree.root, rules_.pools[pool].label);
        if (state.error)
            throw Fault{state.error->message};
        thrown_.pools[pool] = plain_dice_of(tree)
                                  ? kept_chains(part.groups.front(), state.links.front(), dice_)
                                  : std::vector{as_one_die(part.groups, total, dice_)};
        const int first_wave = next_waves_[pool];
        for (std::size_t i = 0; i < part.groups.size(); ++i)
            if (!part.groups[i].dice.empty())
                keep(std::move(part.groups[i]), pool, first_wave, first_key + i);
        std::ranges::move(part.warnings, std::back_inserter(thrown_.outcome.warnings));
    }

    void keep(Group group, std::size_t pool, int first_wave, std::size_t key) {
        for (Die& die : group.dice) {
            die.wave += first_wave;
            next_waves_[pool] = std::max(next_waves_[pool], die.wave + 1);
        }
        group.style = rules_.pools[pool].style;
        dice_ += group.dice.size();
        thrown_.outcome.groups.push_back(std::move(group));
        thrown_.keys.push_back(key);
    }

    void reduce(std::size_t pool) {
        const std::vector<PoolDie>& dice = thrown_.pools[pool];
        for (std::size_t i = 0; i < rules_.aggregates.size(); ++i) {
            const Aggregate& aggregate = rules_.aggregates[i];
            std::int64_t& result = thrown_.scope.aggregates[i];
            for (std::size_t die = 0; aggregate.pool == pool && die < dice.size(); ++die) {
                const std::int64_t next = thrown_.scope.value(aggregate.of, &dice[die]);
                result = die == 0 ? next : reduced(aggregate.reduction, result, next);
            }
        }
    }

    const RollRules& rules_;
    Chance& chance_;
    Holding* holding_;
    Thrown thrown_;
    std::size_t dice_ = 0;
    std::vector<int> next_waves_; ///< For each pool, the first wave after its dice and those that it follows.
};

} // namespace

const Term* plain_dice_of(const Tree& tree) {
    const bool is_one_term = tree.nodes[tree.root].op == Op::dice && tree.terms.size() == 1;
    return is_one_term && !tree.terms.front().modifiers.tally ? &tree.terms.front() : nullptr;
}

std::int64_t as_whole(Number total) {
    return floor_of(total).numerator;
}

Thrown throw_pools(const Call& call, Chance& chance, Holding* holding) {
    return PoolThrower{call, chance, holding}.throw_all();
}

std::optional<std::vector<StartingDice>> starting_dice_of(const Call& call) {
    if (!call.roll || std::ranges::any_of(call.rules().pools, &Pool::follows))
        return std::nullopt;
    std::vector<StartingDice> all;
    for (const std::optional<Formula>& formula : call.opening) {
        const auto dice = formula ? formula->starting_dice() : std::vector<StartingDice>{};
        if (!dice)
            return std::nullopt;
        std::ranges::copy_if(*dice, std::back_inserter(all), &StartingDice::count);
    }
    return all;
}

} // namespace diecast::dice::games
