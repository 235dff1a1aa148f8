// The small languages of an SVG's attributes. What cannot be read, or is out of all proportion, is refused.
#pragma once

#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include <initializer_list>
#include <string_view>
#include <utility>
#include <vector>

namespace diecast::typeset::svg {

[[noreturn]] void refuse_value(std::string_view text);

/// Whether a property has a value that asks for anything.
bool is_set(std::string_view value);

/// The choice that `word` names.
template <typename Choice>
Choice chosen(std::string_view word, std::initializer_list<std::pair<std::string_view, Choice>> choices,
              Choice otherwise) {
    for (const auto& [name, choice] : choices) {
        if (name == word)
            return choice;
    }
    return otherwise;
}

/// Gives false if nothing is left.
bool skip_separators(std::string_view& text);
double take_number(std::string_view& text);
std::vector<double> numbers_in(std::string_view text);

/// In user units, where 100% is `whole`.
double length_of(std::string_view text, double whole);
std::vector<double> lengths_in(std::string_view text, double whole);
glm::dvec2 point_of(std::string_view x, std::string_view y, glm::dvec2 whole);
/// What 100% is for a length that has no direction.
double diagonal_of(glm::dvec2 size);

/// From 0 to 1.
double opacity_of(std::string_view text);
/// Red, green, blue and alpha, from 0 to 1.
glm::dvec4 colour_of(std::string_view text);

/// The six numbers are in the order of SVG's `matrix()`.
glm::dmat3 matrix(double a, double b, double c, double d, double e, double f);
glm::dmat3 transform_of(std::string_view text);
glm::dvec2 mapped(const glm::dmat3& m, glm::dvec2 point);
/// A transform that flattens what it draws hides it, and Cairo could not invert it.
bool is_flat(const glm::dmat3& m);

} // namespace diecast::typeset::svg
