#include "notes/markdown/tree.hpp"

#include <cmark-gfm-core-extensions.h>

#include <mutex>

namespace diecast::notes {

Tree tree_of(std::string_view text) {
    static std::once_flag registered;
    std::call_once(registered, cmark_gfm_core_extensions_ensure_registered);

    const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser{
        cmark_parser_new(CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE), cmark_parser_free};
    for (const char* name : {"table", "strikethrough"})
        cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(name));
    cmark_parser_feed(parser.get(), text.data(), text.size());

    // While it reads inlines, cmark-gfm keeps its extensions' characters in a table that all parsers share.
    static std::mutex shared_table;
    const std::scoped_lock lock{shared_table};
    return {cmark_parser_finish(parser.get()), cmark_node_free};
}

} // namespace diecast::notes
