// The PMF of one die under the steps that need no other die: rerolls, explosions and clamps.
#pragma once

#include "dice/odds/pmf.hpp"
#include "dice/tree/meaning.hpp"

namespace diecast::dice {

/// A term whose count and sides are known.
struct Dice {
    std::int64_t count = 0;
    DieKind kind;
    const Modifiers* modifiers = nullptr;

    std::span<const Step> steps() const { return modifiers->steps; }
    /// What a die that is kept to the end adds to the total.
    std::int64_t payoff(std::int64_t worth) const {
        return modifiers->tally ? score(*modifiers->tally, {worth}, kind) : worth;
    }
};

/// Triggers test a die's face. Everything else uses its worth, which clamps and compound explosions change.
struct DieState {
    std::int64_t worth = 0;
    std::int64_t face = 0;

    auto operator<=>(const DieState&) const = default;
};

struct DieMass {
    DieState state;
    double chance = 0;
};

/// The PMF of one die's state, in no order.
using DiePmf = std::vector<DieMass>;

inline bool rolls_again(const Step& step) {
    return is_trigger(step.action) || step.action == Action::open_end;
}

/// The die's face at an index. Faces are in rising order, except on a listed die.
std::int64_t face_at(const DieKind& kind, std::int64_t index);
inline DieState state_showing(std::int64_t face) {
    return {face, face};
}

DiePmf fresh_die(const DieKind& kind, Budget& budget);
/// A die that a step rolls, after its own rerolls and less what penetration takes.
DiePmf added_die(const Step& step, const DieKind& kind, Budget& budget);
double chance_of(const DiePmf& pmf);

struct Split {
    DiePmf hit; ///< These set off the step.
    DiePmf miss;
};
Split split(const DiePmf& pmf, const Step& step, const DieKind& kind, Budget& budget);

/// How many rounds of a step are not negligible, if each new die sets it off again with `chance`.
std::int64_t rounds_of(const Step& step, double chance);

/// Applies a step that leaves one die: a reroll, a compound explosion or a clamp.
DiePmf after_step(DiePmf pmf, const Step& step, const DieKind& kind, Budget& budget);

/// The PMF of what a die adds to the total after `steps`, with all the dice that it explodes into. No step
/// may compare dice.
DensePmf contribution(DiePmf pmf, std::span<const Step> steps, const Dice& dice, Budget& budget);

} // namespace diecast::dice
