#include "ui/state/manual.hpp"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>

#include <memory>

namespace diecast::ui {
namespace {

std::vector<cmark_node*> children_of(cmark_node* node) {
    std::vector<cmark_node*> children;
    for (cmark_node* child = cmark_node_first_child(node); child; child = cmark_node_next(child))
        children.push_back(child);
    return children;
}

/// The panel has one typeface, so a piece of code within a sentence is set off by quotes.
std::string text_of(cmark_node* node) {
    if (cmark_node_get_type(node) == CMARK_NODE_SOFTBREAK)
        return " ";
    if (const char* literal = cmark_node_get_literal(node))
        return cmark_node_get_type(node) == CMARK_NODE_CODE ? "‘" + std::string(literal) + "’" : literal;
    std::string text;
    for (cmark_node* child : children_of(node))
        text += text_of(child);
    return text;
}

Passage passage_of_row(cmark_node* row) {
    cmark_node* first_cell = cmark_node_first_child(row);
    cmark_node* content = cmark_node_first_child(first_cell);
    const bool is_formula = cmark_node_get_type(content) == CMARK_NODE_CODE;
    return {is_formula ? cmark_node_get_literal(content) : text_of(first_cell), is_formula,
            text_of(cmark_node_last_child(row))};
}

void add_block(std::vector<Topic>& topics, cmark_node* block) {
    if (cmark_node_get_type(block) == CMARK_NODE_HEADING) {
        const std::string title = text_of(block);
        topics.push_back(
            {title, dice::rules_named(title.substr(title.rfind(' ') + 1)).value_or(dice::Rules::standard)});
        return;
    }
    if (topics.empty())
        topics.emplace_back();
    if (std::string_view(cmark_node_get_type_string(block)) != "table") {
        topics.back().passages.push_back({.text = text_of(block)});
        return;
    }
    for (cmark_node* row : children_of(block)) {
        if (cmark_gfm_extensions_get_table_row_is_header(row) == 0)
            topics.back().passages.push_back(passage_of_row(row));
    }
}

} // namespace

std::vector<Topic> read_manual(std::string_view markdown) {
    cmark_gfm_core_extensions_ensure_registered();
    const std::unique_ptr<cmark_parser, void (*)(cmark_parser*)> parser(cmark_parser_new(CMARK_OPT_DEFAULT),
                                                                        cmark_parser_free);
    cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension("table"));
    cmark_parser_feed(parser.get(), markdown.data(), markdown.size());
    const std::unique_ptr<cmark_node, void (*)(cmark_node*)> document(cmark_parser_finish(parser.get()),
                                                                      cmark_node_free);

    std::vector<Topic> topics;
    for (cmark_node* block : children_of(document.get()))
        add_block(topics, block);
    return topics;
}

} // namespace diecast::ui
