#include "print/strip.hpp"

#include <numbers>

namespace diecast::print {
namespace {

void trace(cairo_t* cairo, const Patch& patch) {
    const auto& [x, y, width, height, ink, radius] = patch;
    if (radius <= 0) {
        cairo_rectangle(cairo, x, y, width, height);
        return;
    }
    constexpr double quarter = std::numbers::pi / 2;
    cairo_new_sub_path(cairo);
    cairo_arc(cairo, x + width - radius, y + radius, radius, -quarter, 0);
    cairo_arc(cairo, x + width - radius, y + height - radius, radius, 0, quarter);
    cairo_arc(cairo, x + radius, y + height - radius, radius, quarter, 2 * quarter);
    cairo_arc(cairo, x + radius, y + radius, radius, 2 * quarter, 3 * quarter);
}

} // namespace

void Strip::draw(cairo_t* cairo, double left, double top) const {
    cairo_save(cairo);
    cairo_translate(cairo, left, top);
    for (const Patch& patch : patches) {
        use(cairo, patch.ink);
        trace(cairo, patch);
        cairo_fill(cairo);
    }
    for (const Words& each : words) {
        use(cairo, each.ink);
        cairo_move_to(cairo, each.x, each.baseline);
        pango_cairo_show_layout_line(cairo, each.line.line);
        cairo_new_path(cairo);
    }
    cairo_restore(cairo);
}

Strip heading(const Fonts& fonts, std::string_view title, std::string_view aside, double width) {
    constexpr double baseline = 10.5;
    const Line remark = fonts.line(aside, {.size = 7.5}, width / 2);
    const Line name = fonts.line(title, {.size = 11, .weight = PANGO_WEIGHT_BOLD}, width - remark.width - 6);
    return {
        .gap = 11,
        .height = 16,
        .keeps_next = true,
        .patches = {{0, 14.2, width, 0.8, Ink::accent}},
        .words = {{name, 0, baseline, Ink::accent}, {remark, width - remark.width, baseline, Ink::quiet}}};
}

} // namespace diecast::print
