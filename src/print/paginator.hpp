// Flows strips down two columns, page after page. A page is drawn as soon as it is full.
#pragma once

#include "print/page.hpp"
#include "print/strip.hpp"

#include <functional>

namespace diecast::print {

class Paginator {
public:
    /// `name` is at the foot of each page. `show_page` is called when one has been drawn.
    Paginator(cairo_t* cairo, std::function<void()> show_page, const Typesetter& typesetter, const Page& page,
              std::string_view name);

    double width() const;
    double column_width() const;

    /// Across both columns. It comes before all else.
    void add_masthead(const Strip& masthead);
    void add(Strip strip);
    /// Evens out the last page's columns, and rules the room below them for notes.
    void finish();

private:
    double room() const;
    double height_of(std::size_t begin, std::size_t end) const;
    std::size_t column_end(std::size_t begin) const;
    std::size_t even_break() const;
    void draw_column(std::size_t count, double left);
    double draw_columns(std::size_t first, std::size_t second);
    void draw_full_page();
    void draw_notes(double top) const;
    void end_page();

    cairo_t* cairo_;
    std::function<void()> show_page_;
    const Typesetter* typesetter_;
    Page page_;
    Line name_;
    double top_;
    int number_ = 1;
    std::string section_; ///< The last that was drawn.
    std::deque<Strip> waiting_;
};

} // namespace diecast::print
