#pragma once

#include "ui/character/class_tab.hpp"
#include "ui/character/equipment_tab.hpp"
#include "ui/character/main_tabs.hpp"
#include "ui/character/pets_tab.hpp"
#include "ui/character/wealth_tab.hpp"

namespace diecast::ui {

/// The tabs of one character, with what came of the last action and the buttons that apply and revert.
class SheetView {
public:
    explicit SheetView(SheetTab tab = SheetTab::basics) : tab_(tab) {}

    /// Takes the rest of the page. While `masking`, a secret roll's verdict is not told.
    void draw(Kit& kit, const SheetTools& tools, bool masking);
    void turn(int tabs);

private:
    void draw_tabs(Kit& kit, CharacterDesk& desk);
    void draw_tab(Kit& kit, const SheetTools& tools);
    void draw_news(Kit& kit, const SheetTools& tools, bool masking);
    void draw_buttons(Kit& kit, CharacterDesk& desk, Box row) const;

    SheetTab tab_;
    SheetTab drawn_tab_ = tab_;
    float news_height_ = 0; ///< In pixels, when it was last drawn.
    RaceTab race_;
    CombatTab combat_;
    EquipmentTab equipment_;
    WealthTab wealth_;
    PetsTab pets_;
    std::array<ClassTab, 5> classes_{
        ClassTab{characters::BaseClass::fighter}, ClassTab{characters::BaseClass::cleric},
        ClassTab{characters::BaseClass::magic_user}, ClassTab{characters::BaseClass::thief},
        ClassTab{characters::BaseClass::monk}};
};

} // namespace diecast::ui
