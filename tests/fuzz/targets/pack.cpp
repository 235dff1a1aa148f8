#include "diecast/dice/json.hpp"
#include "diecast/dice/names.hpp"
#include "diecast/dice/roll.hpp"
#include "fuzz/support.hpp"
#include "fuzz/targets.hpp"
#include "packs/pack_files.hpp"
#include "support/temporary_folder.hpp"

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
    expect(static_cast<bool>(packs::write_pack(*read)), "a pack that was read can be written");
    const Result<packs::LoadedPack> again = packs::read_pack(read->file, warnings);
    expect(again && dice::to_json(*again->notation) == dice::to_json(*read->notation) &&
               again->styles.size() == read->styles.size(),
           "a pack survives being written");
}

} // namespace diecast::fuzz
