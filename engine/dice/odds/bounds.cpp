// A total is extreme when all the dice roll alike, and show only faces at which a modifier changes its
// effect. So a few such scenarios are simulated on runs of equal dice, in a time that does not depend on how
// many there are.
#include "dice/odds/bounds.hpp"

#include "dice/odds/keep_drop.hpp"
#include "diecast/dice/limits.hpp"

#include <set>

namespace diecast::dice {
namespace {

/// A rule that fixes every face of a roll. Dice start on `first`, and a reroll gives `last`. An explosion
/// gives `first` again up to `repeats` times, and then `last`. Duplicates become the faces nearest to `last`,
/// with its payoff if they can.
struct Scenario {
    std::int64_t first = 0;
    std::int64_t last = 0;
    std::int64_t repeats = 0;
    std::int64_t others = 0; ///< How many dice start on `last` instead.
};

/// The index of the first face that is at least `value`, or else of the last. The faces must be in order.
std::int64_t index_near(const DieKind& kind, std::int64_t value) {
    std::int64_t low = 0;
    for (std::int64_t high = count_of_faces(kind) - 1; low < high;) {
        const std::int64_t middle = (low + high) / 2;
        if (face_at(kind, middle) < value)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

std::int64_t size_of(const Runs& runs) {
    std::int64_t size = 0;
    for (const Run& run : runs)
        size += run.count;
    return size;
}

void add_run(Runs& runs, DieState state, std::int64_t count) {
    const auto same = std::ranges::find(runs, state, &Run::state);
    if (same != runs.end())
        same->count += count;
    else if (count > 0)
        runs.push_back({state, count});
}

void explode(Runs& runs, const Step& step, const DieKind& kind, Scenario scenario) {
    const std::int64_t firsts =
        sets_off(step, scenario.first, kind) ? std::min(scenario.repeats, step.amount - 1) : 0;
    const std::int64_t lasts = sets_off(step, scenario.last, kind) ? step.amount - firsts : 1;
    std::int64_t chains = 0;
    for (Run& run : runs) {
        if (!sets_off(step, run.state.face, kind))
            continue;
        if (step.compound)
            run.state.worth +=
                firsts * scenario.first + lasts * scenario.last - (step.penetrating ? firsts + lasts : 0);
        else
            chains += run.count;
    }
    const std::int64_t loss = step.penetrating ? 1 : 0;
    add_run(runs, {scenario.first - loss, scenario.first}, chains * firsts);
    add_run(runs, {scenario.last - loss, scenario.last}, chains * lasts);
}

/// A trigger with a cap for the whole term rolls one die at a time, for the die that has waited longest.
void run_to_cap(Runs& runs, const Step& step, const DieKind& kind, Scenario scenario) {
    Runs waiting;
    std::ranges::copy_if(runs, std::back_inserter(waiting),
                         [&](const Run& run) { return sets_off(step, run.state.face, kind); });
    std::size_t next = 0;
    for (std::int64_t rolled = 0; rolled < step.cap && next < waiting.size(); ++rolled) {
        if (step.action == Action::reroll)
            add_run(runs, waiting[next].state, -1);
        next += --waiting[next].count == 0 ? 1U : 0U;
        const std::int64_t face =
            rolled < std::min(scenario.repeats, step.cap - 1) ? scenario.first : scenario.last;
        add_run(runs, {face, face}, 1);
        if (step.amount > 1 && sets_off(step, face, kind))
            waiting.push_back({{face, face}, 1});
    }
    std::erase_if(runs, [](const Run& run) { return run.count == 0; });
}

/// Compound dice that must differ do best with the longest chains, each ending on the next face down.
void stagger_chains(Runs& runs, const Step& step, const DieKind& kind) {
    const Run alike = runs.front();
    const std::int64_t loss = step.penetrating ? 1 : 0;
    for (std::int64_t length = step.amount; length > 0; --length) {
        const std::int64_t faces = count_of_faces(kind);
        for (std::int64_t down = 0; down < std::min(faces, alike.count + 1) && runs.front().count > 0;
             ++down) {
            const std::int64_t last = face_at(kind, faces - 1 - down);
            if (length < step.amount && sets_off(step, last, kind))
                continue;
            const std::int64_t worth =
                alike.state.worth + (length - 1) * alike.state.face + last - length * loss;
            runs.push_back({{worth, alike.state.face}, 1});
            --runs.front().count;
        }
    }
    if (runs.front().count == 0)
        runs.erase(runs.begin());
    else // The rest have the longest chain too, and so are rerolled.
        runs.front().state = runs[1].state;
}

Status make_unique(Runs& runs, const Dice& dice, std::span<const Step> earlier, Scenario scenario) {
    const DieKind& kind = dice.kind;
    const std::int64_t count = size_of(runs);
    if (count > limits::dice)
        return Error{std::string{limits::too_many_dice}};
    if (auto possible = check_can_differ(count, kind, earlier); !possible)
        return possible;
    std::set<std::int64_t> held;
    std::erase_if(runs, [&](const Run& run) { return !held.insert(run.state.worth).second; });
    for (Run& run : runs)
        run.count = 1;
    const auto index_of = [&](std::int64_t value) { return index_near(kind, clamped(earlier, value)); };
    const std::int64_t lowest = std::max<std::int64_t>(index_of(kind.low) - 1, 0);
    const std::int64_t highest = index_of(kind.high);
    const std::int64_t centre = index_of(scenario.last);
    const auto fill = [&](std::int64_t furthest, std::optional<std::int64_t> payoff) {
        for (std::int64_t turn = 0; std::ssize(runs) < count && turn / 2 <= furthest; ++turn) {
            const std::int64_t index = centre + (turn % 2 == 0 ? -turn / 2 : turn / 2);
            const std::int64_t face = face_at(kind, std::clamp(index, lowest, highest));
            const std::int64_t worth = clamped(earlier, face);
            if ((!payoff || dice.payoff(worth) == payoff) && held.insert(worth).second)
                runs.push_back({{worth, face}, 1});
        }
    };
    if (dice.modifiers->tally)
        fill(2 * count, dice.payoff(clamped(earlier, scenario.last)));
    fill(highest - lowest, std::nullopt);
    return Done{};
}

/// Gives the dice that are kept in the end. The faces of a listed die must be in order.
Result<Runs> simulate(const Dice& dice, Scenario scenario, Budget& budget) {
    const bool staggers = scenario.first == scenario.last && has_step(*dice.modifiers, Action::unique);
    Runs runs;
    add_run(runs, state_showing(scenario.first), dice.count - scenario.others);
    add_run(runs, state_showing(scenario.last), scenario.others);
    for (std::size_t i = 0; i < dice.steps().size(); ++i) {
        const Step& step = dice.steps()[i];
        if (selects(step.action)) {
            runs = selected(std::move(runs), {&step, 1});
        } else if (step.cap > 0) {
            run_to_cap(runs, step, dice.kind, scenario);
        } else if (staggers && step.compound && runs.size() == 1 &&
                   sets_off(step, runs[0].state.face, dice.kind)) {
            stagger_chains(runs, step, dice.kind);
        } else if (step.action == Action::explode) {
            explode(runs, step, dice.kind, scenario);
        } else if (step.action != Action::unique) {
            for (auto& [state, count] : runs)
                state = meets(step.on, {state.face}, dice.kind)
                            ? DieState{scenario.last, scenario.last}
                            : DieState{clamped({&step, 1}, state.worth), state.face};
        } else if (const Status made = make_unique(runs, dice, dice.steps().first(i), scenario); !made) {
            return made.error();
        }
        if (size_of(runs) > limits::dice * (limits::chain + 1))
            return Error{std::string{limits::too_many_dice}};
        if (!budget.try_spend_on_bounds(static_cast<double>(runs.size() * (step.on.size() + 15) + 10) * 10))
            return Error{std::string{too_complex}};
    }
    return runs;
}

/// The faces at which a modifier changes its effect: the ends of the die, and those around each target. A
/// small die gives all its faces.
std::set<std::int64_t> critical_faces(const Dice& dice) {
    constexpr std::size_t most = 24;
    const std::int64_t count = count_of_faces(dice.kind);
    std::set<std::int64_t> faces;
    const auto add_around = [&](std::int64_t index, std::int64_t reach) {
        for (std::int64_t i = std::max<std::int64_t>(index - reach, 0); i <= index + reach && i < count; ++i)
            if (faces.size() < most)
                faces.insert(face_at(dice.kind, i));
    };
    const auto add_targets = [&](const Conditions& conditions) {
        for (const Condition condition : conditions)
            add_around(index_near(dice.kind, condition.target), 1);
    };
    add_around(count - 1, 1);
    add_around(0, count <= 20 ? count : 1);
    if (const auto& tally = dice.modifiers->tally) {
        add_targets(tally->plus);
        add_targets(tally->minus);
    }
    for (const Step& step : dice.steps()) {
        add_targets(step.on);
        if (step.tally) {
            add_targets(step.tally->plus);
            add_targets(step.tally->minus);
        }
    }
    return faces;
}

std::vector<Scenario> scenarios_of(const Dice& dice) {
    // Unique dice are simulated one by one, so many of them get fewer scenarios.
    const bool unique = has_step(*dice.modifiers, Action::unique);
    const bool slow = (unique && dice.count > 100) || dice.steps().size() > 10;
    const std::set<std::int64_t> faces =
        slow ? std::set{dice.kind.low, dice.kind.high} : critical_faces(dice);
    // A count may hang on the exact worth of a chain, and so on its length.
    const bool any_length =
        dice.modifiers->tally && !unique && std::ranges::any_of(dice.steps(), &Step::compound);
    std::vector<Scenario> scenarios;
    for (const std::int64_t first : faces) {
        std::int64_t longest = 0;
        for (const Step& step : dice.steps())
            if (is_trigger(step.action) && sets_off(step, first, dice.kind))
                longest = std::max(longest, step.action == Action::explode ? step.amount : 1);
        scenarios.push_back({first, first, 0});
        for (std::int64_t repeats = 0; repeats < longest; ++repeats)
            if (any_length || repeats == 0 || repeats == longest - 1)
                for (const std::int64_t last : faces)
                    scenarios.push_back({first, last, repeats});
    }
    // Where explosions add dice, it may be best that only the dice to be dropped explode.
    const auto selection = std::ranges::find_if(dice.steps(), selects, &Step::action);
    const bool grows = std::ranges::any_of(dice.steps(), adds_dice);
    if (grows && selection != dice.steps().end() && selection->amount < dice.count) {
        for (std::size_t i = scenarios.size(); i-- > 0;) {
            scenarios.push_back(scenarios[i]);
            scenarios.back().others = dice.count - selection->amount;
        }
    }
    return scenarios;
}

/// Under Fortuna the lowest roll alternates: a 1, then a top face to subtract. `sign` is -1 for the lowest.
std::int64_t open_ended_extreme(const DieKind& kind, std::int64_t rounds, std::int64_t sign) {
    std::int64_t after_top = 0;
    std::int64_t after_bottom = 0;
    const auto best = [&](std::int64_t direction) {
        return std::max({direction * (kind.low + 1), direction * (kind.high - 1),
                         direction * kind.high + after_top, direction * kind.low + after_bottom});
    };
    for (; rounds > 0; --rounds) {
        const std::int64_t added = best(sign);
        after_bottom = best(-sign);
        after_top = added;
    }
    return sign * best(sign);
}

} // namespace

Runs selected(Runs runs, std::span<const Step> steps) {
    const auto [begin, end] = window_of(steps, size_of(runs));
    std::ranges::sort(runs, {}, &Run::state);
    std::int64_t place = 0;
    for (Run& run : runs) {
        const std::int64_t first = std::exchange(place, place + run.count);
        run.count = std::min(place, end) - std::max(first, begin);
    }
    std::erase_if(runs, [](const Run& run) { return run.count <= 0; });
    return runs;
}

Result<Number> total_of(const Runs& runs, const Dice& dice) {
    Result<Number> total = Number{};
    for (std::size_t i = 0; i < runs.size() && total; ++i) {
        const auto part = multiply({dice.payoff(runs[i].state.worth)}, {runs[i].count});
        total = part ? add(*total, *part) : part;
    }
    return total;
}

Result<Extremes> extremes_of(const Dice& dice, Budget& budget) {
    std::vector<Runs> rolls;
    if (has_step(*dice.modifiers, Action::open_end)) {
        for (const std::int64_t sign : {-1, 1})
            rolls.push_back(
                {{{open_ended_extreme(dice.kind, dice.steps().front().amount, sign)}, dice.count}});
    } else {
        Dice sorted = dice;
        if (sorted.kind.family == Family::listed)
            std::ranges::sort(sorted.kind.list);
        for (const Scenario scenario : scenarios_of(sorted)) {
            auto runs = simulate(sorted, scenario, budget);
            if (!runs)
                return runs.error();
            rolls.push_back(*std::move(runs));
        }
    }
    std::optional<Extremes> found;
    for (const Runs& runs : rolls) {
        const auto total = total_of(runs, dice);
        if (!total)
            return total.error();
        if (!found)
            found = {{runs, *total}, {runs, *total}};
        if (*total < found->lowest.total)
            found->lowest = {runs, *total};
        if (*total > found->highest.total)
            found->highest = {runs, *total};
    }
    return *std::move(found);
}

} // namespace diecast::dice
