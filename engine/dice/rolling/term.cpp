// The dice of one term, from the first throw to their value.
#include "dice/packs/terms.hpp"
#include "dice/rolling/roll_state.hpp"
#include "diecast/dice/limits.hpp"

#include <fmt/core.h>

#include <array>
#include <numeric>
#include <unordered_set>

namespace diecast::dice {
namespace {

Result<std::int64_t> digit_face(Chance& chance, const DieKind& kind) {
    std::int64_t number = 0;
    for (const std::int64_t sides : kind.list) {
        auto digit = chance.face(1, sides);
        if (!digit)
            return digit;
        number = number * 10 + *digit;
    }
    return number;
}

Result<std::int64_t> draw_face(Chance& chance, const DieKind& kind) {
    if (kind.family == Family::digits)
        return digit_face(chance, kind);
    return kind.family == Family::listed ? chance.face_among(kind.list) : chance.face(kind.low, kind.high);
}

class TermRoll {
public:
    TermRoll(RollState& state, const Term& term, int wave)
        : state_(state),
          term_(term),
          group_(state.outcome.groups.back()),
          values_(valued_kind(term, group_)),
          dice_(group_.dice),
          links_(state.links.emplace_back()),
          wave_(wave) {}

    std::int64_t roll(std::int64_t count) {
        throw_starting_dice(count);
        const auto& steps = term_.modifiers.steps;
        for (std::size_t i = 0; i < steps.size() && !state_.error; ++i)
            apply(steps[i], {steps.data(), i});
        for (std::size_t i = 0; !steps.empty() && i < dice_.size(); ++i)
            dice_[i].kept = dice_[links_[i].head].kept;
        return term_.modifiers.tally ? count_dice(*term_.modifiers.tally) : sum();
    }

private:
    void count_thrown(std::int64_t count) {
        state_.thrown += count;
        if (state_.thrown > limits::dice && !state_.error)
            state_.error = Error{std::string{limits::too_many_dice}, term_.place};
    }

    /// Numbered dice are drawn in batches, which is several times as quick as one by one.
    void throw_starting_dice(std::int64_t count) {
        const DieKind& kind = group_.kind;
        if (!kind.list.empty() || state_.holding) {
            for (std::int64_t i = 0; i < count && !state_.error; ++i)
                throw_die(std::nullopt);
            return;
        }
        count_thrown(count);
        if (state_.error)
            return;
        dice_.resize(static_cast<std::size_t>(count));
        links_.resize(dice_.size());
        std::array<std::int64_t, 32> batch; // Filled before it is read.
        for (std::size_t die = 0; die < dice_.size() && !state_.error;) {
            const auto faces = std::span{batch}.first(std::min(batch.size(), dice_.size() - die));
            state_.take(state_.chance.fill(faces, kind.low, kind.high), term_.place);
            for (std::size_t i = 0; i < faces.size() && !state_.error; ++i)
                place(die++, faces[i]);
        }
    }

    /// The value on a die's face, whatever modifiers have made of it since.
    std::int64_t shown(std::size_t die) const {
        return group_.kind.pack_die ? value_of(group_.kind, dice_[die].face) : dice_[die].face;
    }

    void place(std::size_t die, std::int64_t face) {
        dice_[die].face = face;
        dice_[die].value = shown(die);
        dice_[die].wave = wave_;
        links_[die] = {die, dice_[die].value};
    }

    /// The earlier roll's die that lies in the next one's place. A new die is followed only by new ones.
    std::optional<EarlierDie> take_held(std::optional<std::size_t> cause) {
        Holding& holding = *state_.holding;
        holding.causes.push_back(cause ? Cause{static_cast<std::uint32_t>(*cause)} : std::nullopt);
        const std::pair key{holding.first_group + state_.links.size() - 1,
                            cause ? dice_[*cause].held_from : std::nullopt};
        const auto found = holding.earlier.lower_bound(key);
        if ((cause && !key.second) || found == holding.earlier.end() || found->first != key)
            return std::nullopt;
        const EarlierDie die = holding.earlier.extract(found).mapped();
        return !die.chosen && *die.kind == group_.kind ? std::optional{die} : std::nullopt;
    }

