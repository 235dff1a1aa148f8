// The choice of a game, and the form for its rolls.
#pragma once

#include "ui/roll/game_form.hpp"
#include "ui/widgets/context.hpp"

namespace diecast::ui {

/// The chosen game's name, or "No game", which opens the list of games.
void draw_game_list(UiContext& ui, const Box& place, game::Game& game, FormulaBox& box);
/// The same list, from a button with these words, or else with an icon.
void draw_game_button(UiContext& ui, const Box& place, std::string_view words, game::Game& game,
                      FormulaBox& box);
/// What a first run asks. It has a button for each game if it is `roomy`, and else takes one row.
void draw_game_question(UiContext& ui, game::Game& game, FormulaBox& box, bool roomy);

/// It takes no room while no game is chosen.
class GamePanel {
public:
    GamePanel(game::Game& game, FormulaBox& box) : game_(game), box_(box), form_(game, box) {}

    void draw(UiContext& ui);

private:
    void draw_rolls(UiContext& ui, const dice::Game& game);
    void draw_inputs(UiContext& ui);
    void draw_choices(UiContext& ui, const dice::RollInput& input);
    void draw_fields(UiContext& ui, std::span<const dice::RollInput> inputs);
    void draw_field(UiContext& ui, Box place, const dice::RollInput& input);
    void draw_stepper(UiContext& ui, const Box& place, const dice::RollInput& input, int by);

    game::Game& game_;
    FormulaBox& box_;
    GameForm form_;
    bool concealed_ = false;
    bool replaced_ = false; ///< The inputs have changed in this frame, and not by typing.
    std::string edited_;    ///< The input that was last typed in, which is blamed for a mistake.
};

} // namespace diecast::ui
