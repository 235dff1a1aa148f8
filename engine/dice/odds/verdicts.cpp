// The odds of a game's roll. Only the aggregates that its total and its verdicts use matter. Their joint
// distribution is found for each pool by convolution, a die at a time, and every combination of pools is then
// judged by the roll's own expressions.
#include "dice/games/play.hpp"
#include "dice/odds/odds.hpp"

#include <map>

namespace diecast::dice::games {
namespace {

/// The values of a pool's wanted aggregates, each with its chance. A chance of 0 is too small to count.
using Joint = std::map<std::vector<std::int64_t>, double>;
using DieChances = std::vector<std::pair<PoolDie, double>>;

void find_aggregates(const RollRules& rules, ExpressionId id, std::vector<bool>& wanted) {
    const Expression& expression = rules.expressions[id];
    if (expression.operation == Operation::aggregate)
        wanted[static_cast<std::size_t>(expression.number)] = true;
    for (const ExpressionId operand : std::span{expression.operands}.first(expression.arity))
        find_aggregates(rules, operand, wanted);
}

/// For each pool, the aggregates that the total or a verdict rests on.
std::vector<std::vector<std::size_t>> wanted_aggregates(const RollRules& rules) {
    std::vector<bool> wanted(rules.aggregates.size());
    find_aggregates(rules, rules.total, wanted);
    for (const VerdictRule& verdict : rules.verdicts)
        find_aggregates(rules, verdict.when, wanted);
    std::vector<std::vector<std::size_t>> of_pools(rules.pools.size());
    for (std::size_t pool = rules.pools.size(); pool-- > 0;) {
        for (std::size_t i = 0; i < wanted.size(); ++i)
            if (wanted[i] && rules.aggregates[i].pool == pool)
                of_pools[pool].push_back(i);
        if (of_pools[pool].empty())
            continue;
        find_aggregates(rules, rules.pools[pool].when, wanted);
        find_aggregates(rules, rules.pools[pool].doubled, wanted);
        for (const auto& name : rules.pools[pool].names)
            find_aggregates(rules, name.second, wanted);
    }
    return of_pools;
}

/// Whether a condition holds, where the inputs alone settle that.
std::optional<bool> settled(const Scope& scope, ExpressionId id) {
    const Expression& condition = scope.call->rules().expressions[id];
    try {
        if (condition.pools == 0)
            return scope.holds(id);
    } catch (const Fault&) {
        return false; // No roll got this far, or it would have failed too.
    }
    if (condition.operation != Operation::both && condition.operation != Operation::either)
        return std::nullopt;
    const bool decisive = condition.operation == Operation::either;
    const std::optional<bool> left = settled(scope, condition.operands[0]);
    return left == !decisive ? settled(scope, condition.operands[1]) : left;
}

/// Adds up rolls, each with a weight.
class Results {
public:
    explicit Results(const Call& call) : call_(call), of_rules_(call.rules().verdicts.size()) {}

    void add(const Scope& scope, double weight) {
        totals_[scope.value(call_.rules().total)] += weight;
        if (const VerdictRule* rule = scope.verdict())
            of_rules_[static_cast<std::size_t>(rule - call_.rules().verdicts.data())] += weight;
    }

    Odds odds() const {
        RandomVariable total{{totals_.begin()->first}, {totals_.rbegin()->first}};
        double all = 0;
        for (const auto& [value, weight] : totals_) {
            all += weight;
            if (weight > negligible)
                total.distribution.push_back({{value}, weight});
        }
        Odds odds = odds_from(total);
        odds.verdicts = verdicts(all);
        return odds;
    }

private:
    std::vector<VerdictChance> verdicts(double all) const {
        std::map<std::string, double> allowed;
        for (std::size_t i = 0; i < of_rules_.size(); ++i) {
            const VerdictRule& rule = call_.rules().verdicts[i];
            const std::optional<bool> holds = settled(Scope{call_}, rule.when);
            if (holds != false)
                allowed[rule.verdict.id] += of_rules_[i] / all;
            if (holds == true)
                break;
        }
        std::vector<VerdictChance> chances;
        for (const auto& [id, text, tone] : call_.roll->verdicts)
            if (allowed.contains(id))
                chances.push_back({id, text, tone, std::min(allowed.at(id), 1.0)});
        std::ranges::stable_sort(chances, {}, &VerdictChance::tone);
        return chances;
    }

