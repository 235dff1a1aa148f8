// The dice with faces of the user's own: a gallery of them, and a form for one.
#pragma once

#include "game/game.hpp"
#include "ui/roll/formula_box.hpp"
#include "ui/settings/die_draft.hpp"
#include "ui/settings/editor_parts.hpp"
#include "ui/widgets/picture_row.hpp"

namespace diecast::ui {

class DieEditor {
public:
    /// Null for a new die. One that is not the user's own is copied, under a free name.
    DieEditor(game::Game& game, const dice::PackDie* die);

    /// Takes the rest of the page. Gives false once it is done with.
    bool draw(UiContext& ui, FormulaBox& box);

private:
    void draw_preview(UiContext& ui) const;
    bool draw_buttons(UiContext& ui, FormulaBox& box);
    void draw_faces(UiContext& ui);
    void draw_face(UiContext& ui, FaceDraft& face);
    bool save();

    game::Game& game_;
    DieDraft draft_;
    std::optional<dice::PackDie> original_; ///< If it is the user's own.
    std::map<std::string, scene::SharedArtwork> pictures_;
    std::size_t face_ = 0; ///< The one in the form.
    std::string refusal_;
    PictureRow picture_;
    Confirmation<bool> deletion_;
};

class PackDicePanel {
public:
    /// Takes the rest of the page.
    void draw(UiContext& ui, game::Game& game, FormulaBox& box);

private:
    std::optional<DieEditor> editor_;
};

} // namespace diecast::ui
