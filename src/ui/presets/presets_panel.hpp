// The rows of the Presets page, what they share with the Roll page's buttons, and the presets' keys.
#pragma once

#include "ui/roll/formula_box.hpp"
#include "ui/screen_state.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/windows/input.hpp"

namespace diecast::ui {

/// Stands in for the presets or the named numbers while others can see the panel. Gives true if it did.
bool draw_presets_cover(UiContext& ui, ScreenState& screen);

/// The presets that a search finds, under the names of their groups. Only those in view are drawn.
class PresetRows {
public:
    static constexpr float height = 32;

    PresetRows(game::Presets& presets, game::Events& events, const ScreenState& screen, FormulaBox& box)
        : presets_(presets), screen_(screen), box_(box), changed_(events, game::Topic::presets) {}

    /// Call it before `draw`, and not during it.
    void select(const std::string& search = {});
    std::size_t size() const { return rows_.size(); }

    /// Within a scrolling region. `buttons` fills the last `buttons_width` logical pixels of a preset's row.
    void draw(UiContext& ui, float buttons_width,
              const std::function<void(Box, const store::Preset&)>& buttons) const;

private:
    void draw_preset(UiContext& ui, const Box& row, const store::Preset& preset) const;

    game::Presets& presets_;
    const ScreenState& screen_;
    FormulaBox& box_;
    game::ChangeFlag changed_;
    store::PresetList rows_; ///< A row with no id stands for the name of its group.
    std::string search_;
};

/// Takes a row to say what was last done, and offer to take it back.
void draw_undo(UiContext& ui, game::Presets& presets, const FormulaBox& box);

/// It belongs to the chosen player. With no name, it is named after its formula.
Status save_as_preset(game::Game& game, const FormulaBox& box, const std::string& name);

/// While formulas are withheld, a preset's or a group's name loses its numbers, as the label of a reduced
/// roll does.
std::string shown_preset_name(const std::string& name, const FormulaBox& box);

/// Its formula, unless those who see the panel must not know it.
std::string shown_formula(const store::Preset& preset, const ScreenState& screen, const FormulaBox& box);

/// Rolls it if it was pressed, or deletes it if it has the focus and Delete was.
void answer_preset(const Interaction& interaction, const store::Preset& preset, game::Presets& presets,
                   FormulaBox& box);

/// Call it in each frame, before presets are drawn.
void follow_presets(game::Presets& presets);

/// Must see every key that goes down, on any page. Gives true if it rolled, deleted or undid a preset.
/// `typing`: a text field has the keyboard.
bool handle_preset_key(game::Presets& presets, FormulaBox& box, const Key& key, bool typing);

} // namespace diecast::ui