    const Call& call_;
    std::map<std::int64_t, double> totals_;
    std::vector<double> of_rules_;
};

double cost_of_judging(const RollRules& rules) {
    std::size_t steps = rules.expressions[rules.total].size;
    for (const VerdictRule& verdict : rules.verdicts)
        steps += rules.expressions[verdict.when].size;
    return 40 + 3 * static_cast<double>(steps);
}

/// It abandons the budget's task where it has no exact method.
class Enumeration {
public:
    Enumeration(const Call& call, Budget& budget)
        : rules_(call.rules()),
          budget_(budget),
          scope_(call),
          results_(call),
          wanted_(wanted_aggregates(rules_)),
          known_(rules_.pools.size()),
          cost_of_judging_(cost_of_judging(rules_)) {}

    Odds odds() {
        visit(0, 1);
        return results_.odds();
    }

private:
    void visit(std::size_t pool, double chance) {
        if (pool == rules_.pools.size()) {
            budget_.spend(1, cost_of_judging_);
            results_.add(scope_, chance);
            return;
        }
        if (wanted_[pool].empty()) {
            visit(pool + 1, chance);
            return;
        }
        for (const auto& [values, own_chance] : joint_of(pool)) {
            for (std::size_t i = 0; i < values.size(); ++i)
                scope_.aggregates[wanted_[pool][i]] = values[i];
            visit(pool + 1, chance * own_chance);
        }
    }

    /// It is worked out once for each formula that the earlier pools lead to.
    const Joint& joint_of(std::size_t pool) {
        const Pool& rule = rules_.pools[pool];
        std::vector<std::int64_t> key;
        budget_.spend(1, 50);
        if (rule.follows != 0 && scope_.holds(rule.when)) {
            budget_.spend(1 + rule.names.size(), cost_of_judging_);
            key.push_back(scope_.value(rule.doubled));
            for (const auto& name : rule.names)
                key.push_back(scope_.value(name.second));
        }
        const auto [place, is_new] = known_[pool].try_emplace(std::move(key));
        if (is_new) {
            budget_.spend(1 + rule.notation.size(), 1000);
            const std::optional<Formula> formula = formula_of(scope_, pool);
            place->second =
                formula ? joint_of(formula->tree(), wanted_[pool]) : joint_of({}, 0, wanted_[pool]);
            stored_ += place->second.size();
            budget_.allocate(stored_, 0);
        }
        return place->second;
    }

    Joint joint_of(const Tree& tree, std::span<const std::size_t> wanted) {
        if (const Status fits = check_dice_limit(tree, nullptr); !fits)
            throw Fault{fits.error().message};
        const Term* term = plain_dice_of(tree);
        if (term != nullptr && term->kind.pack_die && term->modifiers.steps.empty())
            return joint_of(faces_of(*term->kind.pack_die), term->count, wanted);
        // Values alone do not tell which symbols came up.
        const auto is_pack_die = [](const Term& each) { return each.kind.pack_die != nullptr; };
        if (!rules_.symbols.empty() && std::ranges::any_of(tree.terms, is_pack_die))
            Budget::abandon();
        const Aggregate& first = rules_.aggregates[wanted.front()];
        const bool is_sum = wanted.size() == 1 && first.reduction == Reduction::sum &&
                            rules_.expressions[first.of].operation == Operation::die;
        if (term == nullptr || is_sum)
            return joint_of(values_of(variable_of(tree, tree.root, budget_)), 1, wanted);
        if (std::ranges::any_of(term->modifiers.steps, compares_dice) ||
            std::ranges::any_of(term->modifiers.steps, adds_dice))
            Budget::abandon();
        Term one = *term;
        one.count = 1;
        return joint_of(values_of(variable_of(tree, one, budget_)), term->count, wanted);
    }

