// The small languages of an SVG's attributes. What cannot be read, or is out of all proportion, is refused.
#pragma once

#include <glm/mat3x3.hpp>
#include <glm/vec4.hpp>

#include <string>
#include <vector>

namespace diecast::typeset::svg {

std::vector<double> numbers_in(std::string_view text);

/// In user units, where 100% is `whole`.
double length_of(std::string_view text, double whole);

/// Red, green, blue and alpha, from 0 to 1.
glm::dvec4 colour_of(std::string_view text);

/// The six numbers are in the order of SVG's `matrix()`.
glm::dmat3 matrix(double a, double b, double c, double d, double e, double f);
glm::dmat3 transform_of(std::string_view text);

struct Outline {
    std::string markup; ///< The tag's name and geometry: `circle r="4"`.
    std::size_t numbers = 0;
    double reach = 0; ///< No coordinate is further than this from the origin.
};

/// Path data with nothing left out or run together. A subpath of no length is made `dot` long, since the
/// reader would otherwise leave out its caps.
Outline path_of(std::string_view data, double dot);

} // namespace diecast::typeset::svg
