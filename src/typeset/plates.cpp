#include "typeset/plates.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace diecast::typeset {

Layout one_line(const Context& context, std::string_view text, Font font) {
    Layout layout(context, text, font);
    layout.make_single_paragraph();
    return layout;
}

void limit_to(Layout& layout, double width, int lines) {
    if (layout.width() > width)
        layout.ellipsize(width, lines);
}

void draw_plate(cairo_t* cairo, const Inks& inks, glm::dvec2 centre, glm::dvec2 size, double band) {
    const double edge = std::max(1.0, std::round(0.014 * band));
    const glm::dvec2 low = glm::round(centre - size / 2.0) + edge / 2;
    const glm::dvec2 high = glm::round(centre + size / 2.0) - edge / 2;
    add_rounded_rectangle(cairo, low.x, low.y, high.x - low.x, high.y - low.y,
                          std::min(0.16 * band, size.y / 2));
    set_colour(cairo, inks.plate);
    cairo_fill_preserve(cairo);
    set_colour(cairo, inks.edge);
    cairo_set_line_width(cairo, edge);
    cairo_stroke(cairo);
}

scene::Colour verdict_colour(bool success) {
    return success ? scene::rgb(0xaef0bd) : scene::rgb(0xff9d94);
}

void draw_mark(cairo_t* cairo, bool success, glm::dvec2 centre, double radius) {
    cairo_new_path(cairo);
    const auto add_line = [&](glm::dvec2 from, glm::dvec2 to) {
        cairo_move_to(cairo, centre.x + from.x * radius, centre.y + from.y * radius);
        cairo_line_to(cairo, centre.x + to.x * radius, centre.y + to.y * radius);
    };
    add_line(success ? glm::dvec2{-0.48, 0.04} : glm::dvec2{-0.38, -0.38},
             success ? glm::dvec2{-0.14, 0.38} : glm::dvec2{0.38, 0.38});
    add_line(success ? glm::dvec2{-0.14, 0.38} : glm::dvec2{-0.38, 0.38},
             success ? glm::dvec2{0.48, -0.34} : glm::dvec2{0.38, -0.38});
    cairo_set_line_width(cairo, 0.3 * radius);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_stroke(cairo);
}

scene::Image draw_label(const Label& label) {
    const Font font{static_cast<double>(label.pixels_to_the_em),
                    label.strong ? Weight::semibold : Weight::normal};
    Layout layout = one_line(Context(Medium::label), label.text, font);
    limit_to(layout, label.most_width, label.most_lines);
    return painted(std::max(1, layout.width()), layout.height(), [&](cairo_t* cairo) {
        set_colour(cairo, scene::Colour{1});
        layout.draw(cairo, 0, 0);
    });
}

} // namespace diecast::typeset
