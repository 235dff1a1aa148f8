// The size of an SVG's page, and the place of its viewBox on it.
#pragma once

#include "typeset/svg_document.hpp"

#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>

namespace diecast::typeset::svg {

/// Shapes are placed on a page whose longer side is this long, so that no check depends on the size drawn.
inline constexpr double page_side = 1024;

struct Page {
    glm::dvec2 size;
    glm::dvec2 view; ///< The size of the viewBox, to which percentages refer.
    glm::dmat3 from_view;
};

/// Refuses a file that gives no size.
Page page_of(const Element& root);

} // namespace diecast::typeset::svg
