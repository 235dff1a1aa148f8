// cmark-gfm's tree of a text.
#pragma once

#include <cmark-gfm.h>

#include <memory>
#include <string_view>

namespace diecast::notes {

using Tree = std::unique_ptr<cmark_node, decltype(&cmark_node_free)>;

/// With tables and strikethrough. Any thread may call it.
Tree tree_of(std::string_view text);

inline std::string_view or_empty(const char* text) {
    return text ? text : "";
}

inline std::string_view literal_of(cmark_node* node) {
    return or_empty(cmark_node_get_literal(node));
}

/// The nodes of extensions have no fixed type, only a name.
inline bool is_named(cmark_node* node, std::string_view name) {
    return node != nullptr && cmark_node_get_type_string(node) == name;
}

/// Calls `visit(node, entering)` for all below `root`, without recursing. A leaf is only entered.
template <typename Visit>
void walk(cmark_node* root, const Visit& visit) {
    const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> steps{cmark_iter_new(root),
                                                                        cmark_iter_free};
    for (auto event = cmark_iter_next(steps.get()); event != CMARK_EVENT_DONE;
         event = cmark_iter_next(steps.get())) {
        if (cmark_node* node = cmark_iter_get_node(steps.get()); node != root)
            visit(node, event == CMARK_EVENT_ENTER);
    }
}

} // namespace diecast::notes
