// The Help page, whose notation manual is docs/notation.md.
#pragma once

#include "diecast/dice/rules.hpp"
#include "ui/roll/formula_box.hpp"
#include "ui/widgets/context.hpp"

#include <string>
#include <vector>

namespace diecast::ui {

/// A paragraph, or a row of a table.
struct Passage {
    std::string term; ///< The row's first cell. Empty for a paragraph.
    bool is_formula = false;
    std::string text;
};

struct HelpTopic {
    std::string title;
    dice::Rules rules = dice::Rules::standard; ///< Those that the title ends by naming.
    std::vector<Passage> passages;
};

/// The notation manual, a topic at a time. Its examples roll when they are pressed. And the games,
/// and the shortcuts.
class HelpPage {
public:
    /// Takes the rest of the page.
    void draw(UiContext& ui, FormulaBox& box, std::span<const dice::Game> games);

private:
    void draw_notation(UiContext& ui, FormulaBox& box);

    std::size_t part_ = 0;
    std::vector<HelpTopic> topics_;
    std::size_t topic_ = 1; // The first is only a preface.
};

} // namespace diecast::ui
