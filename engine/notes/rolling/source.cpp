#include "notes/rolling/source.hpp"

#include "diecast/text/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>

namespace diecast::notes {
namespace {

using Blocks = std::vector<const Block*>;
using Kind = Block::Kind;

bool is_wanted(const Block& block, const Wishes& wishes) {
    if (wishes.lists || wishes.tables)
        return (wishes.lists && block.kind == Kind::list) || (wishes.tables && block.kind == Kind::table);
    return block.kind != Kind::heading && block.kind != Kind::rule && block.kind != Kind::frontmatter;
}

/// The items of a list or the rows of a table, less those left empty.
void add_parts(Source& source, const Block& block) {
    const auto is_empty = [](const Block& part) { return part.kind == Kind::cell && part.inlines.empty(); };
    for (const Block& part : std::span{block.children}.subspan(block.kind == Kind::table ? 1 : 0))
        if (!std::ranges::all_of(part.children, is_empty))
            source.options.push_back({.block = &part, .line = part.line});
}

/// A dice block's lines as spans, which are then rolled like any others.
std::string spans_of(const Document& document, const Block& block) {
    std::vector<std::string> spans;
    for (const Inline& run : block.inlines)
        if (run.kind == Inline::Kind::roll)
            spans.push_back(fmt::format("`dice: {}`", document.rolls.at(run.index).formula));
    return fmt::format("{}", fmt::join(spans, "\n"));
}

/// Without the marks of the lists and quotes that they are in.
void add_lines(Source& source, const Block& block) {
    if (block.kind == Kind::table) {
        add_parts(source, block);
        return;
    }
    for (const Block& child : block.children)
        add_lines(source, child);
    if (!block.children.empty() || !is_wanted(block, {}))
        return;
    const std::string all = block.kind == Kind::code ? block.text : markdown_of(source, {&block});
    int line = block.line;
    for (std::size_t begin = 0; begin < all.size(); ++line) {
        const std::size_t end = std::min(all.find('\n', begin), all.size());
        if (const auto words = text::trimmed(std::string_view{all}.substr(begin, end - begin));
            !words.empty())
            source.options.push_back({.markdown = std::string{words}, .line = line});
        begin = end + 1;
    }
}

std::vector<std::string> columns_of(const Block& table) {
    std::vector<std::string> names;
    for (const Block& cell : table.children.at(0).children)
        names.push_back(text::tidied(plain_text(cell)));
    return names;
}

std::optional<std::size_t> find_column(const Block& table, std::string_view name) {
    const std::vector<std::string> names = columns_of(table);
    const auto found = std::ranges::find(names, text::folded(text::tidied(name)), text::folded);
    return found == names.end() ? std::nullopt
                                : std::optional{static_cast<std::size_t>(found - names.begin())};
}

/// Leaves the one table that a column or `lookup=` is meant for.
Status keep_one_table(Blocks& tables, std::string_view path, const Wishes& wishes) {
    const Block& first = *tables.front();
    if (!wishes.column.empty())
        std::erase_if(tables, [&](const Block* table) { return !find_column(*table, wishes.column); });
    if (tables.empty()) {
        return Error{placed(path, first.line,
                            fmt::format("The table has no column '{}'. It has {}.", wishes.column,
                                        fmt::join(columns_of(first), ", ")))};
    }
    if (tables.size() > 1) {
        return Error{
            fmt::format("{} tables in {} fit. Name one by its heading or its ^id.", tables.size(), path)};
    }
    return Done{};
}

Status open_table(Source& source, const Block& table, const Wishes& wishes, const dice::Names& names) {
    auto lookup = read_lookup(*source.document, table, names, wishes.dice);
    if (!lookup)
        return Error{placed(source.path, table.line, lookup.error().message)};
    if (wishes.dice && !*lookup)
        return Error{placed(source.path, table.line, "lookup= needs ranges in the table's first column.")};
    source.noun = "row";
    source.lookup = *std::move(lookup);
    source.column = wishes.column.empty() ? std::nullopt : find_column(table, wishes.column);
    add_parts(source, table);
    return Done{};
}

Status add_options(Source& source, const Blocks& sections, const Wishes& wishes, const dice::Names& names) {
    const Block* only = sections.size() == 1 ? sections.front() : nullptr;
    if (wishes.lines) {
        source.noun = "line";
        for (const Block* section : sections)
            add_lines(source, *section);
    } else if (only && only->kind == Kind::table) {
        return open_table(source, *only, wishes, names);
    } else if (only && only->kind == Kind::list) {
        source.noun = "item";
        add_parts(source, *only);
    } else {
        source.noun = "section";
        for (const Block* section : sections)
            source.options.push_back({.block = section, .line = section->line});
    }
    return Done{};
}

Error nothing_in(std::string_view path, const Link& link, const Wishes& wishes) {
    std::string what = "nothing";
    if (!wishes.column.empty())
        what = fmt::format("no table with a column '{}'", wishes.column);
    else if (wishes.lists || wishes.tables)
        what = wishes.lists ? "no list" : "no table";
    const std::string part = link.block.empty() ? link.heading : '^' + link.block;
    return {fmt::format("{} has {} to pick from{}.", path, what, part.empty() ? "" : " at '" + part + "'")};
}

/// In a cell, `- 5` or `1. Dawn` is plain text, but on its own it would open a list.
std::string as_paragraph(std::string text) {
    const std::size_t mark = text.find_first_not_of("0123456789");
    const std::string_view marks = mark == 0 ? "-+*#>" : ".)";
    if (mark == std::string::npos || marks.find(text[mark]) == std::string_view::npos)
        return text;
    const std::size_t after = text.find_first_not_of(text[mark], mark);
    const bool is_bold = text[mark] == '*' && after != std::string::npos && text[after] != ' ';
    if (!is_bold && (after == std::string::npos || text[after] == ' ' || text[mark] == '>'))
        text.insert(mark, 1, '\\');
    return text;
}

std::string markdown_of_row(const Source& source, const Block& row) {
    if (source.column)
        return as_paragraph(markdown_of(*source.document, row.children.at(*source.column)));
    std::vector<std::string> cells;
    for (const Block& cell : std::span{row.children}.subspan(source.lookup ? 1 : 0))
        cells.push_back(markdown_of(*source.document, cell));
    while (!cells.empty() && cells.back().empty())
        cells.pop_back();
    return as_paragraph(fmt::format("{}", fmt::join(cells, " | ")));
}

} // namespace

Result<Blocks> blocks_at(const Document& document, std::string_view path, const Link& link) {
    if (!link.block.empty()) {
        if (const Block* block = find_block(document, link.block))
            return Blocks{block};
        return Error{fmt::format("{} has no block with the id ^{}.", path, link.block)};
    }
    std::span<const Block> rest = document.blocks;
    int level = 0;
    if (!link.heading.empty()) {
        const auto heading = find_heading(document, link.heading);
        if (!heading)
            return Error{fmt::format("{} has no heading '{}'.", path, link.heading)};
        level = rest[*heading].level;
        rest = rest.subspan(*heading + 1);
    }
    Blocks blocks;
    for (const Block& block : rest) {
        if (block.kind == Kind::heading && block.level <= level)
            break;
        blocks.push_back(&block);
    }
    return blocks;
}

Result<Source> source_of(const Vault& vault, const std::string& path, const Link& link, const Wishes& wishes,
                         const dice::Names& outer_names) {
    auto document = vault.document(path);
    if (!document)
        return document.error();
    Source source{path, *std::move(document)};
    auto sections = blocks_at(*source.document, path, link);
    if (!sections)
        return sections.error();
    std::erase_if(*sections, [&](const Block* block) { return !is_wanted(*block, wishes); });
    if (!sections->empty() && (wishes.dice || !wishes.column.empty()))
        if (const Status kept = keep_one_table(*sections, path, wishes); !kept)
            return kept.error();
    if (const Status added = add_options(source, *sections, wishes, names_in(source.document, outer_names));
        !added)
        return added.error();
    if (source.options.empty())
        return nothing_in(path, link, wishes);
    return source;
}

std::string markdown_of(const Source& source, const Option& option) {
    if (!option.block)
        return option.markdown;
    if (option.block->kind == Kind::row)
        return markdown_of_row(source, *option.block);
    return option.block->kind == Kind::dice ? spans_of(*source.document, *option.block)
                                            : markdown_of(*source.document, *option.block);
}

dice::Names names_in(std::shared_ptr<const Document> document, dice::Names outer) {
    return [document = std::move(document), outer = std::move(outer)](std::string_view name) {
        if (const auto found = document->fields.find(name); found != document->fields.end())
            return std::optional{found->second};
        return outer ? outer(name) : std::nullopt;
    };
}

std::string placed(std::string_view path, int line, std::string_view cause) {
    return fmt::format("{}, line {}: {}", path, line, cause);
}

} // namespace diecast::notes
