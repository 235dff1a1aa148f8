// The notation manual, which is docs/notation.md, as the Help shows it.
#pragma once

#include "diecast/dice/rules.hpp"

#include <string>
#include <vector>

namespace diecast::ui {

/// A paragraph, or a row of a table.
struct Passage {
    std::string term; ///< The row's first cell. Empty for a paragraph.
    bool is_formula = false;
    std::string text;
};

struct Topic {
    std::string title;
    dice::Rules rules = dice::Rules::standard; ///< Those that the title ends by naming.
    std::vector<Passage> passages;
};

std::vector<Topic> read_manual(std::string_view markdown);

} // namespace diecast::ui
