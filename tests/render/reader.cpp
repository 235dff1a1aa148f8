#include "render/reader.hpp"

#include <pango/pangocairo.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

namespace diecast::testing {
namespace {

Ink transposed(const Ink& ink) {
    Ink result(ink.front().size(), std::vector<bool>(ink.size()));
    for (std::size_t y = 0; y < ink.size(); ++y) {
        for (std::size_t x = 0; x < ink[y].size(); ++x)
            result[x][y] = ink[y][x];
    }
    return result;
}

Ink inverted(Ink ink) {
    std::ranges::reverse(ink);
    return ink;
}

/// The runs of rows that have ink.
std::vector<Ink> bands(const Ink& ink) {
    std::vector<Ink> found;
    bool in_band = false;
    for (const auto& row : ink) {
        const bool inked = std::ranges::count(row, true) > 0;
        if (inked && !in_band)
            found.emplace_back();
        if (inked)
            found.back().push_back(row);
        in_band = inked;
    }
    return found;
}

/// Each glyph of a line, cropped.
std::vector<Ink> glyphs(const Ink& line) {
    std::vector<Ink> found;
    for (const Ink& columns : bands(transposed(line)))
        found.push_back(bands(transposed(columns)).front());
    return found;
}

Ink trimmed(Ink ink) {
    const auto is_clear = [](const std::vector<bool>& row) { return std::ranges::count(row, true) == 0; };
    for (int turn = 0; turn < 4; ++turn) {
        while (ink.size() > 1 && is_clear(ink.back()))
            ink.pop_back();
        ink = transposed(inverted(ink));
    }
    return ink;
}

Ink drawn(const char* text, bool ringed = false, scene::Typeface typeface = scene::Typeface::sans) {
    constexpr int size = 400;
    cairo_surface_t* surface = cairo_image_surface_create(CAIRO_FORMAT_A8, size, size);
    cairo_t* cairo = cairo_create(surface);
    if (typeface == scene::Typeface::brush) {
        // Dice have this script more upright.
        const cairo_matrix_t shear{1, 0, 0.17, 1, -0.17 * size / 2, 0};
        cairo_transform(cairo, &shear);
    }
    PangoLayout* layout = pango_cairo_create_layout(cairo);
    const std::string name = std::string(font_of(typeface).family) + ",Inter,sans-serif Bold 80px";
    PangoFontDescription* font = pango_font_description_from_string(name.c_str());
    pango_layout_set_font_description(layout, font);
    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    pango_layout_set_text(layout, text, -1);
    PangoRectangle box{};
    pango_layout_get_pixel_extents(layout, &box, nullptr);
    cairo_move_to(cairo, (size - box.width) / 2.0 - box.x, (size - box.height) / 2.0 - box.y);
    pango_cairo_show_layout(cairo, layout);
    if (ringed) {
        cairo_new_path(cairo);
        cairo_set_line_width(cairo, 0.14 * box.width);
        cairo_arc(cairo, size / 2.0, size / 2.0, 0.75 * box.width, 0, 2 * std::numbers::pi);
        cairo_stroke(cairo);
    }
    cairo_surface_flush(surface);
    const unsigned char* pixel = cairo_image_surface_get_data(surface);
    Ink ink(size, std::vector<bool>(size));
    for (auto& row : ink)
        for (std::size_t x = 0; x < size; ++x)
            row[x] = *pixel++ > 127;
    pango_font_description_free(font);
    g_object_unref(layout);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    return trimmed(ink);
}

struct Pattern {
    char name;
    Ink ink;
};

std::vector<Pattern> digit_patterns(scene::Typeface typeface) {
    std::vector<Pattern> patterns{{'+', drawn("+")}, {'-', drawn("−")}};
    for (const char digit : std::string_view("0123456789")) {
        const Ink ink = drawn(std::string{digit}.c_str(), false, typeface);
        patterns.push_back({digit, ink});
        if (digit != '0' && digit != '8')
            patterns.push_back({'?', mirrored(ink)});
        if (digit != '0' && digit != '8' && digit != '3')
            patterns.push_back({'?', inverted(ink)});
    }
    return patterns;
}

std::vector<Pattern> symbol_patterns() {
    return {{'S', drawn("★")},       {'F', drawn("Y")}, {'A', drawn("▲")},
            {'A', drawn("Λ")},       {'T', drawn("▼")}, {'X', drawn("★", true)},
            {'Y', drawn("Y", true)}, {'L', drawn("O")}, {'D', drawn("●")}};
}

/// The share of points that differ when both are stretched over one box, plus a cost for the stretching.
double difference(const Ink& a, const Ink& b) {
    constexpr std::size_t steps = 32;
    const auto at = [](const Ink& ink, std::size_t x, std::size_t y) -> bool {
        return ink[(2 * y + 1) * ink.size() / (2 * steps)][(2 * x + 1) * ink[0].size() / (2 * steps)];
    };
    const auto shape = [](const Ink& ink) {
        return std::log(static_cast<double>(ink[0].size()) / static_cast<double>(ink.size()));
    };
    double differing = 0;
    for (std::size_t i = 0; i < steps * steps; ++i)
        differing += at(a, i % steps, i / steps) != at(b, i % steps, i / steps) ? 1 : 0;
    return differing / (steps * steps) + 0.1 * std::abs(shape(a) - shape(b));
}

std::string read_line(const Ink& ink, const std::vector<Pattern>& patterns, double most_difference) {
    const std::vector<Ink> lines = bands(ink);
    if (lines.empty())
        return "";
    std::string text;
    for (const Ink& glyph : glyphs(lines.front())) {
        const auto cost = [&](const Pattern& pattern) { return difference(glyph, pattern.ink); };
        const Pattern& best = *std::ranges::min_element(patterns, {}, cost);
        text += cost(best) < most_difference ? best.name : '?';
    }
    return text + std::string(lines.size() - 1, '_');
}

} // namespace

Ink mirrored(Ink ink) {
    for (auto& row : ink)
        row = std::vector<bool>(row.rbegin(), row.rend());
    return ink;
}

Ink ink_of(const std::string& text) {
    return drawn(text.c_str());
}

std::string read_numeral(const Ink& ink, scene::Typeface typeface) {
    static std::map<scene::Typeface, std::vector<Pattern>> patterns;
    if (!patterns.contains(typeface))
        patterns[typeface] = digit_patterns(typeface);
    return read_line(ink, patterns[typeface], 0.2);
}

std::string read_symbols(const Ink& ink) {
    static const std::vector<Pattern> patterns = symbol_patterns();
    return read_line(ink, patterns, 0.35);
}

std::string read_words(const Ink& ink, const std::vector<std::string>& texts) {
    if (bands(ink).empty())
        return "";
    const Ink seen = trimmed(ink);
    std::pair<double, std::string> best{0.2, "?"};
    for (const std::string& text : texts) {
        const Ink pattern = ink_of(text);
        best = std::min({best,
                         {difference(seen, pattern), text},
                         {difference(seen, mirrored(pattern)), "?"},
                         {difference(seen, inverted(pattern)), "?"}});
    }
    return best.second;
}

int count_pips(const Ink& ink) {
    static const Ink dot = ink_of("●");
    int count = 0;
    for (const Ink& row : bands(ink)) {
        for (const Ink& glyph : glyphs(row)) {
            if (difference(glyph, dot) > 0.1)
                return -1;
            ++count;
        }
    }
    return count;
}

} // namespace diecast::testing