    /// `cause` is the die that brings it.
    std::size_t throw_die(std::optional<std::size_t> cause) {
        count_thrown(1);
        const std::optional<EarlierDie> held = state_.holding ? take_held(cause) : std::nullopt;
        std::int64_t face = held ? held->face : 0;
        if (!held && !state_.error)
            face = state_.take(draw_face(state_.chance, group_.kind), term_.place);
        dice_.emplace_back().held_from = held ? std::optional{held->place} : std::nullopt;
        links_.emplace_back();
        place(dice_.size() - 1, state_.error ? group_.kind.low : face); // A failed draw gives no real face.
        return dice_.size() - 1;
    }

    bool stands(std::size_t die) const { return dice_[die].kept && links_[die].head == die; }

    std::vector<std::size_t> standing() const {
        std::vector<std::size_t> dice;
        dice.reserve(dice_.size());
        for (std::size_t i = 0; i < dice_.size(); ++i)
            if (stands(i))
                dice.push_back(i);
        return dice;
    }

    void apply(const Step& step, std::span<const Step> earlier) {
        if (selects(step.action))
            select_dice(state_, step, state_.links.size() - 1);
        else if (is_clamp(step.action))
            clamp(step);
        else if (step.action == Action::unique)
            make_unique(earlier);
        else if (step.action == Action::score)
            score_dice(*step.tally);
        else
            run_chains(step, standing());
    }

    /// Each round is a wave, in which every die that set off the step is followed by a new one. Gives the
    /// last die that came of each of `latest`.
    std::vector<std::size_t> run_chains(const Step& step, std::vector<std::size_t> latest) {
        std::vector<std::size_t> running(latest.size());
        std::iota(running.begin(), running.end(), std::size_t{0});
        std::size_t left = step.cap > 0 ? static_cast<std::size_t>(step.cap) : SIZE_MAX;
        for (std::int64_t round = 0; !state_.error; ++round) {
            std::erase_if(running, [&](std::size_t i) { return !sets_off(step, shown(latest[i]), values_); });
            running.resize(std::min(running.size(), left));
            if (running.empty() || round == step.amount)
                break;
            left -= running.size();
            ++wave_;
            std::vector<std::size_t> added;
            added.reserve(running.size());
            for (const std::size_t i : running)
                added.push_back(step.action == Action::reroll ? replace(latest[i]) : throw_die(latest[i]));
            for (const Step& reroll : step.rerolls)
                added = run_chains(reroll, std::move(added));
            for (std::size_t i = 0; i < running.size(); ++i) {
                const std::size_t die = std::exchange(latest[running[i]], added[i]);
                if (step.action != Action::reroll)
                    attach(step, die, added[i]);
            }
        }
        if (!running.empty() && step.amount == limits::chain)
            warn(fmt::format("In {}, a die was stopped at the limit of 100 more rolls.", group_.notation));
        return latest;
    }

    void warn(std::string warning) {
        std::vector<std::string>& warnings = state_.outcome.warnings;
        if (std::ranges::find(warnings, warning) == warnings.end())
            warnings.push_back(std::move(warning));
    }

    std::size_t replace(std::size_t die) {
        dice_[die].kept = false;
        dice_[die].rerolled = true;
        return throw_die(die);
    }

    void attach(const Step& step, std::size_t die, std::size_t added) {
        const bool implodes = step.action == Action::open_end && dice_[die].face == group_.kind.low;
        (implodes ? dice_[die].imploded : dice_[die].exploded) = true;
        dice_[added].subtracted = implodes;
        dice_[added].value -= step.penetrating ? 1 : 0;
        links_[added].worth = dice_[added].value;
        if (step.compound || step.action == Action::open_end) {
            links_[added].head = links_[die].head;
            links_[links_[die].head].worth += implodes ? -dice_[added].value : dice_[added].value;
        }
    }

