// An extreme total comes when every die has the same luck, and shows only faces at which something changes.
// So a few such rolls are played out, each in a time that does not depend on the number of dice.
#include "dice/odds/extremes.hpp"

#include "dice/odds/ranked.hpp"
#include "dice/tree/limits.hpp"

#include <set>

namespace diecast::dice {
namespace {

/// Every die starts on `first`, and a reroll changes no face. An explosion brings `first` again up to
/// `repeats` times, and then `last`. Duplicates become the faces nearest to `last`.
struct Luck {
    std::int64_t first = 0;
    std::int64_t last = 0;
    std::int64_t repeats = 0;
};

/// Of the first face that is at least `value`, or else the last. The faces must be in order.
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

/// The ends of the die, and the faces around each target. A small die gives all its faces.
std::set<std::int64_t> turning_faces(const Dice& dice) {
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
    for (const Step& step : dice.steps())
        add_targets(step.on);
    return faces;
}

std::int64_t size_of(const Runs& runs) {
    std::int64_t size = 0;
    for (const Run& run : runs)
        size += run.count;
    return size;
}

void add_run(Runs& runs, Piece piece, std::int64_t count) {
    const auto same = std::ranges::find(runs, piece, &Run::piece);
    if (same != runs.end())
        same->count += count;
    else if (count > 0)
        runs.push_back({piece, count});
}

void explode(Runs& runs, const Step& step, const DieKind& kind, Luck luck) {
    const std::int64_t firsts =
        sets_off(step, luck.first, kind) ? std::min(luck.repeats, step.amount - 1) : 0;
    const std::int64_t lasts = sets_off(step, luck.last, kind) ? step.amount - firsts : 1;
    std::int64_t chains = 0;
    for (Run& run : runs) {
        if (!sets_off(step, run.piece.face, kind))
            continue;
        if (step.compound)
            run.piece.worth +=
                firsts * luck.first + lasts * luck.last - (step.penetrating ? firsts + lasts : 0);
        else
            chains += run.count;
    }
    add_run(runs, {luck.first, luck.first}, chains * firsts);
    add_run(runs, {luck.last, luck.last}, chains * lasts);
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
                alike.piece.worth + (length - 1) * alike.piece.face + last - length * loss;
            runs.push_back({{worth, alike.piece.face}, 1});
            --runs.front().count;
        }
    }
    if (runs.front().count == 0)
        runs.erase(runs.begin());
    else // The rest have the longest chain too, and so are rerolled.
        runs.front().piece = runs[1].piece;
}

Status make_unique(Runs& runs, const DieKind& kind, std::span<const Step> earlier, Luck luck) {
    const std::int64_t count = size_of(runs);
    if (count > limits::dice)
        return Error{std::string{limits::too_many_dice}};
    if (auto possible = check_can_differ(count, kind, earlier); !possible)
        return possible;
    std::set<std::int64_t> held;
    std::erase_if(runs, [&](const Run& run) { return !held.insert(run.piece.worth).second; });
    for (Run& run : runs)
        run.count = 1;
    const auto index_of = [&](std::int64_t value) { return index_near(kind, clamped(earlier, value)); };
    const std::int64_t lowest = std::max<std::int64_t>(index_of(kind.low) - 1, 0);
    const std::int64_t highest = index_of(kind.high);
    const std::int64_t centre = index_of(luck.last);
    for (std::int64_t reach = 0; std::ssize(runs) < count && reach <= highest - lowest; ++reach) {
        for (const std::int64_t index : {centre - reach, centre + reach}) {
            const std::int64_t face = face_at(kind, std::clamp(index, lowest, highest));
            if (std::ssize(runs) < count && held.insert(clamped(earlier, face)).second)
                runs.push_back({{clamped(earlier, face), face}, 1});
        }
    }
    return Done{};
}

