#include "dice/notation/comparisons.hpp"

#include "dice/tree/meaning.hpp"
#include "diecast/dice/limits.hpp"

#include <fmt/core.h>

namespace diecast::dice {
namespace {

/// It goes by what is written, so that no value of a name can turn a count into a check.
bool leaves_one(const Suffix& suffix) {
    const std::vector<Step>& steps = suffix.modifiers.steps;
    if (suffix.computed || has_step(suffix.modifiers, Action::explode) || (!suffix.term && steps.empty()))
        return false;
    std::size_t kept = suffix.term ? static_cast<std::size_t>(suffix.term->count) : suffix.members;
    for (const Step& step : steps)
        kept -= selects(step.action) ? cut_of(step, kept).count : 0;
    return kept == 1;
}

/// Whether all that follows the comparison is a sum, with no modifier and no further count.
bool difficulty_follows(const Parser& parser) {
    Tree scratch;
    Parser trial{parser.in,      scratch,         parser.names, parser.rules,
                 parser.dialect, parser.formulas, parser.packs};
    trial.may_check = false;
    read_comparison(trial);
    read_sum(trial);
    if (!trial.in.at_end() && trial.dialect.takes_words)
        read_words(trial);
    return !trial.in.error() && trial.in.at_end() && !trial.compared_dice;
}

bool has_face(const DieKind& kind, std::int64_t face) {
    if (face < kind.low || face > kind.high)
        return false;
    if (kind.family == Family::listed)
        return std::ranges::find(kind.list, face) != kind.list.end();
    for (std::size_t place = kind.list.size(); place-- > 0; face /= 10)
        if (face % 10 < 1 || face % 10 > kind.list[place])
            return false;
    return true;
}

struct Passes {
    bool some = false;
    bool all = true;
};

/// Which faces meet the conditions, after the clamps among `steps`. A verdict can change only next to a
/// target, so those faces and the outermost ones stand for all.
Passes passes_of(const Conditions& conditions, const DieKind& kind, std::span<const Step> steps) {
    std::vector<std::int64_t> faces = kind.list;
    faces.insert(faces.end(), {kind.low, kind.low + 1, kind.high});
    for (const Condition condition : conditions)
        faces.insert(faces.end(), {condition.target - 1, condition.target, condition.target + 1});
    Passes passes;
    for (const std::int64_t face : faces) {
        if (!has_face(kind, face))
            continue;
        const bool met = meets(conditions, {clamped(steps, face)}, kind);
        passes = {passes.some || met, passes.all && met};
    }
    return passes;
}

/// A chain of dice may be worth far more than one face, or with negative faces far less.
DieKind range_of_worths(const Term& term) {
    const bool compound = std::ranges::any_of(term.modifiers.steps, &Step::compound);
    if (!compound && std::ranges::none_of(term.modifiers.steps, &Step::penetrating))
        return term.kind;
    constexpr std::int64_t far = 2 * limits::sides;
    return {.low = term.kind.low > 0 ? term.kind.low - (compound ? 0 : 1) : -far, .high = far};
}

Suggestion check_spelling(const Parser& parser, std::size_t comparison) {
    const Cursor& in = parser.in;
    std::size_t end = comparison;
    while (in.at(end - 1) == ' ')
        --end;
    return {"Check the total",
            in.respelt({{parser.formula_begin, parser.formula_begin, "("}, {end, end, ")"}})};
}

} // namespace

bool checks_total(const Parser& parser, const Suffix& suffix) {
    if (!parser.revised() || parser.rules == Rules::roll20 || parser.dialect.strict || parser.depth > 0 ||
        !parser.may_check || suffix.modifiers.tally)
        return false;
    return (parser.uncounted_dice || (!parser.counted_dice && leaves_one(suffix))) &&
           difficulty_follows(parser);
}

void review_count(Parser& parser, const Term& term, const Suffix& suffix) {
    const std::optional<Tally>& tally = term.modifiers.tally;
    if (!parser.revised() || !tally || term.rolled_sides || term.rolled_target || parser.in.error())
        return;
    const Passes passes = passes_of(tally->plus, range_of_worths(term), term.modifiers.steps);
    if (passes.some && !passes.all)
        return;
    Cursor& in = parser.in;
    const std::string problem = fmt::format("{} counts dice, and {}.", in.quoted(term.place),
                                            passes.some ? "every face passes" : "no face can pass");
    // Brackets ask for a count, and so do the two programs' own spellings.
    if (parser.depth > 0 || parser.rules == Rules::roll20 || !suffix.comparison) {
        if (!passes.some)
            parser.warn(problem);
        return;
    }
    std::size_t end = in.position();
    while (in.at(end - 1) == ' ')
        --end;
    in.fail(term.place, problem,
            {check_spelling(parser, *suffix.comparison),
             {"Count the dice", in.respelt({{suffix.begin, suffix.begin, "("}, {end, end, ")"}})}});
}

void review_trigger(Parser& parser, const Suffix& suffix, const Step& step, TriggerPlace place) {
    Cursor& in = parser.in;
    const Term* term = suffix.term;
    if (!parser.revised() || term == nullptr || term->rolled_sides || term->kind.high < term->kind.low ||
        in.error() || passes_of(step.on, term->kind, {}).some)
        return;
    const std::string problem = fmt::format("In {}, no face can ever {}.", in.quoted(in.since(suffix.begin)),
                                            step.action == Action::explode ? "explode" : "be rerolled");
    // A sheet may switch a trigger off with a face that the die lacks.
    if (parser.rules == Rules::roll20 || parser.rules == Rules::foundry) {
        parser.warn(problem);
        return;
    }
    const std::size_t end = in.position();
    const std::string count_first = in.typed(place.conditions, end) + in.typed(place.word, place.conditions);
    std::vector<Suggestion> suggestions;
    if (is_one_of(in.at(place.conditions), "<=>"))
        suggestions = {check_spelling(parser, place.conditions),
                       {"Count the dice", in.respelt({{place.word, end, count_first}})}};
    in.fail(in.since(suffix.begin), problem, std::move(suggestions));
}

} // namespace diecast::dice
