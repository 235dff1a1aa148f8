#include "notes/markdown/lines.hpp"
#include "notes/markdown/reading.hpp"
#include "notes/markdown/syntax.hpp"

#include <cmark-gfm-core-extensions.h>
#include <fmt/format.h>

#include <span>
#include <utility>

namespace diecast::notes {
namespace {

Block::Align align_of(std::uint8_t letter) {
    if (letter == 'c')
        return Block::Align::centre;
    return letter == 'r' ? Block::Align::right : Block::Align::left;
}

/// Cells beyond the header's are dropped. One may be the table's id; any other is worth a warning.
void read_spare_cells(Reading& reading, std::span<const Span> cells, Block& row) {
    for (const Span cell : cells) {
        std::string_view literal = slice(reading.marked.copy, cell);
        if (literal.empty())
            continue;
        const auto [text, mark] = reading.unmarker.take(literal);
        if (text.empty() && mark && mark->kind == Mark::Kind::id) {
            row.id = reading.take_id(*mark);
            continue;
        }
        reading.document.problems.push_back(
            {row.line, fmt::format("This row has more cells than the header's {}, and the rest are left out. "
                                   "Write \\| for a pipe inside a cell.",
                                   row.children.size())});
        return;
    }
}

Block read_row(Reading& reading, cmark_node* node, int line, Span place) {
    const std::uint8_t* alignments = cmark_gfm_extensions_get_table_alignments(cmark_node_parent(node));
    const std::vector<Span> cells = cells_of(reading.marked.copy, place);
    Block row{.kind = Block::Kind::row, .line = line, .span = reading.span_to(place.begin, line)};
    row.children.reserve(cells.size());
    for (cmark_node* child = cmark_node_first_child(node); child; child = cmark_node_next(child)) {
        const std::size_t column = row.children.size();
        Block cell{.kind = Block::Kind::cell, .align = align_of(alignments[column]), .line = line};
        cell.span = column < cells.size() ? reading.marked.in_source(cells[column])
                                          : Span{row.span.end, row.span.end};
        read_inlines(reading, child, cell);
        if (!cell.id.empty())
            row.id = std::exchange(cell.id, {});
        row.children.push_back(std::move(cell));
    }
    read_spare_cells(reading, std::span{cells}.subspan(std::min(cells.size(), row.children.size())), row);
    return row;
}

} // namespace

int header_line(const Reading& reading, cmark_node* table) {
    if (cmark_node* first_row = cmark_node_next(cmark_node_first_child(table)))
        return cmark_node_get_start_line(first_row) - 2;
    // A table straight under a paragraph is said to start where the paragraph does.
    int line = cmark_node_get_end_line(table);
    const int first = cmark_node_get_start_line(table);
    while (line > first + 1 && !is_table_rule(slice(reading.marked.copy, reading.body(line))))
        --line;
    return std::max(first, line - 1);
}

Block read_table(Reading& reading, cmark_node* table) {
    Block block{.kind = Block::Kind::table, .line = header_line(reading, table)};
    const Span header =
        block.line == cmark_node_get_start_line(table) ? reading.first_line(table) : reading.body(block.line);
    cmark_node* row = cmark_node_first_child(table);
    block.children.push_back(read_row(reading, row, block.line, header));
    int line = block.line + 1;
    for (row = cmark_node_next(row); row; row = cmark_node_next(row)) {
        ++line;
        block.children.push_back(read_row(reading, row, line, reading.body(line)));
    }
    block.span = reading.span_to(header.begin, line);
    block.id = std::exchange(block.children.back().id, {});
    return block;
}

} // namespace diecast::notes