    static DieChances faces_of(const PackDie& die) {
        DieChances faces;
        for (const PackFace& face : die.faces)
            faces.emplace_back(PoolDie{face.value, face.symbols}, 1 / static_cast<double>(die.faces.size()));
        return faces;
    }

    static DieChances values_of(const Result<RandomVariable>& variable) {
        if (!variable)
            throw Fault{variable.error().message};
        if (!variable->known())
            Budget::abandon();
        // The bounds are possible, even where they are too rare to be listed.
        DieChances values{{PoolDie{as_whole(variable->min)}, 0}, {PoolDie{as_whole(variable->max)}, 0}};
        for (const Mass& mass : variable->distribution)
            values.emplace_back(PoolDie{as_whole(mass.value)}, mass.chance);
        return values;
    }

    /// Of `count` dice that are alike and independent.
    Joint joint_of(const DieChances& die, std::int64_t count, std::span<const std::size_t> wanted) {
        std::vector<std::int64_t> values(wanted.size());
        if (count == 0)
            return {{values, 1}};
        const double cost = 150 + 20 * static_cast<double>(wanted.size());
        Joint one;
        for (const auto& [face, chance] : die) {
            for (std::size_t i = 0; i < wanted.size(); ++i) {
                const ExpressionId of = rules_.aggregates[wanted[i]].of;
                budget_.spend(rules_.expressions[of].size, cost);
                values[i] = scope_.value(of, &face);
            }
            one[values] += chance;
        }
        Joint all = one;
        for (; count > 1; --count) {
            budget_.allocate(all.size() * one.size(), cost);
            Joint more;
            for (const auto& [so_far, chance] : all) {
                for (const auto& [next, next_chance] : one) {
                    for (std::size_t i = 0; i < wanted.size(); ++i)
                        values[i] = reduced(rules_.aggregates[wanted[i]].reduction, so_far[i], next[i]);
                    more[values] += chance * next_chance;
                }
            }
            all = std::move(more);
        }
        return all;
    }

    const RollRules& rules_;
    Budget& budget_;
    Scope scope_;
    Results results_;
    std::vector<std::vector<std::size_t>> wanted_;
    std::vector<std::map<std::vector<std::int64_t>, Joint>> known_; ///< For each pool.
    std::size_t stored_ = 0;
    double cost_of_judging_;
};

/// Its range is only that of the rolls that were made.
Odds sampled(const Call& call, Budget& budget) {
    const RollRules& rules = call.rules();
    double cost_of_roll = cost_of_judging(rules);
    for (const Pool& pool : rules.pools)
        cost_of_roll += 800 + (pool.follows != 0 ? 200 * static_cast<double>(pool.notation.size()) : 0);
    double cost_of_die = 150;
    for (const Aggregate& aggregate : rules.aggregates)
        cost_of_die += 3 * static_cast<double>(rules.expressions[aggregate.of].size);

    auto random = Random::from_seed(0);
    Results results{call};
    std::size_t samples = 0;
    for (bool more = true; more;) {
        const Thrown thrown = throw_pools(call, random);
        results.add(thrown.scope, 1);
        double cost = cost_of_roll;
        for (const Group& group : thrown.outcome.groups)
            cost += cost_of_die * static_cast<double>(group.dice.size() + 2);
        more = ++samples < most_samples && budget.try_spend(cost);
    }
    Odds odds = results.odds();
    mark_sampled(odds, static_cast<std::int64_t>(samples));
    return odds;
}

} // namespace

Result<Odds> odds_of(const Call& call, Budgets budgets, const std::atomic<bool>* cancelled) {
    if (const Status defined = check_defined(call); !defined)
        return defined.error();
    try {
        Budget budget{budgets.exact, cancelled};
        if (auto exact = Budget::attempt([&] { return Enumeration{call, budget}.odds(); }))
            return *std::move(exact);
        Budget sampling{budgets.sampling, cancelled};
        return sampled(call, sampling);
    } catch (const Fault& fault) {
        return error_of(call, fault);
    }
}

} // namespace diecast::dice::games
