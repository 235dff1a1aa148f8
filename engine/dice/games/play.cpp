// Says what the thrown pools of a game's roll mean, in marks and in words.
#include "dice/games/play.hpp"

#include "dice/packs/terms.hpp"
#include "diecast/dice/utf8.hpp"
#include "diecast/dice/wording.hpp"

#include <fmt/core.h>

namespace diecast::dice::games {
namespace {

std::string worded(const Wording& wording, const Scope& scope) {
    std::string text;
    for (const Wording::Part& part : wording.parts) {
        text += part.text;
        if (!part.number)
            continue;
        const std::int64_t number = scope.value(*part.number);
        text += std::to_string(number);
        if (const std::string& noun = number == 1 ? part.singular : part.plural; !noun.empty())
            text += ' ' + noun;
    }
    return text;
}

std::string with_tallies(std::int64_t total, const Outcome& outcome) {
    const std::string words = words_beside_total(outcome);
    return words.empty() ? std::to_string(total) : fmt::format("{} ({})", total, words);
}

/// "Hope [7]". A die that does not count is in brackets of its own.
void append_dice_of(std::string& out, const Group& group) {
    out += group.label.empty() ? " [" : ' ' + group.label + " [";
    constexpr std::size_t most_bytes = 64U << 10U;
    for (const Die& die : group.dice) {
        const bool is_named = group.kind.pack_die && out.size() < most_bytes;
        const std::string face = (die.subtracted ? "-" : "") +
                                 (is_named ? face_text(group.kind, die.face) : std::to_string(die.value)) +
                                 (die.exploded ? "!" : "") + (die.success ? "*" : "") +
                                 (die.failure ? "_" : "");
        out += (&die == group.dice.data() ? "" : ", ") + (die.kept ? face : '(' + face + ')');
    }
    out += ']';
}

void write_text(Outcome& outcome, const Tree& tree) {
    std::string& out = outcome.text;
    append_printable(out, leading_text(tree));
    out += outcome.groups.empty() ? " -> []" : " ->";
    for (const Group& group : outcome.groups)
        append_dice_of(out, group);
    out += " -> " + brief_with_verdict(outcome);
}

class Judge {
public:
    explicit Judge(Thrown& thrown)
        : thrown_(thrown), scope_(thrown.scope), rules_(scope_.call->rules()), outcome_(thrown.outcome) {
        for (Group& group : outcome_.groups)
            for (Die& die : group.dice)
                dice_.push_back(&die);
    }

    void judge() {
        mark_dice();
        const std::int64_t total = scope_.value(rules_.total);
        outcome_.total = static_cast<double>(total);
        outcome_.title = title_of(*scope_.call);
        count_tallies();
        outcome_.brief = rules_.brief ? worded(*rules_.brief, scope_) : with_tallies(total, outcome_);
        if (const VerdictRule* rule = scope_.verdict())
            give(*rule);
        for (const Remark& remark : rules_.remarks)
            if (scope_.holds(remark.when))
                outcome_.remarks.push_back(worded(remark.text, scope_));
        for (const ActionRule& action : rules_.actions)
            if (auto dice = scope_.holds(action.when) ? selected(action.reroll) : std::vector<std::size_t>{};
                !dice.empty())
                outcome_.actions.push_back({action.name, action.title, std::move(dice)});
    }

private:
    void mark_dice() {
        for (std::size_t pool = 0; pool < rules_.pools.size(); ++pool) {
            for (const auto& [mark, condition] : rules_.pools[pool].marks) {
                for (const PoolDie& die : thrown_.pools[pool]) {
                    const bool holds = scope_.holds(condition, &die);
                    for (const std::size_t place : die.places)
                        dice_[place]->*mark = holds && dice_[place]->kept;
                }
            }
        }
    }

    /// One of the roll's own takes the place of a symbol with its name.
    void count_tallies() {
        outcome_.tallies = tallies_of(outcome_.groups);
        for (const TallyRule& tally : rules_.tallies) {
            std::erase_if(outcome_.tallies, [&](const auto& symbol) {
                return symbol_key(symbol.first) == symbol_key(tally.name);
            });
            if (scope_.holds(tally.when))
                outcome_.tallies.emplace_back(tally.name, scope_.value(tally.value));
        }
    }

    void give(const VerdictRule& rule) {
        outcome_.verdict = rule.verdict;
        if (rule.verdict.tone == Tone::critical || rule.verdict.tone == Tone::fumble)
            outcome_.critical = rule.verdict.tone == Tone::critical ? Critical::success : Critical::failure;
        for (const std::size_t place : selected(rule.glow))
            dice_[place]->glows = dice_[place]->kept;
    }

    std::vector<std::size_t> selected(std::span<const Selection> selections) const {
        std::vector<std::size_t> places;
        for (const auto& [pool, condition] : selections)
            for (const PoolDie& die : thrown_.pools[pool])
                if (scope_.holds(condition, &die))
                    places.insert(places.end(), die.places.begin(), die.places.end());
        std::ranges::sort(places);
        places.erase(std::ranges::unique(places).begin(), places.end());
        return places;
    }

    const Thrown& thrown_;
    const Scope& scope_;
    const RollRules& rules_;
    Outcome& outcome_;
    std::vector<Die*> dice_; ///< By place.
};

} // namespace

Result<Outcome> play(const Tree& tree, Chance& chance, Holding* holding, std::vector<std::size_t>* keys) {
    if (const Status defined = check_defined(*tree.call); !defined)
        return defined.error();
    try {
        Thrown thrown = throw_pools(*tree.call, chance, holding);
        Judge{thrown}.judge();
        Outcome outcome = std::move(thrown.outcome);
        outcome.formula = tree.text;
        outcome.rules = tree.rules;
        outcome.warnings.insert(outcome.warnings.begin(), tree.warnings.begin(), tree.warnings.end());
        if (tree.show_sign && outcome.total >= 0 &&
            outcome.brief.starts_with(fmt::format("{}", outcome.total)))
            outcome.brief.insert(0, "+");
        write_text(outcome, tree);
        if (keys != nullptr)
            *keys = std::move(thrown.keys);
        return outcome;
    } catch (const Fault& fault) {
        return error_of(*tree.call, fault);
    }
}

} // namespace diecast::dice::games
