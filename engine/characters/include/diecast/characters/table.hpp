// One table of the rules. Every look-up is safe: what is missing comes back empty.
#pragma once

#include "diecast/characters/character.hpp"

#include <span>
#include <string_view>

namespace diecast::characters {

/// A view of a row, or of none. It lasts as long as its table.
class Row {
public:
    struct Cell {
        std::string text; ///< Empty for a dash.
        std::optional<double> number;

        bool operator==(const Cell&) const = default;
    };

    Row() = default;
    Row(std::span<const std::string> columns, std::span<const Cell> cells)
        : columns_(columns), cells_(cells) {}

    explicit operator bool() const { return !cells_.empty(); }

    /// Empty for a dash, and if there is no such row or column.
    std::string_view text(std::string_view column) const;
    std::optional<double> number(std::string_view column) const;
    std::optional<int> whole(std::string_view column) const;
    int whole_or(std::string_view column, int otherwise = 0) const {
        return whole(column).value_or(otherwise);
    }

private:
    const Cell* cell(std::string_view column) const;

    std::span<const std::string> columns_;
    std::span<const Cell> cells_;
};

/// A row's subject is the class, race or group in its first column, matched as by `same_name`. Its step is
/// the level or score from which it holds.
class Table {
public:
    struct Entry {
        std::vector<std::string> keys; ///< The names that pick it, subject first, in their bare form.
        int step = 0;
        std::vector<Row::Cell> cells;

        bool operator==(const Entry&) const = default;
    };

    Table() = default;
    Table(std::vector<std::string> columns, std::vector<Entry> entries)
        : columns_(std::move(columns)), entries_(std::move(entries)) {}

    std::vector<Row> rows() const;
    std::vector<Row> rows_of(std::string_view subject) const;
    Row find(std::string_view subject) const;
    /// By its first two columns, such as a race and a class.
    Row find(std::string_view subject, std::string_view second) const;
    /// The row with the highest step that is not above `step`.
    Row at(int step) const;
    Row at(std::string_view subject, int step) const;
    Row at(std::string_view subject, std::string_view second, int step) const;

    /// The class's own name if the table has rows for it, or else its kind's.
    std::string_view subject_for(const Class& of) const;
    Row find(const Class& of) const { return find(subject_for(of)); }

    const std::vector<std::string>& columns() const { return columns_; }
    const std::vector<Entry>& entries() const { return entries_; }
    bool operator==(const Table&) const = default;

private:
    Row latest(std::span<const std::string> keys, int step) const;

    std::vector<std::string> columns_;
    std::vector<Entry> entries_;
};

} // namespace diecast::characters
