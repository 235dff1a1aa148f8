// A folder of notes to roll on.
#pragma once

#include "compat/catch.hpp"
#include "diecast/dice/roll.hpp"
#include "diecast/notes/context.hpp"
#include "diecast/notes/vault.hpp"
#include "support/temporary_folder.hpp"

#include <map>

namespace diecast::notes {

using Faces = std::vector<std::int64_t>;
using Texts = std::vector<std::string>;

struct Picking {
    explicit Picking(const std::map<std::string, std::string>& files) {
        for (const auto& [path, text] : files)
            testing::write_file(folder / path, text);
        vault = *Vault::index(folder.path());
    }

    Result<dice::Formula> read(std::string_view formula) const {
        return dice::parse(formula, context_for(vault, from, base));
    }

    /// The faces must fit exactly.
    Result<dice::Outcome> roll(std::string_view text, Faces faces) const {
        const auto formula = read(text);
        dice::FixedFaces chance{std::move(faces)};
        auto outcome = formula ? dice::roll(*formula, chance) : formula.error();
        const Status finished = chance.finish();
        return outcome && !finished ? finished.error() : outcome;
    }

    /// A refusal comes as the only text, so that a failed check shows it.
    Texts picked(std::string_view formula, Faces faces) const {
        const auto outcome = roll(formula, std::move(faces));
        return outcome ? outcome->picked : Texts{"Refused: " + outcome.error().message};
    }

    std::string one(std::string_view formula, Faces faces) const {
        const Texts texts = picked(formula, std::move(faces));
        return texts.size() == 1 ? texts.front() : "Not one pick";
    }

    /// Empty if it rolls.
    std::string refusal(std::string_view text) const {
        const auto formula = read(text);
        auto chance = dice::Random::from_seed(7);
        const auto outcomes = formula ? dice::roll_repeats(*formula, chance) : formula.error();
        return outcomes ? "" : outcomes.error().message;
    }

    testing::TemporaryFolder folder;
    Vault::Shared vault;
    std::string from;
    dice::Context base;
};

} // namespace diecast::notes
