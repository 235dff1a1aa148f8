#include "typeset/svg.hpp"

#include "typeset/layout.hpp"
#include "typeset/svg_outline.hpp"
#include "typeset/svg_values.hpp"

#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <numeric>
#include <span>
#include <utility>

namespace diecast::typeset {
namespace svg {
namespace {

/// Shapes are placed on a page whose longer side is this long, so that no check depends on the size drawn.
constexpr double page_side = 1024;
/// Cairo holds a coordinate's whole part in 24 bits.
constexpr double furthest = 500 * page_side;

/// Work is counted as it is done, since `use` can multiply it. The unit is a nanosecond or two, at worst, for
/// a picture on a face.
constexpr double most_work = 2e9;
constexpr double byte_work = 300;
constexpr double element_work = 20'000;
constexpr double edge_work = 20'000;
constexpr double crossing_work = 4;
constexpr double coat_work = 500'000;
constexpr double gradient_work = 8'000'000;

/// These are drawn only through a reference, or never.
constexpr std::array unseen_elements{
    "clipPath", "defs",    "desc",           "filter", "font",  "linearGradient", "marker", "mask",
    "metadata", "pattern", "radialGradient", "script", "style", "symbol",         "title",  "view"};

bool is_set(std::string_view value) {
    return !value.empty() && value != "none" && value != "normal";
}

double opacity_of(std::string_view text) {
    return std::clamp(length_of(text, 1), 0.0, 1.0);
}

/// The transform makes no length longer by more than this factor.
double stretch_of(const glm::dmat3& m) {
    return std::hypot(glm::length(m[0]), glm::length(m[1]));
}

/// A transform that flattens what it draws hides it, and Cairo could not invert it.
bool is_flat(const glm::dmat3& m) {
    return std::abs(glm::determinant(m)) < 1e-18;
}

/// An element in the place where it is drawn.
struct Scope {
    const Element* element = nullptr;
    const Scope* outer = nullptr; ///< Without one, it inherits from its parents in the file.
    glm::dmat3 to_page{1};
    int depth = 0;
    bool is_clip = false; ///< Only the outlines of shapes count.
};

struct Page {
    glm::dvec2 size;
    glm::dvec2 view; ///< The size of the viewBox, to which percentages refer.
    glm::dmat3 from_view;
};

Page page_of(const Element& root) {
    const auto side_of = [&](std::string_view name) {
        const std::string_view text = root.get(name, "auto");
        return text == "auto" || text.ends_with("em") || text.ends_with("ex") ? 0 : length_of(text, 0);
    };
    glm::dvec2 size{side_of("width"), side_of("height")};
    std::vector<double> box = numbers_in(root.get("viewBox"));
    if (box.size() != 4)
        box = {0, 0, size.x, size.y};
    const glm::dvec2 view{box[2], box[3]};
    if (std::min(size.x, size.y) <= 0)
        size = view;
    if (std::min({view.x, view.y, size.x, size.y}) < 1e-3)
        refuse("no size", "give it a viewBox");
    size = glm::max(size / std::max(size.x, size.y) * page_side, 1.0);

    const auto fit_has = [fit = root.get("preserveAspectRatio")](const char* word) {
        return fit.find(word) != std::string_view::npos;
    };
    const auto share = [&](const char* min, const char* max) {
        if (fit_has(min))
            return 0.0;
        return fit_has(max) ? 1 : 0.5;
    };
    glm::dvec2 scale = size / view;
    if (!fit_has("none"))
        scale = glm::dvec2{fit_has("slice") ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y)};
    const glm::dvec2 corner =
        (size - scale * view) * glm::dvec2{share("xMin", "xMax"), share("YMin", "YMax")} -
        scale * glm::dvec2{box[0], box[1]};
    return {size, view, matrix(scale.x, 0, 0, scale.y, corner.x, corner.y)};
}

template <typename Choice>
Choice chosen(std::string_view word, std::initializer_list<std::pair<std::string_view, Choice>> choices,
              Choice otherwise) {
    for (const auto& [name, choice] : choices) {
        if (name == word)
            return choice;
    }
    return otherwise;
}

class Painter {
public:
    Painter(const Document& document, const Page& page, glm::dvec2 pixels, cairo_t* cairo)
        : document_(document),
          view_(page.view),
          cairo_(cairo),
          to_pixels_(matrix(pixels.x / page.size.x, 0, 0, pixels.y / page.size.y, 0, 0)) {}

