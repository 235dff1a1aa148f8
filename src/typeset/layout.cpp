#include "typeset/layout.hpp"

#include "platform/fonts.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <mutex>
#include <numbers>

namespace diecast::typeset {
namespace {

PangoContext* new_context(Medium medium) {
    static std::once_flag prepared;
    std::call_once(prepared, platform::prepare_fonts);
    if (medium != Medium::paper)
        return pango_font_map_create_context(pango_cairo_font_map_get_default());
    // A sheet is set on a passing thread, so its fonts are freed with it.
    const Owned<PangoFontMap, void> map(pango_cairo_font_map_new(), g_object_unref);
    return pango_font_map_create_context(map.get());
}

/// Cairo keeps each pixel as one native word, with alpha in its top byte.
void reorder_to_rgba(scene::Image& image) {
    for (std::size_t i = 0; i < image.bytes.size(); i += 4) {
        std::uint32_t argb = 0;
        std::memcpy(&argb, &image.bytes[i], 4);
        image.bytes[i] = static_cast<std::uint8_t>(argb >> 16U);
        image.bytes[i + 1] = static_cast<std::uint8_t>(argb >> 8U);
        image.bytes[i + 2] = static_cast<std::uint8_t>(argb);
        image.bytes[i + 3] = static_cast<std::uint8_t>(argb >> 24U);
    }
}

void reorder_to_argb(scene::Image& image) {
    for (std::size_t i = 0; i < image.bytes.size(); i += 4) {
        const auto channel = [&](std::size_t place) { return std::uint32_t{image.bytes[i + place]}; };
        const std::uint32_t argb = channel(3) << 24U | channel(0) << 16U | channel(1) << 8U | channel(2);
        std::memcpy(&image.bytes[i], &argb, 4);
    }
}

Owned<cairo_surface_t> surface_on(scene::Image& image) {
    return {cairo_image_surface_create_for_data(image.bytes.data(), CAIRO_FORMAT_ARGB32, image.width,
                                                image.height, 4 * image.width),
            cairo_surface_destroy};
}

} // namespace

Context::Context(Medium medium, scene::Typeface typeface)
    : context_(new_context(medium), g_object_unref), medium_(medium) {
    const Owned<PangoFontDescription> font(
        pango_font_description_copy(pango_context_get_font_description(get())), pango_font_description_free);
    pango_font_description_set_family(
        font.get(), (std::string(scene::font_of(typeface).family) + ",Inter,sans-serif").c_str());
    pango_context_set_font_description(get(), font.get());

    const Owned<cairo_font_options_t> options(cairo_font_options_create(), cairo_font_options_destroy);
    // Coloured fringes would be wrong on a transparent background, and in a picture seen on another screen.
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    if (medium != Medium::label) {
        cairo_font_options_set_hint_style(options.get(), medium == Medium::paper ? CAIRO_HINT_STYLE_NONE
                                                                                 : CAIRO_HINT_STYLE_SLIGHT);
        pango_context_set_round_glyph_positions(get(), FALSE);
    }
    cairo_font_options_set_hint_metrics(options.get(), medium == Medium::label ? CAIRO_HINT_METRICS_ON
                                                                               : CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(get(), options.get());
}

bool Line::ellipsized() const {
    return pango_layout_is_ellipsized(layout.get()) != FALSE;
}

void Line::draw(cairo_t* cairo, double x, double baseline) const {
    cairo_move_to(cairo, x, baseline);
    pango_cairo_show_layout_line(cairo, line);
    cairo_new_path(cairo);
}

Layout::Layout(const Context& context, std::string_view text, Font font)
    : layout_(pango_layout_new(context.get()), g_object_unref) {
    set_font(font);
    pango_layout_set_text(get(), valid_utf8(text).c_str(), -1);
    const Owned<PangoAttrList> attributes(pango_attr_list_new(), pango_attr_list_unref);
    // A hyphen at a line's end would read as part of an address, or as a formula's minus.
    pango_attr_list_insert(attributes.get(), pango_attr_insert_hyphens_new(FALSE));
    if (context.medium() == Medium::paper)
        pango_attr_list_insert(attributes.get(), pango_attr_font_features_new("calt=0"));
    pango_layout_set_attributes(get(), attributes.get());
}

// NOLINTBEGIN(readability-make-member-function-const): these change the layout that the handle stands for.
void Layout::set_font(Font font) {
    const Owned<PangoFontDescription> description(pango_font_description_new(), pango_font_description_free);
    pango_font_description_set_weight(description.get(), static_cast<PangoWeight>(font.weight));
    pango_font_description_set_absolute_size(description.get(), std::max(1.0, font.size) * PANGO_SCALE);
    pango_layout_set_font_description(get(), description.get());
}

void Layout::set_colour(std::size_t start, std::size_t length, scene::Colour colour) {
    PangoAttrList* before = pango_layout_get_attributes(get());
    const Owned<PangoAttrList> attributes(before ? pango_attr_list_copy(before) : pango_attr_list_new(),
                                          pango_attr_list_unref);
    const glm::vec<3, guint16> channels(colour * 65535.f);
    PangoAttribute* attribute = pango_attr_foreground_new(channels.r, channels.g, channels.b);
    attribute->start_index = static_cast<guint>(start);
    attribute->end_index = static_cast<guint>(start + length);
    pango_attr_list_insert(attributes.get(), attribute);
    pango_layout_set_attributes(get(), attributes.get());
}

void Layout::wrap(double width) {
    pango_layout_set_width(get(), pango_units_from_double(std::max(1.0, width)));
    pango_layout_set_wrap(get(), PANGO_WRAP_WORD_CHAR);
}

void Layout::ellipsize(double width, int lines) {
    wrap(width);
    pango_layout_set_height(get(), -lines);
    pango_layout_set_ellipsize(get(), PANGO_ELLIPSIZE_END);
}

void Layout::make_single_paragraph() {
    pango_layout_set_single_paragraph_mode(get(), TRUE);
}
// NOLINTEND(readability-make-member-function-const)

int Layout::line_count() const {
    return pango_layout_get_line_count(get());
}

Line Layout::line(int index) const {
    PangoLayoutLine* found = pango_layout_get_line_readonly(get(), index);
    PangoRectangle box{};
    pango_layout_line_get_extents(found, nullptr, &box);
    return {layout_, found, pango_units_to_double(box.width), pango_units_to_double(-box.y),
            pango_units_to_double(box.y + box.height)};
}

void Layout::draw(cairo_t* cairo, double x, double y) const {
    cairo_move_to(cairo, std::round(x) - extents().x, std::round(y));
    pango_cairo_show_layout(cairo, get());
}

PangoRectangle Layout::extents() const {
    PangoRectangle logical{};
    pango_layout_get_pixel_extents(get(), nullptr, &logical);
    return logical;
}

std::string valid_utf8(std::string_view bytes) {
    if (bytes.empty())
        return {};
    return Owned<char, void>(g_utf8_make_valid(std::to_address(bytes.begin()), std::ssize(bytes)), g_free)
        .get();
}

void set_colour(cairo_t* cairo, scene::Colour colour) {
    cairo_set_source_rgb(cairo, colour.r, colour.g, colour.b);
}

void add_rounded_rectangle(cairo_t* cairo, double x, double y, double width, double height, double radius) {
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
    cairo_close_path(cairo);
}

void draw_image(cairo_t* cairo, scene::Image image, double x, double y) {
    if (image.bytes.empty())
        return;
    reorder_to_argb(image);
    cairo_save(cairo);
    cairo_set_source_surface(cairo, surface_on(image).get(), std::round(x), std::round(y));
    cairo_paint(cairo);
    cairo_restore(cairo);
}

scene::Image painted(int width, int height, const std::function<void(cairo_t*)>& paint) {
    scene::Image image = scene::Image::blank(width, height);
    {
        const Owned<cairo_surface_t> surface = surface_on(image);
        const Owned<cairo_t> cairo(cairo_create(surface.get()), cairo_destroy);
        paint(cairo.get());
    }
    reorder_to_rgba(image);
    return image;
}

} // namespace diecast::typeset
