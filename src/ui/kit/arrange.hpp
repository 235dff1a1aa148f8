// Panels go down the page a row at a time, and cut each row into boxes for its widgets.
#pragma once

#include "ui/kit/kit.hpp"

namespace diecast::ui {

/// Takes the next strip of the page. `height` is in units of the design.
Box next_row(const Kit& kit, float height = control_height);
void space(const Kit& kit, float height = gap);

/// All of the page that is left.
Box rest_of_page();
/// Takes all that is left, or more if that is under `least_height`, which makes the page scroll.
Box take_rest_of_page(const Kit& kit, float least_height);

/// The title of a section. Gives the rest of its row, for a button.
Box heading(const Kit& kit, std::string_view title);

void fill(const Kit& kit, const Box& box, ImU32 colour, float radius = corner_radius);
void outline(const Kit& kit, const Box& box, ImU32 colour, float radius = corner_radius);

/// While it lives, the page is a fixed part of the window, with no frame and no padding.
class Sheet {
public:
    Sheet(const char* id, const Box& box, ImGuiWindowFlags flags = 0);
    Sheet(const Sheet&) = delete;
    Sheet& operator=(const Sheet&) = delete;
    ~Sheet();
};

/// While it lives, items are placed in `box`, and afterwards the page goes on from where it was.
class Place {
public:
    explicit Place(const Box& box);
    Place(const Place&) = delete;
    Place& operator=(const Place&) = delete;
    ~Place();

private:
    ImVec2 cursor_;
};

/// While it lives, the page is `box`, which scrolls if it must.
/// Its scroll bar lies in the margin, so that its rows are as wide as those around it.
class Scrolling {
public:
    Scrolling(const Kit& kit, const char* id, const Box& box);
    Scrolling(const Scrolling&) = delete;
    Scrolling& operator=(const Scrolling&) = delete;
    ~Scrolling();

private:
    Place place_;
};

} // namespace diecast::ui