    /// The last dice of a chain take the change, so that its dice still add up to its worth.
    void clamp(const Step& step) {
        std::vector<std::int64_t> change(dice_.size());
        for (const std::size_t die : standing()) {
            change[die] = clamped({&step, 1}, links_[die].worth) - links_[die].worth;
            links_[die].worth += change[die];
        }
        for (std::size_t i = dice_.size(); i-- > 0;) {
            std::int64_t& left = change[links_[i].head];
            const std::int64_t share = links_[i].head == i ? left : std::max(left, -std::abs(dice_[i].value));
            dice_[i].value += share;
            dice_[i].clamped = dice_[i].clamped || share != 0;
            left -= share;
        }
    }

    /// Only the limit on dice bounds this: the last die of 100d100u needs 100 rolls on average.
    void make_unique(std::span<const Step> earlier) {
        std::vector<std::size_t> latest = standing();
        state_.take(check_can_differ(std::ssize(latest), values_, earlier), term_.place);
        // Of two alike, the later is thrown again, and that must not be one that an amendment held.
        std::ranges::stable_partition(latest,
                                      [&](std::size_t die) { return dice_[die].held_from.has_value(); });
        std::unordered_set<std::int64_t> seen;
        while (!state_.error) {
            std::erase_if(latest, [&](std::size_t die) { return seen.insert(links_[die].worth).second; });
            if (latest.empty())
                break;
            ++wave_;
            for (std::size_t& die : latest) {
                die = replace(die);
                links_[die].worth = dice_[die].value = clamped(earlier, shown(die));
                dice_[die].clamped = dice_[die].value != shown(die);
            }
        }
    }

    std::int64_t sum() const {
        std::int64_t total = 0;
        for (std::size_t i = 0; i < dice_.size(); ++i)
            total += stands(i) ? links_[i].worth : 0;
        return total;
    }

    /// Marks a die as a success or a failure, and gives what it adds.
    std::int64_t judge(const Tally& tally, std::size_t die) {
        const Number worth{links_[die].worth};
        const bool minus = meets(tally.minus, worth, values_);
        const bool plus =
            meets(tally.plus, worth, values_) && (!minus || tally.deduction == Deduction::subtract);
        dice_[die].success = plus && !tally.of_failures;
        dice_[die].failure = minus || (plus && tally.of_failures);
        return score(tally, worth, values_);
    }

    std::int64_t count_dice(const Tally& tally) {
        std::int64_t total = 0;
        for (const std::size_t die : standing())
            total += judge(tally, die);
        return total;
    }

    void score_dice(const Tally& tally) {
        for (const std::size_t die : standing())
            links_[die].worth = dice_[die].value = judge(tally, die);
    }

    RollState& state_;
    const Term& term_;
    Group& group_;
    const DieKind& values_; ///< The die as its modifiers see it.
    std::vector<Die>& dice_;
    std::vector<Link>& links_;
    int wave_;
};

} // namespace

std::int64_t roll_term(RollState& state, const Term& term, std::int64_t count, int wave) {
    return TermRoll{state, term, wave}.roll(count);
}

std::int64_t select_dice(RollState& state, const Step& step, std::size_t first_group) {
    auto& groups = state.outcome.groups;
    std::vector<std::pair<std::int64_t, std::pair<std::size_t, std::size_t>>> chains;
    chains.reserve(groups.back().dice.size());
    for (std::size_t group = first_group; group < groups.size(); ++group) {
        for (std::size_t i = 0; i < groups[group].dice.size(); ++i)
            if (groups[group].dice[i].kept && state.links[group][i].head == i)
                chains.emplace_back(state.links[group][i].worth, std::pair{group, i});
    }

    leave_dropped(chains, step);
    std::int64_t dropped = 0;
    for (const auto& [worth, place] : chains) {
        groups[place.first].dice[place.second].kept = false;
        dropped += worth;
    }
    for (std::size_t group = first_group; group < groups.size(); ++group)
        for (std::size_t i = 0; i < groups[group].dice.size(); ++i)
            groups[group].dice[i].kept = groups[group].dice[state.links[group][i].head].kept;
    return dropped;
}

} // namespace diecast::dice
