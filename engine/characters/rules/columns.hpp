// What a column may hold.
#pragma once

#include "characters/rules/lines.hpp"

namespace diecast::characters {

struct Column {
    enum class Holds : std::uint8_t { whole, number, dice, text };

    std::string name;
    Holds holds = Holds::whole;
    bool optional = false;          ///< It may hold a dash, or nothing.
    std::vector<std::string> words; ///< That it may hold in place of a number.
};

/// Learnt from the cells of our own table.
Column column_like(std::string name, std::span<const std::string> cells);
/// An error's message is the bare cause.
Result<Row::Cell> read_cell(const Column& column, std::string_view typed);

} // namespace diecast::characters
