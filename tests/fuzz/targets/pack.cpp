#include "diecast/dice/amend.hpp"
#include "diecast/dice/json.hpp"
#include "diecast/dice/names.hpp"
#include "diecast/dice/odds.hpp"
#include "diecast/dice/roll.hpp"
#include "fuzz/support.hpp"
#include "fuzz/targets.hpp"
#include "packs/pack_files.hpp"
#include "support/temporary_folder.hpp"

#include <algorithm>

namespace diecast::fuzz {
namespace {

void check_die(const dice::PackDie& die, const dice::Context& context) {
    const Result<dice::Formula> formula = dice::parse("3d{" + die.name + '}', context);
    expect(static_cast<bool>(formula), "a die can be rolled by its name");
    const Result<dice::Formula> restored = dice::restored(dice::saved(*formula));
    expect(static_cast<bool>(restored), "a saved formula is read without its pack");
    Ration chance{3, 1};
    Ration same{3, 1};
    const dice::Outcome outcome = *dice::roll(*formula, chance);
    expect(outcome == *dice::roll(*restored, same), "a saved formula rolls the same");
    const Result<dice::Outcome> stored = dice::outcome_from_json(dice::to_json(outcome));
    expect(stored && *stored == outcome, "a roll survives being stored");
}

/// A sound definition may still refuse some inputs or faces, but always with a cause.
void check_roll(const dice::GameRoll& roll, const dice::Context& context) {
    dice::InputTexts examples;
    for (const dice::RollInput& input : roll.inputs)
        examples[input.name] = input.example;
    const Result<dice::Formula> formula = dice::parse(call_text(roll, examples), context);
    Ration chance{200, 1};
    const Result<dice::Outcome> outcome = formula ? dice::roll(*formula, chance) : formula.error();
    if (!outcome) {
        expect_cause(outcome.error());
        return;
    }

    const Result<dice::Formula> restored = dice::restored(dice::saved(*formula));
    expect(static_cast<bool>(restored), "a saved call is read without its pack");
    Ration same{200, 1};
    const Result<dice::Outcome> again = dice::roll(*restored, same);
    expect(again && again->total == outcome->total && again->verdict == outcome->verdict,
           "a saved call rolls the same");
    const Result<dice::Outcome> stored = dice::outcome_from_json(dice::to_json(*outcome));
    expect(stored && *stored == *outcome, "a game's roll survives being stored");
    for (const dice::Offer& action : outcome->actions)
        if (const auto next = amend(*outcome, {dice::saved(*formula)}, dice::FollowUp{action.name}, chance);
            !next)
            expect_cause(next.error());

    const Result<dice::Odds> odds = dice::odds_of(*formula);
    if (!odds) {
        expect_cause(odds.error());
        return;
    }
    expect(!odds->exact || (odds->min <= outcome->total && outcome->total <= odds->max),
           "a total is within the range of its odds");
    if (outcome->verdict)
        expect(std::ranges::find(odds->verdicts, outcome->verdict->id, &dice::VerdictChance::id) !=
                   odds->verdicts.end(),
               "the odds list a verdict that came up");
}

} // namespace

void pack(std::string_view input) {
    const auto parts = parts_of(input, 2);
    const testing::TemporaryFolder folder;
    testing::write_file(folder / "mine.json", parts.front());
    if (parts.size() > 1)
        testing::write_file(folder / "picture", parts.back());
    std::vector<std::string> warnings;
    const Result<packs::LoadedPack> read = packs::read_pack(folder / "mine.json", warnings);
    if (!read) {
        expect_cause(read.error());
        return;
    }
    for (const auto& die : read->notation->dice)
        check_die(*die, {.packs = {read->notation}});
    for (const auto& roll : read->notation->rolls)
        check_roll(*roll, {.packs = {read->notation}});
    expect(static_cast<bool>(packs::write_pack(*read)), "a pack that was read can be written");
    const Result<packs::LoadedPack> again = packs::read_pack(read->file, warnings);
    expect(again && dice::to_json(*again->notation) == dice::to_json(*read->notation) &&
               again->styles.size() == read->styles.size(),
           "a pack survives being written");
}

} // namespace diecast::fuzz
