#include "typeset/svg_ink.hpp"

#include "typeset/svg_values.hpp"

#include <glm/glm.hpp>

#include <algorithm>
#include <utility>

namespace diecast::typeset::svg {
namespace {

glm::dvec4 colour_in(Canvas& canvas, const Scope& scope, std::string_view text) {
    return colour_of(
        text == "currentColor" || text == "currentcolor" ? canvas.inherited(scope, "color", "black") : text);
}

/// A gradient, with all that it takes from those that it links to.
Element merged(Canvas& canvas, const Element& first) {
    Element whole = first;
    for (const Element* link = &first;; link = &canvas.document().target(link->get("href"))) {
        canvas.count_reading(*link);
        whole.properties.insert(link->properties.begin(), link->properties.end());
        if (whole.children.empty())
            whole.children = link->children;
        if (link->get("href").empty())
            return whole;
    }
}

bool set_gradient(Canvas& canvas, const Element& ramp, double opacity, const Scope& scope, const Box& box) {
    const bool is_linear = ramp.name == "linearGradient";
    if (!is_linear && ramp.name != "radialGradient")
        refuse("a pattern");
    canvas.count(gradient_work + coat_work * static_cast<double>(ramp.children.size()));
    const bool is_relative = ramp.get("gradientUnits") != "userSpaceOnUse";
    const glm::dmat3 to_page = scope.to_page * (is_relative ? box.units() : glm::dmat3{1}) *
                               transform_of(ramp.get("gradientTransform"));
    cairo_matrix_t from_pixels = canvas.cairo_matrix(to_page);
    if (is_flat(to_page) || cairo_matrix_invert(&from_pixels) != CAIRO_STATUS_SUCCESS)
        return false;

    const glm::dvec2 whole = is_relative ? glm::dvec2{1} : canvas.view();
    const std::string_view cx = ramp.get("cx", "50%");
    const std::string_view cy = ramp.get("cy", "50%");
    const glm::dvec2 from = is_linear ? point_of(ramp.get("x1", "0"), ramp.get("y1", "0"), whole)
                                      : point_of(ramp.get("fx", cx), ramp.get("fy", cy), whole);
    const glm::dvec2 to =
        is_linear ? point_of(ramp.get("x2", "100%"), ramp.get("y2", "0"), whole) : point_of(cx, cy, whole);
    const double inner = length_of(ramp.get("fr", "0"), diagonal_of(whole));
    const double outer = length_of(ramp.get("r", "50%"), diagonal_of(whole));
    const Owned<cairo_pattern_t> pattern(
        is_linear ? cairo_pattern_create_linear(from.x, from.y, to.x, to.y)
                  : cairo_pattern_create_radial(from.x, from.y, inner, to.x, to.y, outer),
        cairo_pattern_destroy);
    const std::string_view spread = ramp.get("spreadMethod");
    cairo_pattern_set_extend(
        pattern.get(), chosen(spread, {{"repeat", CAIRO_EXTEND_REPEAT}, {"reflect", CAIRO_EXTEND_REFLECT}},
                              CAIRO_EXTEND_PAD));
    cairo_pattern_set_matrix(pattern.get(), &from_pixels);

    double offset = 0;
    glm::dvec4 colour{};
    const auto add_stop = [&](double at) {
        cairo_pattern_add_color_stop_rgba(pattern.get(), at, colour.r, colour.g, colour.b, colour.a);
    };
    // Without stops at 0 and 1, Cairo would blend each repeat's last colour into the next one's first.
    bool is_first = true;
    for (const Element* stop : ramp.children) {
        canvas.count_reading(*stop);
        if (stop->name != "stop")
            continue;
        offset = std::clamp(length_of(stop->get("offset", "0"), 1), offset, 1.0);
        colour = colour_in(canvas, {.element = stop}, stop->get("stop-color", "black"));
        colour.a *= opacity * opacity_of(stop->get("stop-opacity", "1"));
        if (std::exchange(is_first, false))
            add_stop(0);
        add_stop(offset);
    }
    add_stop(1);
    // A gradient of no length has its last colour all over.
    if (is_linear ? from == to : outer <= 0)
        cairo_set_source_rgba(canvas.cairo(), colour.r, colour.g, colour.b, colour.a);
    else
        cairo_set_source(canvas.cairo(), pattern.get());
    return true;
}

} // namespace

bool set_ink(Canvas& canvas, const std::string& coat, std::string_view usual, const Scope& scope,
             const Box& box) {
    const std::string_view ink = scope.is_clip ? "black" : canvas.inherited(scope, coat, usual);
    if (ink == "none")
        return false;
    const double opacity = scope.is_clip ? 1 : opacity_of(canvas.inherited(scope, coat + "-opacity", "1"));
    if (ink.starts_with("url("))
        return set_gradient(canvas, merged(canvas, canvas.document().target(ink)), opacity, scope, box);
    const glm::dvec4 colour = colour_in(canvas, scope, ink);
    cairo_set_source_rgba(canvas.cairo(), colour.r, colour.g, colour.b, colour.a * opacity);
    return true;
}

} // namespace diecast::typeset::svg
