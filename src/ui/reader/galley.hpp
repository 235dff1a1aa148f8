// A strip of a note, set in type. Lengths are in pixels, from its top left corner.
#pragma once

#include "ui/kit/lettering.hpp"
#include "ui/reader/outline.hpp"
#include "ui/reader/wording.hpp"

namespace diecast::ui {

struct Paragraph {
    ImVec2 corner;
    float size = 0;
    Wording wording;
    Lettering lettering;
};

struct Patch {
    Box box;
    ImU32 colour = 0;
    ImDrawFlags corners = ImDrawFlags_RoundCornersNone;
};

struct Tick {
    Box box;
    bool done = false;
};

struct Galley {
    std::vector<Patch> patches;
    std::vector<Tick> ticks;
    std::vector<Paragraph> paragraphs;
    float height = 0;
};

/// The widths of each table's columns, kept so that they stay still while chips roll.
using TableColumns = std::map<const notes::Block*, std::vector<float>>;

Galley typeset(const Kit& kit, const Strip& strip, const Source& source, float width, TableColumns& columns);

} // namespace diecast::ui
