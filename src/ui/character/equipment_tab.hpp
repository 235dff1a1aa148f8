#pragma once

#include "ui/character/equipment_tree.hpp"

namespace diecast::ui {

/// The tree, the buttons that add to it, and the chosen item's form. To the keyboard, the tree is one widget.
class EquipmentTab {
public:
    void draw(Kit& kit, CharacterDesk& desk);

private:
    void draw_buttons(Kit& kit, CharacterDesk& desk);
    void draw_tree(Kit& kit, CharacterDesk& desk);
    void draw_form(Kit& kit, CharacterDesk& desk);
    void take_arrows(CharacterDesk& desk);
    void take_keys(Kit& kit, CharacterDesk& desk);
    void add(Kit& kit, characters::Relation relation, CharacterDesk& desk);

    EquipmentOutline outline_;
    EquipmentTree tree_;
    bool wants_keyboard_ = false;
    float height_below_ = 0; ///< Of the form and the keys, in pixels, when they were last drawn.
};

} // namespace diecast::ui
