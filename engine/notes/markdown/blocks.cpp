// cmark-gfm is trusted for where a block starts. Where it ends is worked out from what it holds.
#include "diecast/text/text.hpp"
#include "notes/markdown/lines.hpp"
#include "notes/markdown/reading.hpp"
#include "notes/markdown/syntax.hpp"

#include <fmt/format.h>

#include <utility>

namespace diecast::notes {
namespace {

using Kind = Block::Kind;

std::string_view body_text(const Reading& reading, int line) {
    return slice(reading.marked.copy, reading.body(line));
}

Block leaf(const Reading& reading, cmark_node* node, Kind kind, int last_line) {
    return {.kind = kind,
            .line = cmark_node_get_start_line(node),
            .span = reading.span_to(reading.first_line(node).begin, last_line)};
}

void warn_of_broken_table(Reading& reading, int first, int last) {
    for (int line = first + 1; line <= last; ++line) {
        const std::string_view text = body_text(reading, line);
        if (is_table_rule(text) && text.find('|') != std::string_view::npos) {
            const std::size_t cells = cells_of(reading.marked.copy, reading.body(line - 1)).size();
            reading.document.problems.push_back(
                {line, fmt::format("This is not read as a table. The header has {} cells, so give this line "
                                   "of dashes as many.",
                                   cells)});
            return;
        }
    }
}

Block read_paragraph(Reading& reading, cmark_node* node) {
    // A paragraph that a table cuts short has no position, and the table has the paragraph's.
    cmark_node* next = cmark_node_next(node);
    const bool is_cut = cmark_node_get_start_line(node) == 0 && is_named(next, "table");
    const int last = is_cut ? header_line(reading, next) - 1 : cmark_node_get_end_line(node);
    Block block = leaf(reading, is_cut ? next : node, Kind::paragraph, last);
    read_inlines(reading, node, block);
    warn_of_broken_table(reading, block.line, last);
    return block;
}

Block read_heading(Reading& reading, cmark_node* node) {
    const auto is_underline = [&](int line) {
        const std::string_view text = body_text(reading, line);
        return !text.empty() && skipping(text, 0, "=-") == text.size();
    };
    const std::string_view first = slice(reading.marked.copy, reading.first_line(node));
    const std::size_t hashes = skipping(first, 0, "#");
    int last = cmark_node_get_start_line(node);
    if (hashes == 0 || (hashes < first.size() && !is_space(first[hashes]))) {
        do
            ++last;
        while (last < cmark_node_get_end_line(node) && !is_underline(last));
    }
    Block block = leaf(reading, node, Kind::heading, last);
    block.level = cmark_node_get_heading_level(node);
    read_inlines(reading, node, block);
    return block;
}

Block read_code(Reading& reading, cmark_node* node) {
    const std::string_view literal = literal_of(node);
    int last = cmark_node_get_start_line(node) + static_cast<int>(std::ranges::count(literal, '\n'));
    int length = 0;
    int offset = 0;
    char sign = 0;
    if (cmark_node_get_fenced(node, &length, &offset, &sign) == 0)
        --last;
    else if (last < cmark_node_get_end_line(node) && body_text(reading, last + 1).starts_with(sign))
        ++last;
    Block block = leaf(reading, node, Kind::code, last);
    block.text = reading.unmarker.restored(literal);
    if (text::folded(or_empty(cmark_node_get_fence_info(node))) == "dice") {
        block.kind = Kind::dice;
        read_dice_lines(reading, block);
    }
    return block;
}

Block read_container(Reading& reading, cmark_node* node, Kind kind) {
    Block block = leaf(reading, node, kind, cmark_node_get_start_line(node));
    block.children = read_blocks(reading, node);
    if (!block.children.empty())
        block.span.end = std::max(block.span.end, block.children.back().span.end);
    return block;
}

/// The plain text that a container opens with, if it is typed as starting with `typed`.
std::string* opening_text(const Reading& reading, Block& block, std::string_view typed) {
    if (block.children.empty())
        return nullptr;
    Block& first = block.children.front();
    if (first.kind != Kind::paragraph || first.inlines.empty() ||
        first.inlines[0].kind != Inline::Kind::text ||
        !slice(reading.marked.source, first.span).starts_with(typed))
        return nullptr;
    return &first.inlines[0].text;
}

Block read_item(Reading& reading, cmark_node* node) {
    Block item = read_container(reading, node, Kind::item);
    if (!item.children.empty() && item.children.front().kind == Kind::paragraph)
        item.id = std::exchange(item.children.front().id, {});
    for (const std::string_view box : {"[ ]", "[x]", "[X]"}) {
        std::string* text = opening_text(reading, item, box);
        if (text != nullptr && (*text == box || text->starts_with(std::string{box} + ' '))) {
            item.task = box == "[ ]" ? Block::Task::open : Block::Task::done;
            text->erase(0, box.size() + 1);
        }
    }
    return item;
}

/// Makes the first line of a callout a paragraph of its own.
void split_title(const Reading& reading, Block& quote) {
    Block& title = quote.children.front();
    const auto line_break = std::ranges::find(title.inlines, Inline::Kind::line_break, &Inline::kind);
    if (line_break == title.inlines.end())
        return;
    Block rest{.line = title.line + 1, .span = title.span, .id = std::exchange(title.id, {})};
    rest.span.begin = std::min(rest.span.end, reading.marked.in_source(reading.body(rest.line)).begin);
    rest.inlines.assign(std::next(line_break), title.inlines.end());
    title.inlines.erase(line_break, title.inlines.end());
    title.span.end = std::min(title.span.end, end_of_line(reading.marked.source, title.span.begin));
    quote.children.insert(std::next(quote.children.begin()), std::move(rest));
}

Block read_quote(Reading& reading, cmark_node* node) {
    Block quote = read_container(reading, node, Kind::quote);
    if (!quote.children.empty() && quote.children.back().kind == Kind::paragraph)
        quote.id = std::exchange(quote.children.back().id, {});
    std::string* text = opening_text(reading, quote, "[!");
    const std::size_t end = text ? text->find(']') : std::string::npos;
    if (end == std::string::npos || end <= 2)
        return quote;
    std::string type = text->substr(2, end - 2);
    quote.callout = text::folded(type);
    text->erase(0, skipping(*text, skipping(*text, end + 1, "+-"), " "));
    split_title(reading, quote);
    if (auto& title = quote.children.front().inlines; title.size() == 1 && title[0].text.empty()) {
        if (type[0] >= 'a' && type[0] <= 'z')
            type[0] = static_cast<char>(type[0] - 'a' + 'A');
        title[0].text = type;
    }
    return quote;
}

Block read_list(Reading& reading, cmark_node* node) {
    Block list = read_container(reading, node, Kind::list);
    if (cmark_node_get_list_type(node) == CMARK_ORDERED_LIST)
        list.start = cmark_node_get_list_start(node);
    return list;
}

Block read_block(Reading& reading, cmark_node* node) {
    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_HEADING: return read_heading(reading, node);
    case CMARK_NODE_CODE_BLOCK: return read_code(reading, node);
    case CMARK_NODE_BLOCK_QUOTE: return read_quote(reading, node);
    case CMARK_NODE_LIST: return read_list(reading, node);
    case CMARK_NODE_ITEM: return read_item(reading, node);
    case CMARK_NODE_THEMATIC_BREAK: return leaf(reading, node, Kind::rule, cmark_node_get_start_line(node));
    default: return is_named(node, "table") ? read_table(reading, node) : read_paragraph(reading, node);
    }
}

} // namespace

