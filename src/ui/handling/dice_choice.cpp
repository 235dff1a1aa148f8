#include "ui/handling/dice_choice.hpp"

#include "store/disclosure.hpp"

#include "diecast/text/text.hpp"

#include <algorithm>

namespace diecast::ui {
namespace {

/// The item `by` places on from `from` in a ring, which must not be empty.
template <typename Item>
Item round_the_ring(const std::vector<Item>& ring, Item from, int by) {
    const auto size = std::ssize(ring);
    const auto place = std::ranges::find(ring, from) - ring.begin();
    return ring.at(static_cast<std::size_t>(((place + by) % size + size) % size));
}

} // namespace

/// It may be a reduced roll, of which the card shows only a part. Null if it cannot be amended for having a
/// source.
const game::Roll* DiceChoice::roll_on_card() const {
    const game::Roll* newest = game_.rolls.landed(game::Audience::game_master);
    if (newest == nullptr || store::is_hidden(newest->info))
        newest = game_.rolls.landed(screen_.audience());
    return newest != nullptr && newest->outcome.source.empty() ? newest : nullptr;
}

bool DiceChoice::is_shown_reduced(std::int64_t roll) const {
    const auto found = screen_.masking() ? store::entry_of(game_.store, roll) : std::nullopt;
    return found && store::is_reduced(found->info);
}

std::vector<std::int64_t> DiceChoice::offered() const {
    std::vector<std::int64_t> ids;
    for (const table::ActiveRoll& roll : game_.table.active()) {
        if (roll.landed() && !roll.has_source() &&
            (!roll.is_secret() || !screen_.masking() || is_shown_reduced(roll.id())))
            ids.push_back(roll.id());
    }
    // A secret roll that leaves no sign is on the game master's card, but never in the tray.
    if (const game::Roll* on_card = roll_on_card();
        on_card != nullptr && std::ranges::count(ids, on_card->id) == 0)
        ids.push_back(on_card->id);
    return ids;
}

std::optional<std::int64_t> DiceChoice::offered_without_dice() const {
    const game::Roll* on_card = roll_on_card();
    if (on_card == nullptr || !on_card->outcome.picked.empty())
        return std::nullopt;
    const bool has_tag = std::ranges::any_of(game_.table.active(), [&](const table::ActiveRoll& roll) {
        return roll.id() == on_card->id && roll.layout(screen_.panel_viewer()).tag;
    });
    return has_tag ? std::nullopt : std::optional{on_card->id};
}

std::optional<std::int64_t> DiceChoice::too_large_to_throw() const {
    const game::Roll* on_card = game_.rolls.landed(screen_.audience());
    if (on_card == nullptr || screen_.reduced_motion())
        return std::nullopt;
    const auto active = std::ranges::find(game_.table.active(), on_card->id, &table::ActiveRoll::id);
    if (active == game_.table.active().end() || active->thrown() != nullptr)
        return std::nullopt;
    const std::size_t pieces = active->dice(screen_.panel_viewer(), 0, {}).size();
    const bool offered =
        std::cmp_greater(pieces, game_.preferences.most_dice) && pieces <= scene::most_thrown_dice;
    return offered ? std::optional{on_card->id} : std::nullopt;
}

void DiceChoice::throw_anyway(std::int64_t roll) {
    if (const Status thrown = game_.rolls.throw_anyway(roll); !thrown)
        game_.report(thrown.error().message);
}

std::optional<DiceChoice::Action> DiceChoice::offered_action() const {
    const game::Roll* on_card = roll_on_card();
    if (on_card == nullptr || on_card->outcome.actions.empty() ||
        (screen_.masking() && store::is_reduced(on_card->info)))
        return std::nullopt;
    return Action{on_card->id, on_card->outcome.actions.front()};
}

void DiceChoice::take(const Action& action) {
    if (choose(action.roll))
        follow_up(action.offer.name);
}

const dice::Offer* DiceChoice::chosen_action() const {
    const auto found = std::ranges::find_if(now_->actions, [this](const dice::Offer& offer) {
        return std::ranges::is_permutation(offer.dice, now_->dice);
    });
    return found == now_->actions.end() ? nullptr : &*found;
}

bool DiceChoice::offers(std::int64_t roll) const {
    return std::ranges::count(offered(), roll) > 0;
}

void DiceChoice::follow_table() {
    if (now_ && (!offers(now_->id) || now_->reduced != is_shown_reduced(now_->id)))
        cancel();
}

std::vector<std::size_t> DiceChoice::dice_from_left(std::int64_t roll) const {
    std::vector<scene::DieInFrame> pieces = game_.table.frame(screen_.panel_viewer()).dice;
    std::ranges::stable_sort(pieces, {}, [](const scene::DieInFrame& each) { return each.pose.position.x; });
    std::vector<std::size_t> dice;
    for (const scene::DieInFrame& each : pieces) {
        if (each.roll == roll && std::ranges::count(dice, each.piece.die) == 0)
            dice.push_back(each.piece.die);
    }
    return dice;
}

/// Gives true if that roll is now the chosen one.
bool DiceChoice::choose(std::int64_t roll) {
    if (!offers(roll))
        return false;
    if (roll == this->roll())
        return true;
    Result<game::Roll> stored = game_.history.roll(roll);
    if (!stored) {
        game_.report(stored.error().message);
        return false;
    }
    const bool reduced = is_shown_reduced(roll);
    const std::vector<std::size_t> dice = reduced ? std::vector<std::size_t>{} : dice_from_left(roll);
    const bool of_game = !stored->outcome.title.empty();
    if (screen_.masking())
        store::reduce(stored->outcome, stored->info);
    const std::array seen{table::Appearance{.id = roll,
                                            .outcome = std::move(stored->outcome),
                                            .player = stored->info.player,
                                            .label = stored->info.label,
                                            .secret = store::is_hidden(stored->info)}};
    now_ = Chosen{.id = roll,
                  .summary = table::summary_of(seen, 0),
                  .cursor = dice.empty() ? std::nullopt : std::optional{dice.front()},
                  .reduced = reduced,
                  .of_game = of_game,
                  .actions = seen.front().outcome->actions};
    if (!now_->actions.empty())
        now_->dice = {now_->actions.front().dice.begin(), now_->actions.front().dice.end()};
    return true;
}

void DiceChoice::toggle_die(std::int64_t roll, std::size_t die) {
    if (is_shown_reduced(roll)) {
        toggle_roll(roll);
        return;
    }
    const bool is_new = roll != this->roll();
    if (!choose(roll))
        return;
    // A click on one die is for that die alone, and not for a follow-up's.
    if (is_new)
        now_->dice.clear();
    now_->cursor = die;
    toggle_at_cursor();
    if (now_->dice.empty())
        cancel();
}

void DiceChoice::toggle_roll(std::int64_t roll) {
    if (roll == this->roll())
        cancel();
    else
        choose(roll);
}

bool DiceChoice::choose_newest() {
    follow_table();
    if (now_)
        return true;
    if (const auto newest = game_.table.results(game::Audience::game_master).newest())
        return choose(newest->id);
    return !game_.table.active().empty() && choose(game_.table.active().back().id());
}

void DiceChoice::move_cursor(int by) {
    if (!now_ || !now_->cursor)
        return;
    if (const std::vector<std::size_t> dice = dice_from_left(now_->id); !dice.empty())
        now_->cursor = round_the_ring(dice, *now_->cursor, by);
}

void DiceChoice::move_to_roll(int by) {
    follow_table();
    if (now_)
        choose(round_the_ring(offered(), now_->id, by));
}

void DiceChoice::toggle_at_cursor() {
    if (!now_ || !now_->cursor)
        return;
    now_->refusal.clear();
    if (now_->dice.erase(*now_->cursor) == 0)
        now_->dice.insert(*now_->cursor);
}

void DiceChoice::reroll() {
    if (!now_)
        return;
    if (!now_->dice.empty())
        amend(dice::Reroll{{now_->dice.begin(), now_->dice.end()}});
    else if (now_->reduced)
        now_->refusal = "Hold F12 to choose this roll’s dice.";
    else
        now_->refusal = now_->cursor ? "Choose the dice to reroll first."
                                     : "This roll has no dice on the table to reroll.";
}

void DiceChoice::confirm() {
    if (const dice::Offer* action = now_ ? chosen_action() : nullptr)
        follow_up(action->name);
    else
        reroll();
}

void DiceChoice::add(std::string_view formula) {
    if (!now_)
        return;
    if (text::trimmed(formula).empty()) {
        now_->refusal = "Type what to add, such as 1d4 or 2.";
        return;
    }
    if (Result<dice::Formula> parsed =
            notebook_.parse(formula, dice::Rules::standard, notebook_.path_in_scope()))
        amend(dice::Addition{*std::move(parsed)});
    else
        now_->refusal = parsed.error().message;
}

void DiceChoice::amend(dice::Amendment amendment) {
    follow_table();
    if (!now_)
        return;
    if (const auto rolls = game_.rolls.amend({.id = now_->id, .amendment = std::move(amendment)}))
        cancel();
    else
        now_->refusal = rolls.error().message;
}

} // namespace diecast::ui