Result<Runs> play(const Dice& dice, Luck luck, Work& work) {
    const bool staggers = luck.first == luck.last && has_step(*dice.modifiers, Action::unique);
    Runs runs;
    add_run(runs, piece_showing(dice.kind, luck.first), dice.count);
    for (std::size_t i = 0; i < dice.steps().size(); ++i) {
        const Step& step = dice.steps()[i];
        if (selects(step.action)) {
            runs = selected(std::move(runs), {&step, 1});
        } else if (staggers && step.compound && runs.size() == 1 &&
                   sets_off(step, runs[0].piece.face, dice.kind)) {
            stagger_chains(runs, step, dice.kind);
        } else if (step.action == Action::explode) {
            explode(runs, step, dice.kind, luck);
        } else if (step.action != Action::unique) {
            for (auto& [piece, count] : runs)
                piece.worth =
                    meets(step.on, {piece.face}, dice.kind) ? piece.face : clamped({&step, 1}, piece.worth);
        } else if (const Status made = make_unique(runs, dice.kind, dice.steps().first(i), luck); !made) {
            return made.error();
        }
        if (size_of(runs) > limits::dice * (limits::chain + 1))
            return Error{std::string{limits::too_many_dice}};
        if (!work.afford_bounds(static_cast<double>(runs.size() * (step.on.size() + 15) + 10) * 10))
            return Error{std::string{too_complex}};
    }
    return runs;
}

std::vector<Luck> lucks_of(const Dice& dice) {
    // Many dice that must differ are played one by one, so they get few rolls.
    const bool unique = has_step(*dice.modifiers, Action::unique);
    const bool slow = (unique && dice.count > 100) || dice.steps().size() > 10;
    const std::set<std::int64_t> faces = slow ? std::set{dice.kind.low, dice.kind.high} : turning_faces(dice);
    // A count may hang on the exact worth of a chain, and so on its length.
    const bool any_length =
        dice.modifiers->tally && !unique && std::ranges::any_of(dice.steps(), &Step::compound);
    std::vector<Luck> lucks;
    for (const std::int64_t first : faces) {
        std::int64_t longest = 0;
        for (const Step& step : dice.steps())
            if (step.action == Action::explode && sets_off(step, first, dice.kind))
                longest = std::max(longest, step.amount);
        if (longest == 0)
            lucks.push_back({first, first, 0});
        for (std::int64_t repeats = 0; repeats < longest; ++repeats)
            if (any_length || repeats == 0 || repeats == longest - 1)
                for (const std::int64_t last : faces)
                    lucks.push_back({first, last, repeats});
    }
    return lucks;
}

/// Under Fortuna the worst luck alternates: a 1, then a top face to subtract. `sign` is -1 for the lowest.
std::int64_t open_ended_extreme(const DieKind& kind, std::int64_t rounds, std::int64_t sign) {
    std::int64_t after_top = 0;
    std::int64_t after_bottom = 0;
    const auto best = [&](std::int64_t way) {
        return std::max({way * (kind.low + 1), way * (kind.high - 1), way * kind.high + after_top,
                         way * kind.low + after_bottom});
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
    std::ranges::sort(runs, {}, &Run::piece);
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
        const auto part = multiply({dice.payoff(runs[i].piece.worth)}, {runs[i].count});
        total = part ? add(*total, *part) : part;
    }
    return total;
}

Result<Extremes> extremes_of(const Dice& dice, Work& work) {
    std::vector<Runs> rolls;
    if (has_step(*dice.modifiers, Action::open_end)) {
        for (const std::int64_t sign : {-1, 1})
            rolls.push_back(
                {{{open_ended_extreme(dice.kind, dice.steps().front().amount, sign)}, dice.count}});
    } else {
        Dice sorted = dice;
        if (sorted.kind.family == Family::listed)
            std::ranges::sort(sorted.kind.list);
        for (const Luck luck : lucks_of(sorted)) {
            auto runs = play(sorted, luck, work);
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
