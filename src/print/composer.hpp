// Lays out the elements of a sheet, such as headings, rows, boxes and lists, as strips.
#pragma once

#include "print/paginator.hpp"

namespace diecast::print {

struct Field {
    std::string_view label;
    std::string value;
};

enum class Align : std::uint8_t { start, centre }; ///< `start` is the right, for right-to-left text.

struct Cell {
    std::string_view text;
    double share = 1; ///< Of the row's width.
    Style style;
    Align align = Align::start;
};

namespace styles {
inline constexpr Style body;
inline constexpr Style strong{.weight = Weight::semibold};
inline constexpr Style label{.size = 7.5, .ink = Ink::quiet};
inline constexpr Style detail{.size = 8, .ink = Ink::quiet};
inline constexpr Style figure{.size = 12, .weight = Weight::bold};
} // namespace styles

class Composer {
public:
    Composer(const Typesetter& typesetter, Paginator& paginator)
        : typesetter_(&typesetter), paginator_(&paginator), width_(paginator.column_width()) {}

    /// These two give false if the name or the title had to be cut short.
    bool masthead(std::string_view name, std::string_view summary);
    bool section(std::string_view title, std::string_view aside = {});
    void subheading(std::string_view title);

    /// A ruled row of a table, whose cells wrap.
    void row(const std::vector<Cell>& cells);
    /// The same, and never the last in a column.
    void column_titles(const std::vector<Cell>& cells);
    /// A row with a large figure between its name and a remark.
    void score(std::string_view name, std::string_view value, std::string_view remark);
    /// Labels beside their values: two to a row where both are short. They stay in one column if they can.
    void fields(const std::vector<Field>& all);
    /// Figures in boxes, at most `across` to a row. One that is too long for its box follows as a field.
    void boxes(const std::vector<Field>& all, std::size_t across);
    /// An entry in a list, which is inside `depth` others.
    void entry(std::string_view name, std::string_view detail = {}, std::size_t depth = 0,
               const Style& style = {});

private:
    struct Frame {
        double indent = 0;
        double padding = 0; ///< Above and below.
        bool ruled = false;
        bool keep_with_next = false;
        std::size_t guides = 0; ///< Upright lines, one for each list that it is inside.
        Strip mark;             ///< Drawn with its first line.
    };

    void set(const std::vector<Cell>& cells, const Frame& frame);
    Strip box_row(std::span<const Field> row, std::size_t across) const;
    std::optional<Style> box_style(const Field& field, std::size_t across) const;

    const Typesetter* typesetter_;
    Paginator* paginator_;
    double width_;
};

} // namespace diecast::print
