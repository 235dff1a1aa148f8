#pragma once

#include "ui/character/flow.hpp"
#include "ui/character/generator_view.hpp"
#include "ui/character/print_dialog.hpp"
#include "ui/character/sheet_view.hpp"
#include "ui/panels/path_picker.hpp"
#include "ui/shell/input.hpp"

namespace diecast::ui {

class State;

/// The page for an AD&D character. It reads nothing until one is opened.
class CharacterPage {
public:
    explicit CharacterPage(State& state);

    /// Takes the rest of the page.
    void draw(Kit& kit);
    /// Gives true if it has used the key.
    bool handle(Kit& kit, const Key& key);
    /// Gives true if there is something new to draw.
    bool advance();

    /// Whether it needs the room that reading takes.
    bool wide() { return binder_.desk() != nullptr || flow_.view() != CharacterFlow::View::sheet; }
    CharacterFlow& flow() { return flow_; }

private:
    void draw_sheet(Kit& kit, CharacterDesk& desk);
    void draw_picker(Kit& kit);
    void follow_flow(Kit& kit);
    bool handle_with_control(const Kit& kit, int letter, bool shift);

    State& state_;
    Binder binder_;
    CharacterFlow flow_{binder_};
    CheckRolls rolls_;
    GeneratorView generator_;
    PrintDialog print_;
    std::string bonus_;
    SheetView sheet_;
    std::optional<PathPicker> picker_;
    CharacterFlow::View view_ = CharacterFlow::View::sheet; ///< When it was last drawn.
    int visit_ = 0;
};

} // namespace diecast::ui
