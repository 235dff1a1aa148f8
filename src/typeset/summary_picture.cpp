// Results in short, each on a plate: a tag, and the rows of the list.
#include "typeset/plates.hpp"

#include <algorithm>
#include <cmath>
#include <variant>

namespace diecast::typeset {
namespace {

/// A summary's text, fitted to a plate: the name over the label at the left, and the total at the right.
class SummaryPlate {
public:
    SummaryPlate(const Context& context, const scene::Summary& summary, glm::dvec2 most, const Inks& inks)
        : summary_(summary), inks_(inks), height_(most.y), padding_(std::min(0.2 * most.y, 0.05 * most.x)) {
        const std::string meaning = summary.meaning();
        is_stacked_ = !is_low() && !meaning.empty() && !(summary.name + summary.label).empty();
        const double room = most.x - stripe() - mark_width() - 2 * padding_;
        if (!summary.total.empty())
            fit_total(context, room,
                      summary.name.empty() && summary.label.empty() && meaning.empty() ? 1 : 0.5);
        fit_lines(context, meaning, room);
    }

    double least_width() const {
        double widest = (total_ ? total_->width() : 0) + mark_width();
        for (const InkedLine& line : lines_) {
            const bool is_below = is_stacked_ && &line == &lines_.back();
            widest = std::max(widest, line.layout.width() + (is_below ? 0 : total_width() + mark_width()));
        }
        return stripe() + 2 * padding_ + widest;
    }

    void draw(cairo_t* cairo, glm::dvec2 corner, double width) const {
        const glm::dvec2 size{width, height_};
        draw_plate(cairo, inks_, corner + size / 2.0, size, 1.2 * height_);
        if (summary_.colour) {
            add_rounded_rectangle(cairo, corner.x + 0.6 * padding_, corner.y + 0.16 * height_, 0.8 * stripe(),
                                  0.68 * height_, 0.4 * stripe());
            set_colour(cairo, *summary_.colour);
            cairo_fill_preserve(cairo);
            set_colour(cairo, inks_.dim); // Black dice would not show on the plate.
            cairo_set_line_width(cairo, 0.7);
            cairo_stroke(cairo);
        }
        double y = corner.y + height_ / 2;
        for (const InkedLine& line : lines_)
            y -= line.layout.height() / 2.0;
        for (const InkedLine& line : lines_) {
            set_colour(cairo, line.colour);
            line.layout.draw(cairo, corner.x + stripe() + padding_, y);
            y += line.layout.height();
        }
        if (summary_.verdict) {
            // The ground keeps a cross from being read as "times".
            const glm::dvec2 centre = corner + glm::dvec2(width - padding_ - mark_radius(), total_middle());
            draw_tone_ground(cairo, summary_.verdict->tone, centre, glm::dvec2{2 * mark_radius()});
            draw_tone_mark(cairo, summary_.verdict->tone, centre, 0.9 * mark_radius());
        }
        if (!total_)
            return;
        set_colour(cairo, inks_.for_critical(summary_.critical, inks_.total));
        total_->draw(cairo, corner.x + width - padding_ - mark_width() - total_->width(),
                     corner.y + total_middle() - total_->height() / 2.0);
    }

private:
    /// It may take that share of the room.
    void fit_total(const Context& context, double room, double share) {
        const double size = by_layout(0.72, 0.44, 0.58) * height_;
        Layout& total = total_.emplace(one_line(context, summary_.total, {size, Weight::bold}));
        refit(total, {size * std::clamp(share * room / total.width(), 0.45, 1.0), Weight::bold});
        limit_to(total, share * room + 1);
    }

    /// There is room for two things, and a verdict in words always leads the second.
    void fit_lines(const Context& context, const std::string& meaning, double room) {
        const std::string& first = meaning.empty() || !summary_.name.empty() ? summary_.name : summary_.label;
        const std::string rest =
            summary_.name.empty() || summary_.label.empty() ? "" : " · " + summary_.label;
        const std::string second = meaning.empty() ? summary_.label : meaning + rest;
        const bool has_both = !first.empty() && !second.empty();
        const double beside = room - total_width();
        if (is_low() && has_both) {
            add_line(context, beside > 4 * height_ ? scene::isolated(first) + " · " + second : first, 0.52,
                     Weight::medium, inks_.text, beside);
        } else {
            const double alone = is_low() ? 0.56 : 0.36;
            add_line(context, first, has_both ? 0.33 : alone, Weight::semibold, inks_.text, beside);
            add_line(context, second, has_both ? 0.28 : alone, Weight::medium,
                     has_both && meaning.empty() ? inks_.dim : inks_.text,
                     is_stacked_ ? room + mark_width() : beside);
        }
    }

