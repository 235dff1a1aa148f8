// The landed dice that the user has chosen, and the amendments that are made of them. It knows no window.
#pragma once

#include "game/game.hpp"
#include "notebook/notebook.hpp"
#include "ui/screen_state.hpp"

#include <set>

namespace diecast::ui {

/// A die is known by its place in its roll's JSON, so the pieces of a d100 are one.
class DiceChoice {
public:
    DiceChoice(game::Game& game, const notebook::Notebook& notebook, const ScreenState& screen)
        : game_(game), notebook_(notebook), screen_(screen) {}

    /// The rolls that can be chosen, oldest first: those that have landed, and that the panel may show.
    /// While others see the panel, a reduced roll can be chosen only as a whole.
    std::vector<std::int64_t> offered() const;
    /// The roll on the card, if it has no dice or tag to be chosen by.
    std::optional<std::int64_t> offered_without_dice() const;
    /// The roll on the card, if it has more dice than the user's limit, but no more than can be thrown.
    std::optional<std::int64_t> too_large_to_throw() const;
    void throw_anyway(std::int64_t roll);
    /// The first follow-up, such as Push, of the roll on the card. It needs no choice.
    struct Action {
        std::int64_t roll = 0;
        dice::Offer offer;
    };
    std::optional<Action> offered_action() const;
    /// If it is refused, its roll is chosen, and `refusal` says why.
    void take(const Action& action);
    /// Ends the choice if its roll is no longer offered.
    void follow_table();

    /// Nothing while there is no choice.
    std::optional<std::int64_t> roll() const { return now_ ? std::optional{now_->id} : std::nullopt; }
    /// The rest of these need a choice.
    const scene::Summary& summary() const { return now_->summary; }
    const std::set<std::size_t>& dice() const { return now_->dice; }
    /// A game's roll takes no dice, and cannot be halved or doubled.
    bool of_game() const { return now_->of_game; }
    const std::vector<dice::Offer>& actions() const { return now_->actions; }
    /// The one that would reroll just the chosen dice, or null.
    const dice::Offer* chosen_action() const;
    /// The die that the keyboard is on, if its roll has any.
    std::optional<std::size_t> cursor() const { return now_->cursor; }
    /// Why the last amendment was refused, or empty.
    const std::string& refusal() const { return now_->refusal; }

    // A roll that is not offered is ignored. Choosing in another roll drops the dice that were chosen.
    /// Letting go of the last die ends the choice.
    void toggle_die(std::int64_t roll, std::size_t die);
    /// Chooses the roll and the dice of its first follow-up, if any, or ends the choice if it is the chosen
    /// one.
    void toggle_roll(std::int64_t roll);
    /// Keeps the choice if there is one. Gives false if the newest roll is not offered: an older one is
    /// never taken in its place.
    bool choose_newest();
    void cancel() { now_.reset(); }

    // For the keyboard. Both moves wrap round.
    /// To the right on the screen, or to the left if `by` is negative.
    void move_cursor(int by);
    /// To a later roll, or an earlier one.
    void move_to_roll(int by);
    void toggle_at_cursor();

    // Each of these ends the choice, unless it is refused.
    void reroll();
    void follow_up(std::string name) { amend(dice::FollowUp{std::move(name)}); }
    /// Takes `chosen_action`, or else rerolls.
    void confirm();
    /// It is read by the standard rules, since others take a bare "+2" for a whole roll, or refuse it.
    void add(std::string_view formula);
    void scale(dice::Scale scale) { amend(scale); }

private:
    struct Chosen {
        std::int64_t id = 0;
        scene::Summary summary;
        std::set<std::size_t> dice;
        std::optional<std::size_t> cursor;
        std::string refusal;
        bool reduced = false; ///< The summary is the audience's, and no die can be chosen.
        bool of_game = false;
        std::vector<dice::Offer> actions;
    };

    const game::Roll* roll_on_card() const;
    bool is_shown_reduced(std::int64_t roll) const;
    bool offers(std::int64_t roll) const;
    bool choose(std::int64_t roll);
    std::vector<std::size_t> dice_from_left(std::int64_t roll) const;
    void amend(dice::Amendment amendment);

    game::Game& game_;
    const notebook::Notebook& notebook_;
    const ScreenState& screen_;
    std::optional<Chosen> now_;
};

} // namespace diecast::ui
