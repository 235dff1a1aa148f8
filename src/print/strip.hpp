// A strip is as wide as a column, and is never split: a heading, a line of a table, a row of boxes.
#pragma once

#include "print/type.hpp"

#include <vector>

namespace diecast::print {

struct Patch {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
    Ink ink = Ink::rule;
    double radius = 0;
};

struct Words {
    Line line;
    double x = 0;
    double baseline = 0;
    Ink ink = Ink::text;
};

struct Strip {
    double gap = 0; ///< Above it, unless it is the first in a column.
    double height = 0;
    bool keeps_next = false; ///< A column should not end with it.
    std::string opens;       ///< The title of the section that it begins, if it begins one.
    std::vector<Patch> patches;
    std::vector<Words> words;

    void draw(cairo_t* cairo, double left, double top) const;
};

inline constexpr double hairline = 0.4;

/// A section's title over a rule, with a remark at the right.
Strip heading(const Fonts& fonts, std::string_view title, std::string_view aside, double width);

} // namespace diecast::print
