#include "ui/reader/outline.hpp"

#include "ui/state/long_line.hpp"

#include <algorithm>
#include <utility>

namespace diecast::ui {
namespace {

using notes::Block;
using notes::Inline;

constexpr float block_gap = 12;
constexpr float item_gap = 2;
constexpr float gap_above_heading = 22;
constexpr float gap_below_heading = 6;
constexpr float quote_indent = 18;
/// Blocks that are nested deeper stand no further in, so that there is room left to read.
constexpr float deepest_indent = 160;

bool is_control(const Inline& piece) {
    return piece.kind != Inline::Kind::text && piece.kind != Inline::Kind::code &&
           piece.kind != Inline::Kind::line_break;
}

/// As many as one strip can hold, and at least one.
std::span<const Inline> first_few(std::span<const Inline> inlines) {
    constexpr std::size_t most_inlines = 200;
    std::size_t count = 0;
    for (std::size_t bytes = 0; count < std::min(inlines.size(), most_inlines); ++count) {
        bytes += inlines[count].text.size();
        if (bytes > longest_piece && count > 0)
            break;
    }
    return inlines.first(count);
}

float gap_between(const Block& above, const Block& below, float usual) {
    if (below.kind == Block::Kind::heading && above.kind != Block::Kind::heading)
        return gap_above_heading;
    return above.kind == Block::Kind::heading ? gap_below_heading : usual;
}

class Outliner {
public:
    std::vector<Strip> strips;

    void add_all(std::span<const Block> blocks, float gap) {
        for (std::size_t i = 0; i < blocks.size(); ++i) {
            if (i > 0)
                add_space(gap_between(blocks[i - 1], blocks[i], gap));
            add(blocks[i]);
        }
    }

private:
    void add(const Block& block) {
        next_.line = block.line;
        switch (block.kind) {
        case Block::Kind::frontmatter: add_code(block.text, Strip::Kind::frontmatter); break;
        case Block::Kind::code: add_code(block.text, Strip::Kind::code); break;
        case Block::Kind::list: add_list(block); break;
        case Block::Kind::quote: add_quote(block); break;
        case Block::Kind::table: add_table(block); break;
        case Block::Kind::rule: begin(Strip::Kind::rule); break;
        case Block::Kind::dice: add_dice(block); break;
        default: add_text(block); break;
        }
    }

    Strip& begin(Strip::Kind kind) {
        Strip& strip = strips.emplace_back(next_);
        strip.kind = kind;
        next_.marker.clear();
        next_.task = Block::Task::none;
        next_.title = false;
        return strip;
    }

    void add_space(float height) {
        strips.push_back({.line = next_.line, .quotes = next_.quotes, .height = height});
    }

    void add_text(const Block& block) {
        auto from = block.inlines.begin();
        for (bool more = true; more; ++next_.line) {
            const auto to =
                std::ranges::find(from, block.inlines.end(), Inline::Kind::line_break, &Inline::kind);
            add_line({from, to}, block.kind == Block::Kind::heading ? block.level : 0);
            more = to != block.inlines.end();
            from = more ? to + 1 : to;
        }
        --next_.line;
    }

    void add_line(std::span<const Inline> rest, int heading) {
        do {
            const std::span<const Inline> few = first_few(rest);
            rest = rest.subspan(few.size());
            std::string_view uncut;
            if (few.size() == 1 && few[0].kind != Inline::Kind::roll && few[0].text.size() > longest_piece)
                uncut = few[0].text;
            do {
                Strip& strip = begin(Strip::Kind::text);
                strip.inlines = few;
                strip.heading = heading;
                strip.excerpt = first_piece(uncut);
                uncut.remove_prefix(strip.excerpt.size());
            } while (!uncut.empty());
        } while (!rest.empty());
    }

    void add_dice(const Block& block) {
        for (const Inline& roll : block.inlines) {
            if (roll.kind != Inline::Kind::roll)
                continue;
            begin(Strip::Kind::text).inlines = {&roll, 1};
            add_space(item_gap);
        }
    }

    void add_code(std::string_view text, Strip::Kind kind) {
        for (bool first = true; first || !text.empty(); first = false) {
            Strip& strip = begin(kind);
            const std::string_view ahead = text.substr(0, longest_piece + 1);
            strip.code = first_piece(ahead.substr(0, ahead.find('\n')));
            text.remove_prefix(strip.code.size());
            text.remove_prefix(text.starts_with('\n') ? 1 : 0);
            strip.first = first;
            strip.last = text.empty();
        }
    }

    void add_list(const Block& list) {
        const float outside = indent_by(list_indent);
        std::int64_t number = list.start.value_or(0);
        for (const Block& item : list.children) {
            if (&item != list.children.data())
                add_space(item_gap);
            next_.marker = list.start ? std::to_string(number++) + "." : "•";
            next_.task = item.task;
            next_.line = item.line;
            if (item.children.empty())
                begin(Strip::Kind::text);
            add_all(item.children, item_gap);
        }
        next_.indent = outside;
    }

    void add_quote(const Block& quote) {
        const bool callout = !quote.callout.empty();
        next_.quotes.push_back({next_.indent, quote.callout});
        const float outside = indent_by(quote_indent);
        add_space(callout ? 9 : 2);
        next_.title = callout;
        add_all(quote.children, callout ? 4 : block_gap);
        next_.title = false;
        add_space(callout ? 9 : 2);
        next_.indent = outside;
        next_.quotes.pop_back();
    }

    void add_table(const Block& table) {
        for (const Block& row : table.children) {
            next_.line = std::max(next_.line, row.line);
            Strip& strip = begin(Strip::Kind::row);
            strip.table = &table;
            strip.row = &row;
            strip.first = &row == &table.children.front();
            strip.last = &row == &table.children.back();
        }
    }

    /// Gives the indent as it was.
    float indent_by(float more) {
        return std::exchange(next_.indent, std::min(next_.indent + more, deepest_indent));
    }

    Strip next_;
};

} // namespace

bool Strip::has_controls() const {
    const auto in_cell = [](const Block& cell) { return std::ranges::any_of(cell.inlines, is_control); };
    return row ? std::ranges::any_of(row->children, in_cell) : std::ranges::any_of(inlines, is_control);
}

std::vector<Strip> outline_of(const notes::Document& document) {
    Outliner outliner;
    outliner.add_all(document.blocks, block_gap);
    return std::move(outliner.strips);
}

} // namespace diecast::ui
