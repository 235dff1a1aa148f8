#include "typeset/svg_values.hpp"

#include "typeset/svg_document.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>
#include <pango/pango.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numbers>
#include <optional>

namespace diecast::typeset::svg {
namespace {

constexpr double largest_number = 1e7;
constexpr std::string_view separators = ", \t\r\n";

std::optional<glm::dmat3> transform_step(std::string_view name, const std::vector<double>& n) {
    if (name == "matrix" && n.size() == 6)
        return matrix(n[0], n[1], n[2], n[3], n[4], n[5]);
    if (n.empty() || n.size() > 3)
        return std::nullopt;
    const double angle = glm::radians(n[0]);
    const glm::dvec2 pivot = n.size() == 3 ? glm::dvec2{n[1], n[2]} : glm::dvec2{};
    if (name == "translate")
        return matrix(1, 0, 0, 1, n[0], n.size() > 1 ? n[1] : 0);
    if (name == "scale")
        return matrix(n[0], 0, 0, n.back(), 0, 0);
    if (name == "skewX")
        return matrix(1, 0, std::tan(angle), 1, 0, 0);
    if (name == "skewY")
        return matrix(1, std::tan(angle), 0, 1, 0, 0);
    if (name == "rotate")
        return matrix(std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle), pivot.x, pivot.y) *
               matrix(1, 0, 0, 1, -pivot.x, -pivot.y);
    return std::nullopt;
}

} // namespace

void refuse_value(std::string_view text) {
    std::string shown(text.substr(0, 24));
    std::ranges::replace_if(shown, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
    refuse(fmt::format("the value '{}'", shown));
}

bool is_set(std::string_view value) {
    return !value.empty() && value != "none" && value != "normal";
}

bool skip_separators(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
    return !text.empty();
}

double take_number(std::string_view& text) {
    skip_separators(text);
    const std::string_view digits = text.substr(text.starts_with('+') ? 1 : 0);
    const char* const last = std::to_address(digits.end());
    double number = 0;
    const auto [end, error] = std::from_chars(std::to_address(digits.begin()), last, number);
    if (error != std::errc{} || !std::isfinite(number) || std::abs(number) > largest_number)
        refuse_value(text);
    text = {end, last};
    return number;
}

std::vector<double> numbers_in(std::string_view text) {
    std::vector<double> numbers;
    while (skip_separators(text))
        numbers.push_back(take_number(text));
    return numbers;
}

double length_of(std::string_view text, double whole) {
    const std::array<std::pair<std::string_view, double>, 8> units{{{"", 1},
                                                                    {"px", 1},
                                                                    {"%", whole / 100},
                                                                    {"in", 96},
                                                                    {"pt", 96 / 72.0},
                                                                    {"pc", 16},
                                                                    {"cm", 96 / 2.54},
                                                                    {"mm", 96 / 25.4}}};
    std::string_view unit = text;
    const double number = take_number(unit);
    for (const auto& [name, size] : units) {
        if (name == unit)
            return number * size;
    }
    refuse_value(text);
}

std::vector<double> lengths_in(std::string_view text, double whole) {
    std::vector<double> lengths;
    while (skip_separators(text) && text != "none") {
        const std::string_view word = text.substr(0, text.find_first_of(separators));
        lengths.push_back(length_of(word, whole));
        text.remove_prefix(word.size());
    }
    return lengths;
}

glm::dvec2 point_of(std::string_view x, std::string_view y, glm::dvec2 whole) {
    return {length_of(x, whole.x), length_of(y, whole.y)};
}

double diagonal_of(glm::dvec2 size) {
    return glm::length(size) / std::numbers::sqrt2;
}

double opacity_of(std::string_view text) {
    return std::clamp(length_of(text, 1), 0.0, 1.0);
}

glm::dvec4 colour_of(std::string_view text) {
    if (text == "transparent")
        return {};
    if (text.starts_with("rgb(") || text.starts_with("rgba(")) {
        glm::dvec4 colour{1};
        std::string_view rest = text.substr(text.find('(') + 1);
        for (int i = 0; i < 4 && skip_separators(rest) && rest != ")"; ++i) {
            const double number = take_number(rest);
            const bool is_percentage = rest.starts_with('%');
            rest.remove_prefix(is_percentage ? 1 : 0);
            const double whole = i < 3 ? 255 : 1;
            colour[i] = number / (is_percentage ? 100 : whole);
        }
        return glm::clamp(colour, 0.0, 1.0);
    }
    PangoColor colour{};
    guint16 alpha = 0;
    if (pango_color_parse_with_alpha(&colour, &alpha, std::string(text).c_str()) == 0)
        refuse_value(text);
    return glm::dvec4{colour.red, colour.green, colour.blue, alpha} / 65535.0;
}

glm::dmat3 matrix(double a, double b, double c, double d, double e, double f) {
    return {a, b, 0, c, d, 0, e, f, 1};
}

glm::dmat3 transform_of(std::string_view text) {
    glm::dmat3 product{1};
    while (skip_separators(text) && text != "none") {
        const std::size_t open = text.find('(');
        const std::size_t close = text.find(')', open);
        if (close == std::string_view::npos)
            refuse_value(text);
        const std::optional<glm::dmat3> step = transform_step(
            trimmed(text.substr(0, open)), numbers_in(text.substr(open + 1, close - open - 1)));
        if (!step)
            refuse_value(text);
        product *= *step;
        text.remove_prefix(close + 1);
    }
    return product;
}

glm::dvec2 mapped(const glm::dmat3& m, glm::dvec2 point) {
    return m * glm::dvec3{point, 1};
}

bool is_flat(const glm::dmat3& m) {
    return std::abs(glm::determinant(m)) < 1e-18;
}

} // namespace diecast::typeset::svg
