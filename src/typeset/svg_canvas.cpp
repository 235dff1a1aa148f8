#include "typeset/svg_canvas.hpp"

#include "typeset/svg_values.hpp"

#include <glm/glm.hpp>

#include <cmath>

namespace diecast::typeset::svg {

Canvas::Canvas(const Document& document, const Page& page, glm::dvec2 pixels, cairo_t* cairo)
    : document_(document),
      view_(page.view),
      cairo_(cairo),
      to_pixels_(matrix(pixels.x / page.size.x, 0, 0, pixels.y / page.size.y, 0, 0)) {}

void Canvas::count(double work) {
    work_ += work;
    if (std::isnan(work_) || work_ > most_work)
        refuse("too much detail", "simplify it");
}

void Canvas::count_reading(const Element& element) {
    count(element_work);
    for (const auto& [name, value] : element.properties)
        count(byte_work * static_cast<double>(name.size() + value.size()));
}

/// Any edge may cross any other.
void Canvas::count_coat(double edges) {
    count(coat_work + edges * (edge_work + edges * crossing_work));
}

std::string_view Canvas::inherited(const Scope& scope, std::string_view name, std::string_view otherwise) {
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

void Canvas::trace(const Outline& outline, const glm::dmat3& to_page, double dot) const {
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

cairo_matrix_t Canvas::cairo_matrix(const glm::dmat3& to_page) const {
    const glm::dmat3 m = to_pixels_ * to_page;
    return {m[0].x, m[0].y, m[1].x, m[1].y, m[2].x, m[2].y};
}

void check_reach(double reach) {
    if (std::isnan(reach) || reach > furthest)
        refuse("a shape far larger than its page");
}

} // namespace diecast::typeset::svg
