// The paper that a sheet is printed on. Lengths are in points, 72 to the inch.
#pragma once

#include "diecast/dice/result.hpp"

#include <cstdint>
#include <span>
#include <string_view>

namespace diecast::print {

inline constexpr double inch = 72;

struct Paper {
    std::string_view key; ///< For the command line and the settings: "letter", "a4".
    std::string_view title;
    double width = 0;
    double height = 0;

    bool operator==(const Paper&) const = default;
};

inline constexpr Paper letter{"letter", "Letter", 8.5 * inch, 11 * inch};

std::span<const Paper> papers();
/// By its key, in any case. An error lists the keys.
Result<Paper> paper_named(std::string_view name);

struct Margins {
    double top = inch / 4;
    double right = inch / 4;
    double bottom = inch / 4;
    double left = inch / 4;

    bool operator==(const Margins&) const = default;
};

struct Page {
    Paper paper = letter;
    Margins margins;

    bool operator==(const Page&) const = default;
};

/// "0.25", "0,25", "1/4 in", "6 mm", "1.5cm" or "18 pt". A bare number is in inches.
Result<double> length_in(std::string_view text);
/// Refuses margins that are negative, or leave too little room for two columns.
Status check(const Page& page);

} // namespace diecast::print
