#include "dice/odds/die.hpp"

namespace diecast::dice {
namespace {

DensePmf worths_of(const DiePmf& pmf, std::int64_t sign, Budget& budget) {
    return dense_by(pmf, [sign](const auto& state) { return sign * state.worth; }, budget);
}

/// The PMF of the sum of a chain of up to `rounds` dice, in which each `hit` rolls one more.
DensePmf chain_of(const DensePmf& hit, const DensePmf& miss, std::int64_t rounds, Budget& budget) {
    DensePmf chain = DensePmf::certain(0);
    for (std::int64_t round = 0; round < rounds; ++round) {
        chain = convolve(hit, chain, budget);
        chain.mix_in(miss, 1, 0, budget);
        chain.trim();
    }
    return chain;
}

void append_with_chain(DiePmf& pmf, const DieMass& head, const DensePmf& chain, Budget& budget) {
    budget.allocate(pmf.size() + chain.chances.size(), 0);
    budget.spend(chain.chances.size(), 20);
    chain.each([&](std::int64_t more, double chance) {
        pmf.push_back({{head.state.worth + more, head.state.face}, head.chance * chance});
    });
}

/// A face that is no trigger may come in any round; one that is stands only in the last.
DiePmf rerolled(Split die, const Split& fresh, const Step& step) {
    const double again = chance_of(fresh.hit);
    double reaches_round = chance_of(die.hit);
    double any_round = reaches_round;
    for (std::int64_t round = 1; round < step.amount; ++round) {
        reaches_round *= again;
        any_round += reaches_round;
    }
    for (const auto& [state, chance] : fresh.miss)
        die.miss.push_back({state, chance * any_round});
    for (const auto& [state, chance] : fresh.hit)
        if (chance * reaches_round >= negligible)
            die.miss.push_back({state, chance * reaches_round});
    return std::move(die.miss);
}

DiePmf compounded(Split die, const Split& fresh, const Step& step, Budget& budget) {
    const DensePmf hit = worths_of(fresh.hit, 1, budget);
    const DensePmf chain =
        chain_of(hit, worths_of(fresh.miss, 1, budget), rounds_of(step, chance_of(fresh.hit)), budget);
    for (const DieMass& head : die.hit)
        append_with_chain(die.miss, head, chain, budget);
    return std::move(die.miss);
}

/// Two chains are grown together: what follows a top face, and what follows a 1.
DiePmf open_ended(Split die, const Split& fresh, const Step& step, const DieKind& kind, Budget& budget) {
    DensePmf after_top = DensePmf::certain(0);
    DensePmf after_bottom = after_top;
    const auto longer = [&](std::int64_t sign) {
        DensePmf chain = worths_of(fresh.miss, sign, budget);
        for (const auto& [state, chance] : fresh.hit)
            chain.mix_in(state.face == kind.high ? after_top : after_bottom, chance, sign * state.worth,
                         budget);
        chain.trim();
        return chain;
    };
    for (std::int64_t round = rounds_of(step, chance_of(fresh.hit)); round > 0; --round) {
        DensePmf added = longer(1);
        after_bottom = longer(-1);
        after_top = std::move(added);
    }
    for (const DieMass& head : die.hit)
        append_with_chain(die.miss, head, head.state.face == kind.high ? after_top : after_bottom, budget);
    return std::move(die.miss);
}

/// Each die of the chain goes through the later steps by itself.
DensePmf exploded_contribution(const DiePmf& pmf, std::span<const Step> steps, const Dice& dice,
                               Budget& budget) {
    const Step& step = steps.front();
    const auto later = [&](const DiePmf& some) { return contribution(some, steps.subspan(1), dice, budget); };
    const Split die = split(pmf, step, dice.kind, budget);
    DensePmf total = later(die.miss);
    if (die.hit.empty())
        return total;
    const Split fresh = split(added_die(step, dice.kind, budget), step, dice.kind, budget);
    const DensePmf hit = later(fresh.hit);
    const DensePmf chain = chain_of(hit, later(fresh.miss), rounds_of(step, chance_of(fresh.hit)), budget);
    total.mix_in(convolve(later(die.hit), chain, budget), 1, 0, budget);
    total.trim();
    return total;
}

} // namespace

std::int64_t face_at(const DieKind& kind, std::int64_t index) {
    if (kind.family == Family::listed)
        return kind.list[static_cast<std::size_t>(index)];
    if (kind.family != Family::digits)
        return kind.low + index;
    std::int64_t face = 0;
    std::int64_t unit = 1;
    for (std::size_t digit = kind.list.size(); digit-- > 0; unit *= 10) {
        face += unit * (index % kind.list[digit] + 1);
        index /= kind.list[digit];
    }
    return face;
}

DiePmf fresh_die(const DieKind& kind, Budget& budget) {
    const std::int64_t faces = count_of_faces(kind);
    budget.allocate(static_cast<std::size_t>(faces) + 10, 20);
    DiePmf pmf;
    pmf.reserve(static_cast<std::size_t>(faces));
    for (std::int64_t i = 0; i < faces; ++i)
        pmf.push_back({state_showing(face_at(kind, i)), 1 / static_cast<double>(faces)});
    return pmf;
}

DiePmf added_die(const Step& step, const DieKind& kind, Budget& budget) {
    DiePmf pmf = fresh_die(kind, budget);
    for (const Step& reroll : step.rerolls)
        pmf = after_step(std::move(pmf), reroll, kind, budget);
    for (DieMass& mass : pmf)
        mass.state.worth -= step.penetrating ? 1 : 0;
    return pmf;
}

double chance_of(const DiePmf& pmf) {
    double total = 0;
    for (const DieMass& mass : pmf)
        total += mass.chance;
    return total;
}

Split split(const DiePmf& pmf, const Step& step, const DieKind& kind, Budget& budget) {
    budget.allocate(pmf.size(), 20 + 10 * static_cast<double>(step.on.size()));
    Split parts;
    for (const DieMass& mass : pmf)
        (sets_off(step, mass.state.face, kind) ? parts.hit : parts.miss).push_back(mass);
    return parts;
}

std::int64_t rounds_of(const Step& step, double chance) {
    std::int64_t rounds = 1;
    double reached = chance;
    for (; rounds < step.amount && reached > negligible / 1000; ++rounds)
        reached *= chance;
    return rounds;
}

DiePmf after_step(DiePmf pmf, const Step& step, const DieKind& kind, Budget& budget) {
    if (!rolls_again(step)) {
        budget.spend(pmf.size(), 5);
        for (DieMass& mass : pmf)
            mass.state.worth = clamped({&step, 1}, mass.state.worth);
        return pmf;
    }
    Split die = split(pmf, step, kind, budget);
    if (die.hit.empty())
        return pmf;
    const Split fresh = split(added_die(step, kind, budget), step, kind, budget);
    if (step.action == Action::reroll)
        return rerolled(std::move(die), fresh, step);
    if (step.action == Action::open_end)
        return open_ended(std::move(die), fresh, step, kind, budget);
    return compounded(std::move(die), fresh, step, budget);
}

DensePmf contribution(DiePmf pmf, std::span<const Step> steps, const Dice& dice, Budget& budget) {
    for (; !steps.empty() && !pmf.empty(); steps = steps.subspan(1)) {
        if (adds_dice(steps.front()))
            return exploded_contribution(pmf, steps, dice, budget);
        pmf = after_step(std::move(pmf), steps.front(), dice.kind, budget);
    }
    if (const auto& tally = dice.modifiers->tally)
        budget.spend(pmf.size() * (tally->plus.size() + tally->minus.size()), 15);
    for (DieMass& mass : pmf)
        mass.state.worth = dice.payoff(mass.state.worth);
    return worths_of(pmf, 1, budget);
}

} // namespace diecast::dice
