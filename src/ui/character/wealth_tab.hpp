#pragma once

#include "ui/character/list.hpp"

namespace diecast::ui {

/// An ordered list, with the chosen entry's form under it.
class WealthTab {
public:
    void draw(Kit& kit, CharacterDesk& desk);

private:
    ListView list_;
};

} // namespace diecast::ui
