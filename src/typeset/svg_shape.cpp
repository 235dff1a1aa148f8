#include "typeset/svg_shape.hpp"

#include "typeset/svg_ink.hpp"
#include "typeset/svg_values.hpp"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace diecast::typeset::svg {
namespace {

/// The transform makes no length longer by more than this factor.
double stretch_of(const glm::dmat3& m) {
    return std::hypot(glm::length(m[0]), glm::length(m[1]));
}

/// Gives how many dashes and gaps there can be.
double set_dashes(Canvas& canvas, const Measures& measures, const Scope& scope) {
    const std::vector<double> dashes =
        lengths_in(canvas.inherited(scope, "stroke-dasharray"), diagonal_of(canvas.view()));
    const double period = std::reduce(dashes.begin(), dashes.end());
    if (period <= 0 || std::ranges::min(dashes) < 0) {
        cairo_set_dash(canvas.cairo(), nullptr, 0, 0);
        return 0;
    }
    if (!scope.element->get("pathLength").empty())
        refuse("dashes that are measured by a pathLength", "convert its strokes to paths");
    cairo_set_dash(canvas.cairo(), dashes.data(), static_cast<int>(dashes.size()),
                   length_of(canvas.inherited(scope, "stroke-dashoffset", "0"), diagonal_of(canvas.view())));
    // Cairo measures a curve after rounding it on the page, which can lengthen one that is squashed.
    const double rounding = stretch_of(glm::inverse(scope.to_page));
    return ((measures.length + measures.curves * rounding) / period + measures.curves) *
           static_cast<double>(dashes.size());
}

void stroke(Canvas& canvas, const Outline& outline, const Measures& measures, const Scope& scope) {
    if (scope.is_clip || !set_ink(canvas, "stroke", "none", scope, measures.box))
        return;
    const double width = length_of(canvas.inherited(scope, "stroke-width", "1"), diagonal_of(canvas.view()));
    if (width <= 0)
        return;
    if (is_set(scope.element->get("vector-effect")))
        refuse("a stroke that does not scale", "convert its strokes to paths");
    const double breadth = width * stretch_of(scope.to_page);
    check_reach(breadth);
    // A wide pen has more edges at each turn.
    canvas.count_coat((measures.curves + set_dashes(canvas, measures, scope)) * (3 + std::sqrt(breadth) / 2));

    const std::string_view cap = canvas.inherited(scope, "stroke-linecap");
    const std::string_view join = canvas.inherited(scope, "stroke-linejoin");
    cairo_set_line_width(canvas.cairo(), width);
    cairo_set_line_cap(canvas.cairo(),
                       chosen(cap, {{"round", CAIRO_LINE_CAP_ROUND}, {"square", CAIRO_LINE_CAP_SQUARE}},
                              CAIRO_LINE_CAP_BUTT));
    cairo_set_line_join(canvas.cairo(),
                        chosen(join, {{"round", CAIRO_LINE_JOIN_ROUND}, {"bevel", CAIRO_LINE_JOIN_BEVEL}},
                               CAIRO_LINE_JOIN_MITER));
    const double miter_limit = length_of(canvas.inherited(scope, "stroke-miterlimit", "4"), 0);
    cairo_set_miter_limit(canvas.cairo(), std::max(1.0, std::min(miter_limit, furthest / breadth)));
    // Cairo gives a dot only round caps.
    canvas.trace(outline, scope.to_page, cap == "square" ? width / 50 : 0);
    const cairo_matrix_t pen = canvas.cairo_matrix(scope.to_page);
    cairo_set_matrix(canvas.cairo(), &pen);
    cairo_stroke(canvas.cairo());
    cairo_identity_matrix(canvas.cairo());
}

} // namespace

Box paint_shape(Canvas& canvas, const Scope& scope) {
    const Outline outline = outline_of(*scope.element, canvas.view());
    const Measures measures = measures_of(outline);
    canvas.count(edge_work * measures.curves);
    if (outline.empty() || canvas.inherited(scope, "visibility", "visible") != "visible")
        return measures.box;
    for (const char* marker : {"marker", "marker-start", "marker-mid", "marker-end"}) {
        if (is_set(canvas.inherited(scope, marker)))
            refuse("markers, such as arrowheads", "convert its strokes to paths");
    }
    const std::string_view order = canvas.inherited(scope, "paint-order");
    const bool is_stroke_first = order.find("stroke") < order.find("fill");
    if (is_stroke_first)
        stroke(canvas, outline, measures, scope);
    if (set_ink(canvas, "fill", "black", scope, measures.box)) {
        canvas.count_coat(measures.curves);
        const bool is_even_odd =
            canvas.inherited(scope, scope.is_clip ? "clip-rule" : "fill-rule") == "evenodd";
        cairo_set_fill_rule(canvas.cairo(), is_even_odd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
        canvas.trace(outline, scope.to_page);
        cairo_fill(canvas.cairo());
    }
    if (!is_stroke_first)
        stroke(canvas, outline, measures, scope);
    return measures.box;
}

} // namespace diecast::typeset::svg
