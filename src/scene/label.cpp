#include "scene/label.hpp"

#include "scene/line.hpp"

#include <algorithm>

namespace diecast::scene {

Image draw_label(const Label& label) {
    // Pango needs something to draw on before it can measure.
    std::optional<Line> line;
    painted(1, 1, [&](cairo_t* cairo) {
        line.emplace(cairo, label.text, label.strong ? PANGO_WEIGHT_SEMIBOLD : PANGO_WEIGHT_NORMAL,
                     Colour{1});
    });
    line->set_size(label.pixels_to_the_em);
    line->cut_to(label.most_width, label.most_lines);
    return painted(std::max(1, static_cast<int>(line->width())), static_cast<int>(line->height()),
                   [&](cairo_t* cairo) { line->draw(cairo, 0, 0); });
}

} // namespace diecast::scene
