// What a parsed formula tells its callers, and the names of the rule sets.
#include "diecast/dice/formula.hpp"

#include "dice/games/play.hpp"
#include "dice/packs/terms.hpp"
#include "dice/tree/tree.hpp"
#include "diecast/dice/picks.hpp"
#include "diecast/dice/rules.hpp"

namespace diecast::dice {
namespace {

class Unopened final : public Picker {
public:
    Status pick(Outcome& /*outcome*/, Chance& /*chance*/) const override {
        return Error{"This rolls on notes, and no folder of notes is open."};
    }
    std::string reading() const override { return "pick from notes"; }
};

} // namespace

const std::string& Formula::text() const {
    return tree_->text;
}

Rules Formula::rules() const {
    return tree_->rules;
}

int Formula::repeats() const {
    return tree_->repeats;
}

const std::vector<std::string>& Formula::warnings() const {
    return tree_->warnings;
}

const Display& Formula::display() const {
    return tree_->display;
}

const std::string& Formula::comment() const {
    return tree_->comment;
}

const std::string& Formula::label() const {
    return tree_->label;
}

bool Formula::secret() const {
    return tree_->secret;
}

bool Formula::picks() const {
    return tree_->picking != nullptr;
}

const NamedNumbers& names_in(const Formula& formula) {
    return formula.tree().names;
}

std::optional<std::vector<StartingDice>> Formula::starting_dice() const {
    if (picks())
        return std::nullopt;
    if (tree_->call)
        return games::starting_dice_of(*tree_->call);
    std::vector<StartingDice> dice;
    if (tree_->average)
        return dice;
    for (const Term& term : tree_->terms) {
        if (term.rolled_count || term.rolled_sides || term.rolled_target)
            return std::nullopt;
        dice.push_back({thrown_kind(*tree_, term), term.count});
    }
    return dice;
}

const Pick* pick_in(const Formula& formula) {
    return formula.picks() ? &formula.tree().picking->pick : nullptr;
}

Notes any_notes() {
    return
        [](const Pick&) -> Result<std::shared_ptr<const Picker>> { return {std::make_shared<Unopened>()}; };
}

std::string_view name_of(Rules rules) {
    constexpr std::array<std::string_view, all_rules.size()> names{"standard", "d20",    "fortuna",
                                                                   "roller",   "roll20", "foundry"};
    return names.at(static_cast<std::size_t>(rules));
}

std::optional<Rules> rules_named(std::string_view name) {
    for (const Rules rules : all_rules) {
        if (name_of(rules) == name)
            return rules;
    }
    return std::nullopt;
}

} // namespace diecast::dice
