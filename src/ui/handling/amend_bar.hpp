// The bar that offers what can be done with a chosen roll.
#pragma once

#include "ui/handling/dice_choice.hpp"
#include "ui/widgets/context.hpp"

namespace diecast::ui {

/// One lasts as long as the choice of one roll.
class AmendBar {
public:
    static constexpr const char* field_id = "addition";

    /// In pixels, within that width.
    glm::vec2 size(const UiContext& ui, float widest) const;
    /// `advice` is shown unless there is a refusal.
    void draw(UiContext& ui, const Box& box, DiceChoice& choice, std::string_view advice);

    /// Shows the field for any addition, and gives it the keyboard.
    void open_additions(UiContext& ui);
    /// Gives the first button the keyboard.
    void take_focus() { takes_focus_ = true; }

private:
    /// What was pressed. It is done once all is drawn, since it may end the choice.
    using Action = std::function<void(DiceChoice&)>;

    void draw_buttons(UiContext& ui, Box row, const DiceChoice& choice, Action& action);
    void draw_additions(UiContext& ui, Box& rest, bool takes_dice, Action& action);

    bool adding_ = false;
    bool takes_focus_ = false;
    std::string addition_;
    float message_height_ = 0; ///< As it was last drawn.
};

} // namespace diecast::ui
