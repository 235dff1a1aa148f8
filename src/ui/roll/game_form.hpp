// The form for a game's roll, with no window. It is a view of the formula box: it reads the call that is
// there, and each change writes the call again.
#pragma once

#include "ui/roll/formula_box.hpp"

namespace diecast::ui {

/// A call with each input's example.
std::string example_of(const dice::GameRoll& roll);

/// Chooses the game with that name, or none, and puts its roll in the box unless a formula is being made
/// there.
void choose_game(game::Game& game, FormulaBox& box, const std::string& name);

class GameForm {
public:
    GameForm(game::Game& game, FormulaBox& box) : game_(game), box_(box) {}

    /// Call it before the rest. Gives true if the inputs have been read afresh.
    bool follow_box();

    /// One of the chosen game's, or null if it has none. The rest of these need one.
    const dice::GameRoll* roll() const { return call_.roll.get(); }
    std::string text_of(const dice::RollInput& input) const;

    void choose_roll(std::shared_ptr<const dice::GameRoll> roll);
    void set(const dice::RollInput& input, std::string text);
    /// Nothing at the end of its range. "dex" becomes "dex + 1".
    std::optional<std::string> stepped(const dice::RollInput& input, int by) const;
    bool submit();

private:
    /// A formula's text, cut round its call, so that a change keeps its names, comment, flags and secrecy.
    struct CallText {
        std::string before;
        std::shared_ptr<const dice::GameRoll> roll;
        dice::InputTexts inputs;
        std::string after;
    };

    static std::optional<CallText> call_in(std::string_view text, const dice::Game& game);
    CallText last_call_of(std::shared_ptr<const dice::GameRoll> roll) const;
    void write();
    void remember();

    game::Game& game_;
    FormulaBox& box_;
    game::ChangeFlag game_changed_{game_.events, game::Topic::game};
    std::string followed_; ///< The box's text, when `call_` was last read from it or written to it.
    CallText call_;
    bool in_box_ = false; ///< If the box holds another formula, the form shows what it last held.
    // These two never come of a secret formula, since they outlast it.
    std::string last_roll_;
    std::map<std::string, dice::InputTexts> last_inputs_; ///< By the roll's name.
};

} // namespace diecast::ui
