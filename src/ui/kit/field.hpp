// A box to type one line in.
#pragma once

#include "diecast/dice/result.hpp"
#include "ui/kit/kit.hpp"

namespace diecast::ui {

struct Field {
    const char* hint = ""; ///< Shown while it is empty. It is also its label in the census.
    Font font = Font::body;
    bool wrong = false;
    std::optional<Span> underline;    ///< The bytes to blame.
    std::optional<std::size_t> caret; ///< Puts the caret here, with nothing selected, if it is being edited.
    bool replaced = false;            ///< The program has changed the text since the last frame.
    const char* prefix = "";          ///< Stands before the text.
    float room_after = 0;             ///< For a button at its end, in units of the design.
    bool masked = false;              ///< A password: it is neither drawn nor in the census.
};

struct Typing {
    bool entered = false; ///< Enter was pressed.
    bool editing = false;
};

Typing text_field(Kit& kit, const Box& box, const char* id, std::string& text, const Field& field = {});

} // namespace diecast::ui
