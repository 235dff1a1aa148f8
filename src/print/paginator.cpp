#include "print/paginator.hpp"

#include <algorithm>
#include <limits>

namespace diecast::print {
namespace {

constexpr double gutter = 18;
constexpr double footer_height = 16;
constexpr double continuation_height = 18; ///< Of the heading over a section that goes on in a new column.
constexpr double least_opening = 80;       ///< Of a section that begins at the foot of a column.
constexpr Style footer_style{.size = 7};
/// More than any page holds, so that a page is drawn knowing what follows it.
constexpr std::size_t look_ahead = 600;

} // namespace

Paginator::Paginator(cairo_t* cairo, std::function<void()> show_page, const Typesetter& typesetter,
                     const Page& page, std::string_view name)
    : cairo_(cairo),
      show_page_(std::move(show_page)),
      typesetter_(&typesetter),
      page_(page),
      name_(typesetter.line(name, footer_style, column_width())),
      top_(page.margins.top) {}

double Paginator::width() const {
    return page_.paper.width - page_.margins.left - page_.margins.right;
}

double Paginator::column_width() const {
    return (width() - gutter) / 2;
}

double Paginator::room() const {
    return page_.paper.height - page_.margins.bottom - footer_height - top_;
}

void Paginator::add_masthead(const Strip& masthead) {
    masthead.draw(cairo_, page_.margins.left, top_);
    top_ += masthead.height;
}

void Paginator::add(Strip strip) {
    waiting_.push_back(std::move(strip));
    if (waiting_.size() > look_ahead)
        draw_full_page();
}

void Paginator::finish() {
    while (column_end(column_end(0)) < waiting_.size())
        draw_full_page();
    const std::size_t first = even_break();
    draw_notes(top_ + draw_columns(first, waiting_.size() - first));
    end_page();
}

double Paginator::height_of(std::size_t begin, std::size_t end) const {
    if (begin == end)
        return 0;
    double height = (waiting_[begin].opens.empty() ? continuation_height : 0) - waiting_[begin].gap;
    for (std::size_t index = begin; index < end; ++index)
        height += waiting_[index].gap + waiting_[index].height;
    return height;
}

std::size_t Paginator::column_end(std::size_t begin) const {
    if (begin == waiting_.size())
        return begin;
    std::size_t end = begin + 1;
    for (double height = height_of(begin, end); end < waiting_.size(); ++end) {
        height += waiting_[end].gap + waiting_[end].height;
        if (height > room())
            break;
    }
    if (end == waiting_.size())
        return end;
    // A section that has hardly begun is better whole in the next column.
    for (std::size_t start = end; start > begin && height_of(start, end) < least_opening; --start) {
        if (!waiting_[start].opens.empty())
            return start;
    }
    std::size_t fair = end;
    while (fair > begin && waiting_[fair - 1].keep_with_next)
        --fair;
    return fair > begin ? fair : end;
}

std::size_t Paginator::even_break() const {
    constexpr double cost_of_splitting = 70; // Somewhat uneven columns are better than a divided section.
    const std::size_t latest = column_end(0);
    std::size_t best = latest;
    double least = std::numeric_limits<double>::max();
    for (std::size_t end = latest; end > 0; --end) {
        const double second = height_of(end, waiting_.size());
        if (second > room() || waiting_[end - 1].keep_with_next)
            continue;
        const bool splits = end < waiting_.size() && waiting_[end].opens.empty();
        const double cost = std::max(height_of(0, end), second) + (splits ? cost_of_splitting : 0);
        if (cost < least) {
            least = cost;
            best = end;
        }
    }
    return best;
}

void Paginator::draw_column(std::size_t count, double left) {
    if (count == 0)
        return;
    double y = top_ - waiting_.front().gap;
    if (waiting_.front().opens.empty()) {
        heading(*typesetter_, section_, "continued", column_width()).draw(cairo_, left, top_);
        y += continuation_height;
    }
    for (; count > 0; --count) {
        const Strip& strip = waiting_.front();
        strip.draw(cairo_, left, y + strip.gap);
        y += strip.gap + strip.height;
        if (!strip.opens.empty())
            section_ = strip.opens;
        waiting_.pop_front();
    }
}

/// Gives the height of the taller.
double Paginator::draw_columns(std::size_t first, std::size_t second) {
    const double height = std::max(height_of(0, first), height_of(first, first + second));
    draw_column(first, page_.margins.left);
    draw_column(second, page_.margins.left + column_width() + gutter);
    return height;
}

void Paginator::draw_full_page() {
    const std::size_t first = column_end(0);
    draw_columns(first, column_end(first) - first);
    end_page();
}

void Paginator::draw_notes(double top) const {
    constexpr double pitch = 18;
    Strip notes = heading(*typesetter_, "Notes", "", width());
    const auto count = static_cast<int>((top_ + room() - top - notes.gap - notes.height) / pitch);
    if (count < 3)
        return;
    for (int line = 1; line <= count; ++line)
        notes.fills.push_back({0, notes.height + line * pitch - hairline, width(), hairline});
    notes.draw(cairo_, page_.margins.left, top + notes.gap);
}

void Paginator::end_page() {
    const Line number = typesetter_->line("Page " + std::to_string(number_++), footer_style, column_width());
    const double baseline = footer_height - 2;
    const Strip footer{
        .texts = {{name_, 0, baseline, Ink::quiet}, {number, width() - number.width, baseline, Ink::quiet}}};
    footer.draw(cairo_, page_.margins.left, top_ + room());
    show_page_();
    top_ = page_.margins.top;
}

} // namespace diecast::print
