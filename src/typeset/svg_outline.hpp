// The geometry of an SVG's paths and basic shapes.
#pragma once

#include "typeset/svg_document.hpp"

#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>

#include <limits>
#include <vector>

namespace diecast::typeset::svg {

/// A cubic Bézier curve. A straight one has its control points on its ends.
struct Curve {
    glm::dvec2 from;
    glm::dvec2 first;
    glm::dvec2 second;
    glm::dvec2 to;

    glm::dvec2 at(double t) const;
};

struct Subpath {
    std::vector<Curve> curves; ///< At least one.
    bool is_closed = false;
};

using Outline = std::vector<Subpath>;

/// Percentages are of `view`. An element that is not a shape is refused.
Outline outline_of(const Element& shape, glm::dvec2 view);

Outline rectangle(glm::dvec2 corner, glm::dvec2 size, glm::dvec2 radii = {});

/// A bounding box, which starts empty.
struct Box {
    glm::dvec2 low{std::numeric_limits<double>::infinity()};
    glm::dvec2 high = -low;

    void add(glm::dvec2 point);
    void add(const Box& other, const glm::dmat3& m);
    /// It takes the unit square onto the box.
    glm::dmat3 units() const;
};

struct Measures {
    Box box;
    double curves = 0;
    double length = 0;
};

Measures measures_of(const Outline& outline);

} // namespace diecast::typeset::svg