std::string Reading::take_id(const Mark& mark) {
    document.hidden.push_back(mark.source);
    return std::string{slice(marked.source, mark.source).substr(1)};
}

Span Reading::first_line(cmark_node* node) const {
    const Span line = marked.line(cmark_node_get_start_line(node));
    const auto indent = static_cast<std::size_t>(std::max(cmark_node_get_start_column(node), 1) - 1);
    return without_spaces(marked.copy, {std::min(line.begin + indent, line.end), line.end});
}

Span Reading::body(int line) const {
    const Span whole = marked.line(line);
    return without_spaces(marked.copy,
                          {std::min(skipping(marked.copy, whole.begin, " \t>"), whole.end), whole.end});
}

Span Reading::span_to(std::size_t begin, int last_line) const {
    return marked.in_source(
        without_spaces(marked.copy, {begin, std::max(begin, marked.line(last_line).end)}));
}

std::vector<Block> read_blocks(Reading& reading, cmark_node* parent) {
    std::vector<Block> blocks;
    for (cmark_node* node = cmark_node_first_child(parent); node; node = cmark_node_next(node)) {
        Block block = read_block(reading, node);
        const bool is_text = block.kind == Kind::paragraph || block.kind == Kind::heading;
        if (!is_text || !block.inlines.empty())
            blocks.push_back(std::move(block));
        else if (!block.id.empty() && !blocks.empty())
            blocks.back().id = std::move(block.id);
    }
    return blocks;
}

} // namespace diecast::notes