    /// A line that is too wide shrinks a little before it is cut.
    void add_line(const Context& context, const std::string& text, double size, Weight weight,
                  scene::Colour colour, double width) {
        if (text.empty())
            return;
        lines_.push_back({one_line(context, text, {size * height_, weight}), colour});
        Layout& line = lines_.back().layout;
        refit(line, {size * height_ * std::clamp(0.97 * width / line.width(), 0.75, 1.0), weight});
        limit_to(line, width);
    }

    bool is_low() const { return height_ < 27; }
    double by_layout(double if_low, double if_stacked, double otherwise) const {
        if (is_low())
            return if_low;
        return is_stacked_ ? if_stacked : otherwise;
    }
    double stripe() const { return summary_.colour ? std::max(4.0, 0.16 * height_) : 0; }
    double mark_radius() const { return by_layout(0.3, 0.17, 0.2) * height_; }
    double total_middle() const { return (is_stacked_ ? 0.32 : 0.5) * height_; }
    double mark_width() const { return summary_.verdict ? 2.4 * mark_radius() : 0; }
    double total_width() const { return total_ ? total_->width() + padding_ : 0; }

    const scene::Summary& summary_;
    Inks inks_;
    double height_;
    double padding_;
    bool is_stacked_ = false; ///< A verdict in words runs on below the total, and so is not cut short.
    std::optional<Layout> total_;
    std::vector<InkedLine> lines_;
};

/// A line of the list: a title, or a roll.
using ListLine = std::variant<std::string, scene::Summary>;

std::vector<ListLine> lines_of(std::span<const scene::ListSection> list) {
    std::vector<ListLine> lines;
    for (const scene::ListSection& section : list) {
        // A roll that follows a titled section must not seem to be part of it.
        if (!section.title.empty() || (&section != list.data() && !(&section - 1)->title.empty()))
            lines.emplace_back(section.title);
        lines.insert(lines.end(), section.rows.begin(), section.rows.end());
    }
    return lines;
}

/// In rows.
double height_of(const ListLine& line) {
    const auto* title = std::get_if<std::string>(&line);
    if (!title)
        return 1;
    return title->empty() ? 0.3 : 0.75;
}

void paint_title(cairo_t* cairo, const Context& context, const std::string& title, glm::dvec2 corner,
                 glm::dvec2 size, const Look& look) {
    const Inks inks = inks_of(look);
    Layout layout = one_line(context, title, {std::min(0.7 * size.y, 0.085 * size.x), Weight::semibold});
    limit_to(layout, 0.92 * size.x);
    if (look.needs_plates()) {
        add_rounded_rectangle(cairo, corner.x, corner.y + size.y - layout.height() - 2,
                              layout.width() + 0.08 * size.x, layout.height() + 2, 3);
        set_colour(cairo, inks.plate);
        cairo_fill(cairo);
    }
    set_colour(cairo, inks.accent);
    layout.draw(cairo, corner.x + 0.04 * size.x, corner.y + size.y - layout.height() - 1);
}

void paint_list(cairo_t* cairo, const std::vector<ListLine>& lines, glm::dvec2 size, const Look& look) {
    const Context context(Medium::label, look.style.typeface);
    const double columns = size.x > size.y ? 3 : 1;
    const double gap = columns > 1 ? 0.01 * size.x : 0;
    const double width = (size.x - gap * (columns - 1)) / columns;
    double rows = columns - 1; // A column may end short of its foot.
    for (const ListLine& line : lines)
        rows += height_of(line);
    const double pitch = std::min(0.25 * width, size.y * columns / rows);
    glm::dvec2 corner{0};
    for (const ListLine& line : lines) {
        const double height = height_of(line) * pitch;
        if (corner.y + height > size.y + 0.5)
            corner = {corner.x + width + gap, 0};
        const glm::dvec2 plate{width, std::floor(height - std::max(1.0, 0.08 * pitch))};
        if (const auto* summary = std::get_if<scene::Summary>(&line))
            SummaryPlate(context, *summary, plate, inks_of(look)).draw(cairo, corner, width);
        else if (!std::get<std::string>(line).empty())
            paint_title(cairo, context, std::get<std::string>(line), corner, plate, look);
        corner.y += height;
    }
}

} // namespace

scene::Image draw_tag(const scene::Summary& summary, int most_width, int height, const Look& look) {
    const SummaryPlate plate(Context(Medium::label, look.style.typeface), summary, {most_width, height},
                             inks_of(look));
    const int width = std::min(most_width, static_cast<int>(std::ceil(plate.least_width())));
    return painted(width, height, [&](cairo_t* cairo) { plate.draw(cairo, {}, width); });
}

scene::Image draw_list(std::span<const scene::ListSection> list, int width, int height, const Look& look) {
    std::vector<ListLine> lines = lines_of(list);
    if (!look.is_overlay && (list.empty() || list.front().title.empty()))
        lines.insert(lines.begin(), std::string{"Recent rolls"});
    return painted(width, height, [&](cairo_t* cairo) { paint_list(cairo, lines, {width, height}, look); });
}

} // namespace diecast::typeset