    /// Gives the box of what it drew, in the coordinates of `outer`.
    Box paint(const Element& element, const Scope& outer) {
        count_reading(element);
        if (element.get("display") == "none" && element.name != "clipPath")
            return {};
        if (outer.depth > most_depth)
            refuse("too much detail", "simplify it");
        for (const auto& [property, what] : {std::pair{"filter", "a filter, such as a blur or a shadow"},
                                             {"mix-blend-mode", "a blend mode"},
                                             {"transform-origin", "a transform-origin"}}) {
            if (is_set(element.get(property)))
                refuse(what, "take that out");
        }
        glm::dmat3 transform = transform_of(element.get("transform"));
        if (element.name == "use") {
            const glm::dvec2 shift = point_of(element.get("x", "0"), element.get("y", "0"), view_);
            transform *= matrix(1, 0, 0, 1, shift.x, shift.y);
        }
        const Scope scope{&element, outer.element ? &outer : nullptr, outer.to_page * transform,
                          outer.depth + 1, outer.is_clip};
        if (is_flat(scope.to_page))
            return {};

        const double opacity = scope.is_clip ? 1 : opacity_of(element.get("opacity", "1"));
        const std::string_view clip = element.get("clip-path");
        const std::string_view mask = scope.is_clip ? "" : element.get("mask");
        const bool is_group = opacity < 1 || is_set(clip) || is_set(mask);
        if (is_group)
            push_group();
        const Box content = paint_content(scope);
        if (is_set(clip))
            apply_clip(document_.target(clip), scope, content);
        if (is_set(mask))
            apply_mask(document_.target(mask), scope, content);
        if (is_group) {
            cairo_pop_group_to_source(cairo_);
            cairo_paint_with_alpha(cairo_, opacity);
        }
        Box box;
        box.add(content, transform);
        return box;
    }

private:
    /// A count that is not a number is refused too.
    void count(double work) {
        work_ += work;
        if (std::isnan(work_) || work_ > most_work)
            refuse("too much detail", "simplify it");
    }

    void count_reading(const Element& element) {
        count(element_work);
        for (const auto& [name, value] : element.properties)
            count(byte_work * static_cast<double>(name.size() + value.size()));
    }

    /// Any edge may cross any other.
    void count_coat(double edges) { count(coat_work + edges * (edge_work + edges * crossing_work)); }

    std::string_view inherited(const Scope& scope, std::string_view name, std::string_view otherwise = {}) {
        const Scope* place = &scope;
        for (const Element* element = scope.element; element;) {
            if (const std::string_view value = element->get(name); !value.empty()) {
                count(byte_work * static_cast<double>(value.size()));
                return value;
            }
            place = place ? place->outer : nullptr;
            element = place ? place->element : element->parent;
        }
        return otherwise;
    }

    glm::dvec4 colour_in(const Scope& scope, std::string_view text) {
        return colour_of(text == "currentColor" || text == "currentcolor" ? inherited(scope, "color", "black")
                                                                          : text);
    }

    void push_group() {
        count(2 * coat_work);
        cairo_push_group(cairo_);
    }

    /// Ends a group, and leaves of what lies beneath only as much as the group covers.
    void pop_group_as_mask() {
        cairo_pop_group_to_source(cairo_);
        cairo_set_operator(cairo_, CAIRO_OPERATOR_DEST_IN);
        cairo_paint(cairo_);
        cairo_set_operator(cairo_, CAIRO_OPERATOR_OVER);
    }

    /// Cairo's own clip cannot be a union of shapes, and would slow every shape inside it.
    void apply_clip(const Element& clip, const Scope& scope, const Box& box) {
        if (clip.name != "clipPath")
            refuse("a clip-path that names no clipPath");
        const bool is_relative = clip.get("clipPathUnits") == "objectBoundingBox";
        if (is_relative && (is_set(clip.get("transform")) || is_set(clip.get("clip-path"))))
            refuse("a clip that is relative to its shape, and is itself moved or clipped");
        push_group();
        paint(clip, {.to_page = is_relative ? scope.to_page * box.units() : scope.to_page,
                     .depth = scope.depth,
                     .is_clip = true});
        pop_group_as_mask();
    }

