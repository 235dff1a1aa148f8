// The first four tabs of a character's sheet.
#pragma once

#include "ui/character/list.hpp"
#include "ui/character/tools.hpp"

namespace diecast::ui {

void draw_basics_tab(Kit& kit, CharacterDesk& desk);
void draw_scores_tab(Kit& kit, const SheetTools& tools);

class RaceTab {
public:
    void draw(Kit& kit, const SheetTools& tools);

private:
    LinesView abilities_;
    LinesView languages_;
    LinesView skills_;
};

class CombatTab {
public:
    void draw(Kit& kit, const SheetTools& tools);

private:
    void draw_attack(Kit& kit, const SheetTools& tools);

    std::string target_ = "10"; ///< Its armour class.
    LinesView proficiencies_;
    LinesView adjustments_;
};

} // namespace diecast::ui
