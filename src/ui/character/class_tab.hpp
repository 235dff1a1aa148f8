#pragma once

#include "ui/character/list.hpp"
#include "ui/character/spellbook.hpp"
#include "ui/character/tools.hpp"

namespace diecast::ui {

/// The tab of one base class, with whatever its kind has at its level.
class ClassTab {
public:
    explicit ClassTab(characters::BaseClass base) : base_(base) {}

    void draw(Kit& kit, const SheetTools& tools);

private:
    characters::Class& in(characters::Character& character) const;
    bool draw_switch(Kit& kit, CharacterDesk& desk) const;
    void draw_level(Kit& kit, const SheetTools& tools) const;
    void draw_experience(Kit& kit, const SheetTools& tools);
    void draw_parts(Kit& kit, const SheetTools& tools);
    void draw_rolls(Kit& kit, const SheetTools& tools, const characters::Parts& parts) const;

    characters::BaseClass base_;
    std::string award_; ///< The experience to add.
    LinesView abilities_;
    LinesView spells_;
    LinesView special_abilities_;
    Spellbook spellbook_;
};

} // namespace diecast::ui
