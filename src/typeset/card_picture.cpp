// The large card: a logo, the verdict, the total, and beside them up to four lines.
#include "typeset/artwork.hpp"
#include "typeset/plates.hpp"

#include <algorithm>
#include <array>
#include <numbers>

namespace diecast::typeset {
namespace {

using scene::Card;
using scene::Colour;

/// "● 28 fire   ● 9 cold", with each dot in the colour of its dice.
Layout subtotals_line(const Context& context, std::span<const scene::Subtotal> subtotals) {
    constexpr std::string_view dot = "●";
    std::string text;
    std::vector<std::pair<std::size_t, Colour>> dots;
    for (const scene::Subtotal& subtotal : subtotals) {
        text += text.empty() ? "" : "    ";
        if (subtotal.colour) {
            dots.emplace_back(text.size(), *subtotal.colour);
            text += std::string(dot) + " ";
        }
        text += subtotal.total + " " + scene::isolated(valid_utf8(subtotal.label));
    }
    Layout line = one_line(context, text, {});
    for (const auto& [start, colour] : dots)
        line.set_colour(start, dot.size(), colour);
    return line;
}

/// Empty if there is none, or it cannot be drawn.
scene::Image logo_of(const scene::CardStyle& style, double side) {
    if (!style.logo || side < 1)
        return {};
    Result<scene::Image> logo = draw_artwork(*style.logo, static_cast<int>(side));
    return logo ? *std::move(logo) : scene::Image{};
}

/// A line that is too wide shrinks by up to three tenths, and is then cut.
std::vector<InkedLine> side_lines(const Context& context, const Card& card, const Inks& inks, double height,
                                  double room) {
    std::vector<InkedLine> lines;
    const auto fit = [&](Layout layout, double size, Weight weight, Colour colour) {
        refit(layout, {size * height, weight});
        refit(layout, {size * height * std::clamp(0.98 * room / layout.width(), 0.7, 1.0), weight});
        limit_to(layout, room);
        lines.push_back({std::move(layout), colour});
    };
    const auto add = [&](const std::string& text, double size, Weight weight, Colour colour) {
        if (!text.empty())
            fit(one_line(context, text, {}), size, weight, colour);
    };
    add(card.heading, 0.195, Weight::semibold, inks.text);
    if (!card.subtotals.empty())
        fit(subtotals_line(context, card.subtotals), 0.18, Weight::bold, inks.total);
    add(card.shown_detail(), 0.155, Weight::normal, inks.dim);
    add(card.remark, 0.14, Weight::medium, inks.for_critical(card.critical, inks.accent));
    add(card.warning.empty() ? "" : "Warning: " + card.warning, 0.13, Weight::medium, inks.warning);
    return lines;
}

/// A number is as large as fits. Words that would be small on one line take up to four.
Layout fitted_total(const Context& context, const std::string& text, double width, double height) {
    constexpr double full_size = 0.74;
    const auto font = [&](double size) { return Font{size * height, Weight::bold}; };
    Layout total = one_line(context, text, font(full_size));
    const double length = std::max(1, total.width()) / full_size; // At a size of the card's height.
    if (const double size = 0.5 * width / length; size >= 0.34) {
        refit(total, font(std::min(size, full_size)));
        return total;
    }
    const double room = 0.62 * width;
    constexpr double filled = 0.85; // Lines end early, at a word.
    constexpr std::array sizes{0.34, 0.3, 0.22, 0.165};
    int lines = 1;
    while (lines < std::ssize(sizes) &&
           sizes.at(static_cast<std::size_t>(lines - 1)) * length > filled * room * lines)
        ++lines;
    refit(total, font(sizes.at(static_cast<std::size_t>(lines - 1))));
    limit_to(total, room, lines);
    return total;
}

/// A verdict can be told in three ways: by its words, by its colour, and by its shape and mark. Words that
/// would be small on one line take two.
class VerdictBadge {
public:
    VerdictBadge(const Context& context, const dice::Verdict& verdict, double height, double most_width)
        : tone_(verdict.tone), height_(height), words_(one_line(context, verdict.text, font(1))) {
        const double room = most_width - margins * height;
        const double scale = std::min(1.0, 0.98 * room / std::max(1, words_.width()));
        const bool is_one_line = scale >= 0.64 || verdict.text.find(' ') == std::string::npos;
        refit(words_, font(is_one_line ? std::max(scale, 0.5) : std::clamp(1.6 * scale, 0.45, 0.6)));
        limit_to(words_, room, is_one_line ? 1 : 2);
    }

