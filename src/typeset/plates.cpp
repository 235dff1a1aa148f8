#include "typeset/plates.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace diecast::typeset {

Layout one_line(const Context& context, std::string_view text, Font font) {
    Layout layout(context, text, font);
    layout.make_single_paragraph();
    return layout;
}

void refit(Layout& layout, Font font) {
    layout.set_font({std::floor(font.size), font.weight});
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

void draw_tone_ground(cairo_t* cairo, dice::Tone tone, glm::dvec2 centre, glm::dvec2 size) {
    const double radius = size.y / 2;
    cairo_new_path(cairo);
    // The right end from the top down, and then the left from the foot up.
    for (const double side : {1.0, -1.0}) {
        const auto line_to = [&](double inset, double down) {
            cairo_line_to(cairo, centre.x + side * (size.x / 2 - inset * radius),
                          centre.y + side * down * radius);
        };
        if (tone == dice::Tone::success || (tone == dice::Tone::mixed && side < 0)) {
            const double top = -side * std::numbers::pi / 2;
            cairo_arc(cairo, centre.x + side * (size.x / 2 - radius), centre.y, radius, top,
                      top + std::numbers::pi);
            continue;
        }
        const double corner = tone == dice::Tone::critical ? 0.5 : 0;
        line_to(corner, -1);
        line_to(tone == dice::Tone::fumble ? 0.4 : 0, 0);
        line_to(corner, 1);
    }
    cairo_close_path(cairo);
    set_colour(cairo, scene::tone_colour(tone));
    cairo_fill_preserve(cairo);
    set_colour(cairo, verdict_ink); // Its shape must also show on a pale plate.
    cairo_set_line_width(cairo, 0.035 * size.y);
    cairo_stroke(cairo);
}

void draw_tone_mark(cairo_t* cairo, dice::Tone tone, glm::dvec2 centre, double radius) {
    cairo_save(cairo);
    cairo_translate(cairo, centre.x, centre.y);
    cairo_scale(cairo, radius, radius);
    set_colour(cairo, verdict_ink);
    cairo_set_line_width(cairo, tone == dice::Tone::mixed ? 0.2 : 0.3);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_new_path(cairo);
    const auto add_lines = [&](std::initializer_list<glm::dvec2> points) {
        cairo_new_sub_path(cairo);
        for (const glm::dvec2 point : points)
            cairo_line_to(cairo, point.x, point.y);
    };
    switch (tone) {
    case dice::Tone::critical:
        for (int point = 0; point < 10; ++point) {
            const double reach = point % 2 == 0 ? 0.76 : 0.33;
            const double angle = point * std::numbers::pi / 5;
            cairo_line_to(cairo, reach * std::sin(angle), 0.04 - reach * std::cos(angle));
        }
        cairo_fill(cairo);
        break;
    case dice::Tone::success: add_lines({{-0.48, 0.04}, {-0.14, 0.38}, {0.48, -0.34}}); break;
    case dice::Tone::mixed:
        for (const double y : {-0.22, 0.22}) {
            cairo_move_to(cairo, -0.48, y + 0.06);
            cairo_curve_to(cairo, -0.12, y - 0.4, 0.12, y + 0.4, 0.48, y - 0.06);
        }
        break;
    case dice::Tone::failure:
        add_lines({{-0.38, -0.38}, {0.38, 0.38}});
        add_lines({{-0.38, 0.38}, {0.38, -0.38}});
        break;
    case dice::Tone::fumble:
        add_lines({{0, -0.5}, {0, 0.08}});
        add_lines({{0, 0.52}, {0, 0.53}});
        break;
    }
    cairo_stroke(cairo);
    cairo_restore(cairo);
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
