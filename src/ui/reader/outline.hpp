// A note's nested blocks as one flat run of small strips, so that only those in view need be set in type.
#pragma once

#include "diecast/notes/document.hpp"

#include <span>

namespace diecast::ui {

/// Lengths are in units of the design. It points into its Document.
struct Strip {
    enum class Kind : std::uint8_t { space, text, code, frontmatter, row, rule };
    struct Quote {
        float indent = 0;
        std::string_view callout;
    };

    Kind kind = Kind::space;
    int line = 0;
    float indent = 0;
    std::vector<Quote> quotes; ///< That it is within, the outermost first.
    float height = 0;          ///< Of a space.

    std::span<const notes::Inline> inlines;
    std::string_view excerpt; ///< Its share of one inline that is too long for a strip.
    int heading = 0;          ///< Its level.
    bool title = false;       ///< Of a callout.
    std::string marker;       ///< The bullet or number of the item that it begins.
    notes::Block::Task task = notes::Block::Task::none;

    std::string_view code;
    const notes::Block* table = nullptr;
    const notes::Block* row = nullptr;
    bool first = false; ///< Of its table or its code.
    bool last = false;

    /// Whether it holds a chip or a link.
    bool has_controls() const;
};

inline constexpr float list_indent = 26;

std::vector<Strip> outline_of(const notes::Document& document);

} // namespace diecast::ui