    double width() const { return words_.width() + margins * height_; }

    void draw(cairo_t* cairo, double left, double middle) const {
        draw_tone_ground(cairo, tone_, {left + width() / 2, middle}, {width(), height_});
        draw_tone_mark(cairo, tone_, {left + 0.58 * height_, middle}, 0.42 * height_);
        set_colour(cairo, verdict_ink);
        words_.draw(cairo, left + 0.98 * height_, middle - words_.height() / 2.0);
    }

private:
    static constexpr double margins = 1.38; // With the mark, in heights.

    Font font(double scale) const { return {0.6 * scale * height_, Weight::bold}; }

    dice::Tone tone_;
    double height_;
    Layout words_;
};

void paint_card(cairo_t* cairo, const Card& card, double width, double height, const Look& look) {
    const Context context(Medium::label, look.style.typeface);
    const Inks inks = inks_of(look);
    const double padding = look.needs_plates() ? 0.24 * height : 0;
    const double gap = 0.2 * height;
    const Layout total = fitted_total(context, card.total, width * (card.verdict ? 0.38 : 1),
                                      height * (card.verdict ? 0.85 : 1));
    const double total_width = card.total.empty() ? 0 : total.width() + gap;
    std::optional<VerdictBadge> verdict;
    if (card.verdict)
        verdict.emplace(context, *card.verdict, std::min(0.6 * height, 0.075 * width), 0.4 * width);
    const double verdict_width = verdict ? verdict->width() + gap : 0;
    const scene::Image logo =
        logo_of(look.style, card.total.empty() ? 0 : std::min(0.66 * height, 0.12 * width));
    const double logo_width = logo.width == 0 ? 0 : logo.width + gap;
    const double indent = logo_width + total_width + verdict_width;

    const std::vector<InkedLine> lines =
        side_lines(context, card, inks, height, 0.94 * width - indent - 2 * padding);
    int lines_width = 0;
    int lines_height = 0;
    for (const InkedLine& line : lines) {
        lines_width = std::max(lines_width, line.layout.width());
        lines_height += line.layout.height();
    }
    const double left = (width - indent - lines_width) / 2;
    if (look.needs_plates() && indent + lines_width > 0) {
        const double tall = indent == 0 ? lines_height + padding : 0.88 * height;
        draw_plate(cairo, inks, {width / 2, height / 2}, {indent + lines_width + 2 * padding, tall}, height);
    }
    draw_image(cairo, logo, left, (height - logo.height) / 2);
    set_colour(cairo, inks.for_critical(card.critical, inks.total));
    total.draw(cairo, left + logo_width + verdict_width, (height - total.height()) / 2);
    if (verdict)
        verdict->draw(cairo, left + logo_width, height / 2);
    double y = (height - lines_height) / 2;
    for (const InkedLine& line : lines) {
        set_colour(cairo, line.colour);
        line.layout.draw(cairo, left + indent, y);
        y += line.layout.height();
    }
}

} // namespace

scene::Image draw_card(const Card& card, int width, int height, int quarter_turns, const Look& look) {
    const bool upright = quarter_turns % 2 == 0;
    const double length = upright ? width : height;
    const double band = upright ? height : width;
    return painted(width, height, [&](cairo_t* cairo) {
        cairo_translate(cairo, width / 2.0, height / 2.0);
        cairo_rotate(cairo, -quarter_turns * std::numbers::pi / 2);
        cairo_translate(cairo, -length / 2, -band / 2);
        paint_card(cairo, card, length, band, look);
    });
}

} // namespace diecast::typeset