    void apply_mask(const Element& mask, const Scope& scope, const Box& box) {
        if (mask.name != "mask")
            refuse("a mask that names no mask element");
        count_reading(mask);
        const glm::dmat3 on_box = scope.to_page * box.units();
        push_group();
        paint_children(
            {.element = &mask,
             .to_page = mask.get("maskContentUnits") == "objectBoundingBox" ? on_box : scope.to_page,
             .depth = scope.depth});
        if (mask.get("mask-type") != "alpha")
            turn_luminance_into_alpha(cairo_get_group_target(cairo_));
        pop_group_as_mask();

        const bool is_relative = mask.get("maskUnits") != "userSpaceOnUse";
        const glm::dvec2 whole = is_relative ? glm::dvec2{1} : view_;
        push_group();
        trace(rectangle(point_of(mask.get("x", "-10%"), mask.get("y", "-10%"), whole),
                        point_of(mask.get("width", "120%"), mask.get("height", "120%"), whole)),
              is_relative ? on_box : scope.to_page);
        cairo_set_source_rgb(cairo_, 0, 0, 0);
        cairo_fill(cairo_);
        pop_group_as_mask();
    }

    static void turn_luminance_into_alpha(cairo_surface_t* surface) {
        cairo_surface_flush(surface);
        const int size =
            cairo_image_surface_get_stride(surface) / 4 * cairo_image_surface_get_height(surface);
        for (std::uint32_t& pixel :
             std::span{reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface)),
                       static_cast<std::size_t>(size)})
            pixel = (54 * (pixel >> 16U & 255U) + 183 * (pixel >> 8U & 255U) + 19 * (pixel & 255U)) / 256
                    << 24U;
        cairo_surface_mark_dirty(surface);
    }

    Box paint_children(const Scope& scope) {
        Box box;
        for (const Element* child : scope.element->children) {
            count(element_work + byte_work * static_cast<double>(child->name.size()));
            if (child->name.find(':') != std::string::npos ||
                child->properties.contains("requiredExtensions") ||
                std::ranges::count(unseen_elements, child->name) > 0)
                continue;
            box.add(paint(*child, scope), glm::dmat3{1});
            if (scope.element->name == "switch")
                break;
        }
        return box;
    }

    Box paint_content(const Scope& scope) {
        const Element& element = *scope.element;
        const std::string& name = element.name;
        if (name == "use")
            return paint(document_.target(element.get("href")), scope);
        if (element.parent == nullptr || name == "g" || name == "a" || name == "switch" ||
            (name == "clipPath" && scope.is_clip) || (name == "symbol" && element.get("viewBox").empty()))
            return paint_children(scope);
        if (name != "text" && name != "flowRoot")
            return paint_shape(scope);
        if (element.has_text)
            refuse("text", "convert it to paths");
        return {};
    }

