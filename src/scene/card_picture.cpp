// Lays a card out with Pango: the total, and beside it up to three lines.
#include "scene/card.hpp"
#include "scene/colour.hpp"

#include <pango/pangocairo.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <memory>
#include <numbers>

namespace diecast::scene {
namespace {

template <typename T, typename Argument = T>
using Owned = std::unique_ptr<T, void (*)(Argument*)>;

class Line {
public:
    Line(cairo_t* cairo, const std::string& text, PangoWeight weight, Colour colour)
        : layout_(pango_cairo_create_layout(cairo), g_object_unref), weight_(weight), colour_(colour) {
        const Owned<char, void> valid(g_utf8_make_valid(text.c_str(), std::ssize(text)), g_free);
        pango_layout_set_text(layout_.get(), valid.get(), -1);
        pango_layout_set_single_paragraph_mode(layout_.get(), TRUE);
    }

    void set_size(double pixels) {
        const Owned<PangoFontDescription> font(pango_font_description_from_string("Inter, sans-serif"),
                                               pango_font_description_free);
        pango_font_description_set_weight(font.get(), weight_);
        pango_font_description_set_absolute_size(font.get(), std::max(1.0, pixels) * PANGO_SCALE);
        pango_layout_set_font_description(layout_.get(), font.get());
    }

    void cut_to(double room) {
        if (width() <= room)
            return;
        pango_layout_set_width(layout_.get(), pango_units_from_double(std::max(1.0, room)));
        pango_layout_set_ellipsize(layout_.get(), PANGO_ELLIPSIZE_END);
    }

    double width() const { return extents().width; }
    double height() const { return extents().height; }

    void draw(cairo_t* cairo, double x, double y) const {
        cairo_set_source_rgb(cairo, colour_.r, colour_.g, colour_.b);
        cairo_move_to(cairo, std::round(x), std::round(y));
        pango_cairo_show_layout(cairo, layout_.get());
    }

private:
    PangoRectangle extents() const {
        PangoRectangle logical{};
        pango_layout_get_pixel_extents(layout_.get(), nullptr, &logical);
        return logical;
    }

    Owned<PangoLayout, void> layout_;
    PangoWeight weight_;
    Colour colour_;
};

Colour colour_of(dice::Critical critical, Colour otherwise) {
    if (critical == dice::Critical::none)
        return otherwise;
    return critical == dice::Critical::success ? rgb(0x6ff09a) : rgb(0xff7a70);
}

std::vector<Line> side_lines(cairo_t* cairo, const Card& card, double height, double room) {
    std::vector<Line> lines;
    const auto add = [&](const std::string& text, double size, PangoWeight weight, Colour colour) {
        if (text.empty())
            return;
        Line& line = lines.emplace_back(cairo, text, weight, colour);
        line.set_size(size * height);
        line.set_size(size * height * std::clamp(room / line.width(), 0.8, 1.0));
        line.cut_to(room);
    };
    add(card.heading, 0.195, PANGO_WEIGHT_SEMIBOLD, rgb(0xf1e9dc));
    add(card.detail, 0.155, PANGO_WEIGHT_NORMAL, rgb(0xb9ae9f));
    add(card.remark, 0.14, PANGO_WEIGHT_MEDIUM, colour_of(card.critical, rgb(0xe2bb6b)));
    return lines;
}

void paint(cairo_t* cairo, const Card& card, double width, double height) {
    Line total(cairo, card.total, PANGO_WEIGHT_BOLD, colour_of(card.critical, rgb(0xfff8ec)));
    total.set_size(0.74 * height);
    total.set_size(0.74 * height * std::clamp(0.5 * width / std::max(1.0, total.width()), 0.25, 1.0));
    total.cut_to(0.6 * width);
    const double indent = card.total.empty() ? 0 : total.width() + 0.2 * height;

    const std::vector<Line> lines = side_lines(cairo, card, height, 0.94 * width - indent);
    double lines_width = 0;
    double lines_height = 0;
    for (const Line& line : lines) {
        lines_width = std::max(lines_width, line.width());
        lines_height += line.height();
    }
    const double left = (width - indent - lines_width) / 2;
    total.draw(cairo, left, (height - total.height()) / 2);
    double y = (height - lines_height) / 2;
    for (const Line& line : lines) {
        line.draw(cairo, left + indent, y);
        y += line.height();
    }
}

/// Cairo keeps each pixel as one native word, with alpha in its top byte.
void reorder_to_rgba(Image& image) {
    for (std::size_t i = 0; i < image.bytes.size(); i += 4) {
        std::uint32_t argb = 0;
        std::memcpy(&argb, &image.bytes[i], 4);
        image.bytes[i] = static_cast<std::uint8_t>(argb >> 16U);
        image.bytes[i + 1] = static_cast<std::uint8_t>(argb >> 8U);
        image.bytes[i + 2] = static_cast<std::uint8_t>(argb);
        image.bytes[i + 3] = static_cast<std::uint8_t>(argb >> 24U);
    }
}

} // namespace

Image draw_card(const Card& card, int width, int height, int quarter_turns) {
    Image image = Image::blank(width, height);
    {
        const Owned<cairo_surface_t> surface(cairo_image_surface_create_for_data(image.bytes.data(),
                                                                                 CAIRO_FORMAT_ARGB32, width,
                                                                                 height, 4 * width),
                                             cairo_surface_destroy);
        const Owned<cairo_t> cairo(cairo_create(surface.get()), cairo_destroy);
        // Coloured fringes would be wrong on a transparent ground, and in a picture seen on another screen.
        const Owned<cairo_font_options_t> options(cairo_font_options_create(), cairo_font_options_destroy);
        cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
        cairo_set_font_options(cairo.get(), options.get());
        const bool upright = quarter_turns % 2 == 0;
        const double length = upright ? width : height;
        const double band = upright ? height : width;
        cairo_translate(cairo.get(), width / 2.0, height / 2.0);
        cairo_rotate(cairo.get(), -quarter_turns * std::numbers::pi / 2);
        cairo_translate(cairo.get(), -length / 2, -band / 2);
        paint(cairo.get(), card, length, band);
    }
    reorder_to_rgba(image);
    return image;
}

} // namespace diecast::scene
