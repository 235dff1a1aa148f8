// What all parts of drawing an SVG share: Cairo's context, inherited properties, and the limit on work.
#pragma once

#include "typeset/layout.hpp"
#include "typeset/svg_outline.hpp"
#include "typeset/svg_page.hpp"

namespace diecast::typeset::svg {

/// Cairo holds a coordinate's whole part in 24 bits.
inline constexpr double furthest = 500 * page_side;

/// Work is counted as it is done, since `use` can multiply it. The unit is a nanosecond or two, at worst, for
/// a picture on a face.
inline constexpr double most_work = 2e9;
inline constexpr double byte_work = 300;
inline constexpr double element_work = 20'000;
inline constexpr double edge_work = 20'000;
inline constexpr double crossing_work = 4;
inline constexpr double coat_work = 500'000;
inline constexpr double gradient_work = 8'000'000;

/// An element in the place where it is drawn.
struct Scope {
    const Element* element = nullptr;
    const Scope* outer = nullptr; ///< Without one, it inherits from its parents in the file.
    glm::dmat3 to_page{1};
    int depth = 0;
    bool is_clip = false; ///< Only the outlines of shapes count.
};

class Canvas {
public:
    Canvas(const Document& document, const Page& page, glm::dvec2 pixels, cairo_t* cairo);

    const Document& document() const { return document_; }
    glm::dvec2 view() const { return view_; }
    cairo_t* cairo() const { return cairo_; }

    /// Refuses the file once the work passes `most_work`, or is not a number.
    void count(double work);
    void count_reading(const Element& element);
    /// A coat is one fill or one stroke.
    void count_coat(double edges);

    std::string_view inherited(const Scope& scope, std::string_view name, std::string_view otherwise = {});

    /// Makes the outline Cairo's path. A subpath of no length is made `dot` long.
    void trace(const Outline& outline, const glm::dmat3& to_page, double dot = 0) const;
    cairo_matrix_t cairo_matrix(const glm::dmat3& to_page) const;

private:
    const Document& document_;
    glm::dvec2 view_;
    cairo_t* cairo_;
    glm::dmat3 to_pixels_;
    double work_ = 0;
};

/// Refuses a distance on the page that is over `furthest`, or is not a number.
void check_reach(double reach);

} // namespace diecast::typeset::svg