    Box paint_shape(const Scope& scope) {
        const Outline outline = outline_of(*scope.element, view_);
        const Measures measures = measures_of(outline);
        count(edge_work * measures.curves);
        if (outline.empty() || inherited(scope, "visibility", "visible") != "visible")
            return measures.box;
        for (const char* marker : {"marker", "marker-start", "marker-mid", "marker-end"}) {
            if (is_set(inherited(scope, marker)))
                refuse("markers, such as arrowheads", "convert its strokes to paths");
        }
        const std::string_view order = inherited(scope, "paint-order");
        const bool is_stroke_first = order.find("stroke") < order.find("fill");
        if (is_stroke_first)
            stroke(outline, measures, scope);
        if (set_ink("fill", "black", scope, measures.box)) {
            count_coat(measures.curves);
            const bool is_even_odd = inherited(scope, scope.is_clip ? "clip-rule" : "fill-rule") == "evenodd";
            cairo_set_fill_rule(cairo_, is_even_odd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
            trace(outline, scope.to_page);
            cairo_fill(cairo_);
        }
        if (!is_stroke_first)
            stroke(outline, measures, scope);
        return measures.box;
    }

    /// A value that is not a number is refused too.
    static void check_reach(double reach) {
        if (std::isnan(reach) || reach > furthest)
            refuse("a shape far larger than its page");
    }

    /// Makes the outline Cairo's path. A subpath of no length is made `dot` long.
    void trace(const Outline& outline, const glm::dmat3& to_page, double dot = 0) {
        const auto place = [&](glm::dvec2 point) {
            const glm::dvec2 on_page = mapped(to_page, point);
            check_reach(glm::length(on_page));
            return mapped(to_pixels_, on_page);
        };
        for (const auto& [curves, is_closed] : outline) {
            const glm::dvec2 start = place(curves.front().from);
            cairo_move_to(cairo_, start.x, start.y);
            for (const Curve& curve : curves) {
                const bool is_dot = curves.size() == 1 && curve.from == curve.to;
                const glm::dvec2 first = place(curve.first);
                const glm::dvec2 second = place(curve.second);
                const glm::dvec2 to = place(curve.to + glm::dvec2{is_dot ? dot : 0, 0});
                if (curve.first == curve.from && curve.second == curve.to)
                    cairo_line_to(cairo_, to.x, to.y);
                else
                    cairo_curve_to(cairo_, first.x, first.y, second.x, second.y, to.x, to.y);
            }
            if (is_closed)
                cairo_close_path(cairo_);
        }
    }

    cairo_matrix_t cairo_matrix(const glm::dmat3& to_page) const {
        const glm::dmat3 m = to_pixels_ * to_page;
        return {m[0].x, m[0].y, m[1].x, m[1].y, m[2].x, m[2].y};
    }

    void stroke(const Outline& outline, const Measures& measures, const Scope& scope) {
        if (scope.is_clip || !set_ink("stroke", "none", scope, measures.box))
            return;
        const double width = length_of(inherited(scope, "stroke-width", "1"), diagonal_of(view_));
        if (width <= 0)
            return;
        if (is_set(scope.element->get("vector-effect")))
            refuse("a stroke that does not scale", "convert its strokes to paths");
        const double breadth = width * stretch_of(scope.to_page);
        check_reach(breadth);
        // A wide pen has more edges at each turn.
        count_coat((measures.curves + set_dashes(measures, scope)) * (3 + std::sqrt(breadth) / 2));

        const std::string_view cap = inherited(scope, "stroke-linecap");
        const std::string_view join = inherited(scope, "stroke-linejoin");
        cairo_set_line_width(cairo_, width);
        cairo_set_line_cap(cairo_,
                           chosen(cap, {{"round", CAIRO_LINE_CAP_ROUND}, {"square", CAIRO_LINE_CAP_SQUARE}},
                                  CAIRO_LINE_CAP_BUTT));
        cairo_set_line_join(cairo_,
                            chosen(join, {{"round", CAIRO_LINE_JOIN_ROUND}, {"bevel", CAIRO_LINE_JOIN_BEVEL}},
                                   CAIRO_LINE_JOIN_MITER));
        const double miter_limit = length_of(inherited(scope, "stroke-miterlimit", "4"), 0);
        cairo_set_miter_limit(cairo_, std::max(1.0, std::min(miter_limit, furthest / breadth)));
        // Cairo gives a dot only round caps.
        trace(outline, scope.to_page, cap == "square" ? width / 50 : 0);
        const cairo_matrix_t pen = cairo_matrix(scope.to_page);
        cairo_set_matrix(cairo_, &pen);
        cairo_stroke(cairo_);
        cairo_identity_matrix(cairo_);
    }

    /// Gives how many dashes and gaps there can be.
    double set_dashes(const Measures& measures, const Scope& scope) {
        const std::vector<double> dashes =
            lengths_in(inherited(scope, "stroke-dasharray"), diagonal_of(view_));
        const double period = std::reduce(dashes.begin(), dashes.end());
        if (period <= 0 || std::ranges::min(dashes) < 0) {
            cairo_set_dash(cairo_, nullptr, 0, 0);
            return 0;
        }
        if (!scope.element->get("pathLength").empty())
            refuse("dashes that are measured by a pathLength", "convert its strokes to paths");
        cairo_set_dash(cairo_, dashes.data(), static_cast<int>(dashes.size()),
                       length_of(inherited(scope, "stroke-dashoffset", "0"), diagonal_of(view_)));
        // Cairo measures a curve after rounding it on the page, which can lengthen one that is squashed.
        const double rounding = stretch_of(glm::inverse(scope.to_page));
        return ((measures.length + measures.curves * rounding) / period + measures.curves) *
               static_cast<double>(dashes.size());
    }

    /// `coat` is "fill" or "stroke". Gives false if there is nothing to paint with.
    bool set_ink(const std::string& coat, std::string_view usual, const Scope& scope, const Box& box) {
        const std::string_view ink = scope.is_clip ? "black" : inherited(scope, coat, usual);
        if (ink == "none")
            return false;
        const double opacity = scope.is_clip ? 1 : opacity_of(inherited(scope, coat + "-opacity", "1"));
        if (ink.starts_with("url("))
            return set_gradient(merged(document_.target(ink)), opacity, scope, box);
        const glm::dvec4 colour = colour_in(scope, ink);
        cairo_set_source_rgba(cairo_, colour.r, colour.g, colour.b, colour.a * opacity);
        return true;
    }

    /// With all that it takes from the gradients that it links to.
    Element merged(const Element& first) {
        Element whole = first;
        for (const Element* link = &first;; link = &document_.target(link->get("href"))) {
            count_reading(*link);
            whole.properties.insert(link->properties.begin(), link->properties.end());
            if (whole.children.empty())
                whole.children = link->children;
            if (link->get("href").empty())
                return whole;
        }
    }

    bool set_gradient(const Element& ramp, double opacity, const Scope& scope, const Box& box) {
        const bool is_linear = ramp.name == "linearGradient";
        if (!is_linear && ramp.name != "radialGradient")
            refuse("a pattern");
        count(gradient_work + coat_work * static_cast<double>(ramp.children.size()));
        const bool is_relative = ramp.get("gradientUnits") != "userSpaceOnUse";
        const glm::dmat3 to_page = scope.to_page * (is_relative ? box.units() : glm::dmat3{1}) *
                                   transform_of(ramp.get("gradientTransform"));
        cairo_matrix_t from_pixels = cairo_matrix(to_page);
        if (is_flat(to_page) || cairo_matrix_invert(&from_pixels) != CAIRO_STATUS_SUCCESS)
            return false;

        const glm::dvec2 whole = is_relative ? glm::dvec2{1} : view_;
        const std::string_view cx = ramp.get("cx", "50%");
        const std::string_view cy = ramp.get("cy", "50%");
        const glm::dvec2 from = is_linear ? point_of(ramp.get("x1", "0"), ramp.get("y1", "0"), whole)
                                          : point_of(ramp.get("fx", cx), ramp.get("fy", cy), whole);
        const glm::dvec2 to = is_linear ? point_of(ramp.get("x2", "100%"), ramp.get("y2", "0"), whole)
                                        : point_of(cx, cy, whole);
        const double inner = length_of(ramp.get("fr", "0"), diagonal_of(whole));
        const double outer = length_of(ramp.get("r", "50%"), diagonal_of(whole));
        const Owned<cairo_pattern_t> pattern(
            is_linear ? cairo_pattern_create_linear(from.x, from.y, to.x, to.y)
                      : cairo_pattern_create_radial(from.x, from.y, inner, to.x, to.y, outer),
            cairo_pattern_destroy);
        const std::string_view spread = ramp.get("spreadMethod");
        cairo_pattern_set_extend(pattern.get(),
                                 chosen(spread,
                                        {{"repeat", CAIRO_EXTEND_REPEAT}, {"reflect", CAIRO_EXTEND_REFLECT}},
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
            count_reading(*stop);
            if (stop->name != "stop")
                continue;
            offset = std::clamp(length_of(stop->get("offset", "0"), 1), offset, 1.0);
            colour = colour_in({.element = stop}, stop->get("stop-color", "black"));
            colour.a *= opacity * opacity_of(stop->get("stop-opacity", "1"));
            if (std::exchange(is_first, false))
                add_stop(0);
            add_stop(offset);
        }
        add_stop(1);
        // A gradient of no length has its last colour all over.
        if (is_linear ? from == to : outer <= 0)
            cairo_set_source_rgba(cairo_, colour.r, colour.g, colour.b, colour.a);
        else
            cairo_set_source(cairo_, pattern.get());
        return true;
    }

    const Document& document_;
    glm::dvec2 view_;
    cairo_t* cairo_;
    glm::dmat3 to_pixels_;
    double work_ = 0;
};

} // namespace
} // namespace svg

Result<scene::Image> draw_svg(std::string_view bytes, int side) {
    try {
        const svg::Document document(bytes);
        const svg::Page page = svg::page_of(document.root());
        const glm::ivec2 pixels = glm::max(glm::round(page.size * (side / svg::page_side)), 1.0);
        return painted(pixels.x, pixels.y, [&](cairo_t* cairo) {
            svg::Painter(document, page, pixels, cairo).paint(document.root(), {.to_page = page.from_view});
            if (cairo_status(cairo) != CAIRO_STATUS_SUCCESS)
                svg::refuse("a transform or gradient that is out of all proportion");
        });
    } catch (const svg::Refusal& refusal) {
        return Error{refusal.what()};
    }
}

} // namespace diecast::typeset
