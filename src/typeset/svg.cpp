// Walks an SVG's tree: its groups, references, clips and masks.
#include "typeset/svg.hpp"

#include "typeset/svg_canvas.hpp"
#include "typeset/svg_shape.hpp"
#include "typeset/svg_values.hpp"

#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace diecast::typeset {
namespace svg {
namespace {

/// These are drawn only through a reference, or never.
constexpr std::array unseen_elements{
    "clipPath", "defs",    "desc",           "filter", "font",  "linearGradient", "marker", "mask",
    "metadata", "pattern", "radialGradient", "script", "style", "symbol",         "title",  "view"};

class Painter {
public:
    explicit Painter(const Canvas& canvas) : canvas_(canvas) {}

    /// Gives the box of what it drew, in the coordinates of `outer`.
    Box paint(const Element& element, const Scope& outer) {
        canvas_.count_reading(element);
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
            const glm::dvec2 shift = point_of(element.get("x", "0"), element.get("y", "0"), canvas_.view());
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
            apply_clip(canvas_.document().target(clip), scope, content);
        if (is_set(mask))
            apply_mask(canvas_.document().target(mask), scope, content);
        if (is_group) {
            cairo_pop_group_to_source(canvas_.cairo());
            cairo_paint_with_alpha(canvas_.cairo(), opacity);
        }
        Box box;
        box.add(content, transform);
        return box;
    }

private:
    void push_group() {
        canvas_.count(2 * coat_work);
        cairo_push_group(canvas_.cairo());
    }

    /// Ends a group, and leaves of what lies beneath only as much as the group covers.
    void pop_group_as_mask() {
        cairo_pop_group_to_source(canvas_.cairo());
        cairo_set_operator(canvas_.cairo(), CAIRO_OPERATOR_DEST_IN);
        cairo_paint(canvas_.cairo());
        cairo_set_operator(canvas_.cairo(), CAIRO_OPERATOR_OVER);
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
        canvas_.count_reading(mask);
        const glm::dmat3 on_box = scope.to_page * box.units();
        push_group();
        paint_children(
            {.element = &mask,
             .to_page = mask.get("maskContentUnits") == "objectBoundingBox" ? on_box : scope.to_page,
             .depth = scope.depth});
        if (mask.get("mask-type") != "alpha")
            turn_luminance_into_alpha(cairo_get_group_target(canvas_.cairo()));
        pop_group_as_mask();

        const bool is_relative = mask.get("maskUnits") != "userSpaceOnUse";
        const glm::dvec2 whole = is_relative ? glm::dvec2{1} : canvas_.view();
        push_group();
        canvas_.trace(rectangle(point_of(mask.get("x", "-10%"), mask.get("y", "-10%"), whole),
                                point_of(mask.get("width", "120%"), mask.get("height", "120%"), whole)),
                      is_relative ? on_box : scope.to_page);
        cairo_set_source_rgb(canvas_.cairo(), 0, 0, 0);
        cairo_fill(canvas_.cairo());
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
            canvas_.count(element_work + byte_work * static_cast<double>(child->name.size()));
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
            return paint(canvas_.document().target(element.get("href")), scope);
        if (element.parent == nullptr || name == "g" || name == "a" || name == "switch" ||
            (name == "clipPath" && scope.is_clip) || (name == "symbol" && element.get("viewBox").empty()))
            return paint_children(scope);
        if (name != "text" && name != "flowRoot")
            return paint_shape(canvas_, scope);
        if (element.has_text)
            refuse("text", "convert it to paths");
        return {};
    }

    Canvas canvas_;
};

} // namespace
} // namespace svg

Result<scene::Image> draw_svg(std::string_view bytes, int side) {
    try {
        const svg::Document document(bytes);
        const svg::Page page = svg::page_of(document.root());
        const glm::ivec2 pixels = glm::max(glm::round(page.size * (side / svg::page_side)), 1.0);
        return painted(pixels.x, pixels.y, [&](cairo_t* cairo) {
            svg::Painter painter{svg::Canvas(document, page, pixels, cairo)};
            painter.paint(document.root(), {.to_page = page.from_view});
            if (cairo_status(cairo) != CAIRO_STATUS_SUCCESS)
                svg::refuse("a transform or gradient that is out of all proportion");
        });
    } catch (const svg::Refusal& refusal) {
        return Error{refusal.what()};
    }
}

} // namespace diecast::typeset
