#include "typeset/svg_outline.hpp"

#include "typeset/svg_values.hpp"

#include <fmt/format.h>
#include <glib.h>
#include <glm/glm.hpp>

#include <algorithm>
#include <numbers>
#include <utility>

namespace diecast::typeset::svg {
namespace {

struct Pen {
    Outline outline;
    glm::dvec2 place{};
    bool is_down = false;

    void move(glm::dvec2 to) {
        place = to;
        is_down = false;
    }

    void curve(glm::dvec2 first, glm::dvec2 second, glm::dvec2 to) {
        if (!is_down)
            outline.emplace_back();
        outline.back().curves.push_back({place, first, second, to});
        place = to;
        is_down = true;
    }

    void line(glm::dvec2 to) { curve(place, to, to); }

    void close() {
        line(is_down ? outline.back().curves.front().from : place);
        outline.back().is_closed = true;
        is_down = false;
    }

    /// The angles are found where the ellipse is a unit circle. Each quarter turn, or less, is one curve.
    void arc(glm::dvec2 radii, double tilt, bool is_large, bool is_clockwise, glm::dvec2 to) {
        constexpr double pi = std::numbers::pi;
        glm::dmat2 axes(std::abs(radii.x) * glm::dvec2{std::cos(tilt), std::sin(tilt)},
                        std::abs(radii.y) * glm::dvec2{-std::sin(tilt), std::cos(tilt)});
        const glm::dvec2 chord = glm::inverse(axes) * (to - place);
        const double half = glm::length(chord) / 2;
        if (!std::isnormal(half)) {
            line(to);
            return;
        }
        axes *= std::max(half, 1.0); // Radii that are too short grow until they reach.
        const double small = 2 * std::asin(std::min(half, 1.0));
        const double sweep = (is_large ? 2 * pi - small : small) * (is_clockwise ? 1 : -1);
        const int steps = static_cast<int>(std::ceil(std::abs(sweep) / (pi / 2)));
        const double step = sweep / steps;
        const double handle = 4 * std::tan(std::abs(step) / 4) / 3;
        const auto along = [&](double angle) { return axes * glm::dvec2{std::cos(angle), std::sin(angle)}; };
        double heading = std::atan2(chord.y, chord.x) - sweep / 2;
        for (int i = 1; i <= steps; ++i, heading += step) {
            const glm::dvec2 end =
                i == steps ? to : place + 2 * std::sin(std::abs(step) / 2) * along(heading + step / 2);
            curve(place + handle * along(heading), end - handle * along(heading + step), end);
        }
    }
};

/// An arc's flag is one digit, which may be run together with the next number.
bool take_flag(std::string_view& text) {
    skip_separators(text);
    std::string_view digit = text.substr(0, 1);
    text.remove_prefix(digit.size());
    return take_number(digit) != 0;
}

/// Numbers with no letter before them repeat the last command, but after a move they draw lines.
char take_letter(std::string_view& data, char last) {
    if (const char given = data.front(); g_ascii_isalpha(given)) {
        data.remove_prefix(1);
        return given;
    }
    switch (last) {
    case 'M': return 'L';
    case 'm': return 'l';
    case 'Z':
    case 'z': refuse_value(data);
    default: return last;
    }
}

Outline path_of(std::string_view data) {
    Pen pen;
    char letter = '\0';
    char previous = '\0';
    glm::dvec2 control{}; // A smooth curve starts with the mirror image of this.
    while (skip_separators(data)) {
        const std::string_view here = data;
        letter = take_letter(data, letter);
        const char command = g_ascii_toupper(letter);
        const glm::dvec2 from = pen.place;
        const glm::dvec2 origin = letter == command ? glm::dvec2{} : from;
        const auto pair = [&] { return glm::dvec2{take_number(data), take_number(data)}; };
        const auto first_control = [&](char plain) {
            if (command == plain)
                return origin + pair();
            return previous == plain || previous == command ? 2.0 * from - control : from;
        };
        if (command == 'M') {
            pen.move(origin + pair());
        } else if (command == 'L') {
            pen.line(origin + pair());
        } else if (command == 'H') {
            pen.line({origin.x + take_number(data), from.y});
        } else if (command == 'V') {
            pen.line({from.x, origin.y + take_number(data)});
        } else if (command == 'C' || command == 'S') {
            const glm::dvec2 first = first_control('C');
            control = origin + pair();
            pen.curve(first, control, origin + pair());
        } else if (command == 'Q' || command == 'T') {
            control = first_control('Q');
            const glm::dvec2 to = origin + pair();
            pen.curve((from + 2.0 * control) / 3.0, (to + 2.0 * control) / 3.0, to);
        } else if (command == 'A') {
            const glm::dvec2 radii = pair();
            const double tilt = glm::radians(take_number(data));
            const bool is_large = take_flag(data);
            const bool is_clockwise = take_flag(data);
            pen.arc(radii, tilt, is_large, is_clockwise, origin + pair());
        } else if (command == 'Z') {
            pen.close();
        } else {
            refuse_value(here);
        }
        previous = command;
    }
    return std::move(pen.outline);
}

} // namespace

glm::dvec2 Curve::at(double t) const {
    const double s = 1 - t;
    return from + 3 * s * s * t * (first - from) + 3 * s * t * t * (second - from) + t * t * t * (to - from);
}

Outline rectangle(glm::dvec2 corner, glm::dvec2 size, glm::dvec2 radii) {
    if (std::min(size.x, size.y) <= 0)
        return {};
    radii = std::min(radii.x, radii.y) > 0 ? glm::min(radii, size / 2.0) : glm::dvec2{};
    Pen pen{.place = corner + glm::dvec2{radii.x, 0}};
    for (glm::dvec2 way{1, 0}; const double side : {size.x, size.y, size.x, size.y}) {
        const glm::dvec2 next{-way.y, way.x};
        pen.line(pen.place + way * (side - 2.0 * radii));
        pen.arc(radii, 0, false, true, pen.place + (way + next) * radii);
        way = next;
    }
    pen.close();
    return std::move(pen.outline);
}

Outline outline_of(const Element& shape, glm::dvec2 view) {
    const std::string& name = shape.name;
    const auto point = [&](const char* x, const char* y) {
        return point_of(shape.get(x, "0"), shape.get(y, "0"), view);
    };
    if (name == "path")
        return path_of(shape.get("d"));
    if (name == "polygon" || name == "polyline") {
        const std::string_view points = shape.get("points");
        const std::string_view ending = name == "polygon" ? "z" : "";
        return path_of(points.empty() ? "" : fmt::format("M{}{}", points, ending));
    }
    Pen pen;
    if (name == "line") {
        pen.move(point("x1", "y1"));
        pen.line(point("x2", "y2"));
        return std::move(pen.outline);
    }
    const glm::dvec2 radii = name == "circle" ? glm::dvec2{length_of(shape.get("r", "0"), diagonal_of(view))}
                                              : point_of(shape.get("rx", shape.get("ry", "0")),
                                                         shape.get("ry", shape.get("rx", "0")), view);
    if (name == "rect")
        return rectangle(point("x", "y"), point("width", "height"), radii);
    if (name == "image")
        refuse("another picture inside it");
    if (name != "circle" && name != "ellipse")
        refuse(fmt::format("an element <{}>", name), "convert it to paths");
    if (std::min(radii.x, radii.y) <= 0)
        return {};
    pen.move(point("cx", "cy") + glm::dvec2{radii.x, 0});
    for (const double across : {-2, 2})
        pen.arc(radii, 0, false, true, pen.place + glm::dvec2{across * radii.x, 0});
    pen.close();
    return std::move(pen.outline);
}

void Box::add(glm::dvec2 point) {
    low = glm::min(low, point);
    high = glm::max(high, point);
}

void Box::add(const Box& other, const glm::dmat3& m) {
    if (other.low.x > other.high.x)
        return;
    for (const double x : {other.low.x, other.high.x}) {
        add(mapped(m, {x, other.low.y}));
        add(mapped(m, {x, other.high.y}));
    }
}

glm::dmat3 Box::units() const {
    return low.x > high.x ? glm::dmat3{0} : matrix(high.x - low.x, 0, 0, high.y - low.y, low.x, low.y);
}

Measures measures_of(const Outline& outline) {
    constexpr int samples = 32;
    Measures measures;
    for (const Subpath& subpath : outline) {
        for (const Curve& curve : subpath.curves) {
            ++measures.curves;
            glm::dvec2 last = curve.from;
            for (int i = 0; i <= samples; ++i) {
                const glm::dvec2 point = curve.at(1.0 * i / samples);
                measures.box.add(point);
                measures.length += glm::distance(std::exchange(last, point), point);
            }
        }
    }
    return measures;
}

} // namespace diecast::typeset::svg
