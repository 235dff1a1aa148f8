// The wrapper of Pango and Cairo, which shape, wrap and draw text in any script. A typeface falls back to
// Inter, and then to the system's fonts, for what it lacks. Text is never read as markup.
#pragma once

#include "scene/image.hpp"
#include "scene/style.hpp"

#include <pango/pangocairo.h>

#include <functional>
#include <memory>

namespace diecast::typeset {

/// One of Pango's or Cairo's objects, with the function that frees it.
template <typename T, typename Argument = T>
using Owned = std::unique_ptr<T, void (*)(Argument*)>;

/// What text is set for, which decides how it is hinted.
enum class Medium : std::uint8_t {
    label,     ///< A few words on a screen. Glyphs stand on whole pixels.
    paragraph, ///< Running text on a screen. Glyphs keep their true spacing.
    paper,     ///< No hinting. What was typed is printed: "->" stays two signs.
};

/// Pango's objects are not thread-safe, so a context and its layouts stay on the thread that made them.
class Context {
public:
    explicit Context(Medium medium, scene::Typeface typeface = scene::Typeface::sans);

    PangoContext* get() const { return context_.get(); }
    Medium medium() const { return medium_; }

private:
    std::shared_ptr<PangoContext> context_;
    Medium medium_;
};

enum class Weight : std::uint16_t { normal = 400, medium = 500, semibold = 600, bold = 700 };

struct Font {
    double size = 1; ///< Of the em, in the units of what is drawn on.
    Weight weight = Weight::normal;
};

/// One line of a layout, which it keeps alive.
struct Line {
    std::shared_ptr<PangoLayout> layout;
    PangoLayoutLine* line = nullptr;
    double width = 0;
    double ascent = 0;
    double descent = 0;

    /// The offset of its first byte in the layout's text.
    std::size_t start() const { return static_cast<std::size_t>(line->start_index); }
    bool right_to_left() const { return line->resolved_dir == PANGO_DIRECTION_RTL; }
    bool ellipsized() const;
    void draw(cairo_t* cairo, double x, double baseline) const;
};

/// A text in one font. Copies share it.
class Layout {
public:
    /// Bytes that are not UTF-8 become replacement characters.
    Layout(const Context& context, std::string_view text, Font font);

    void set_font(Font font);
    /// Gives some bytes of the text a colour of their own.
    void set_colour(std::size_t start, std::size_t length, scene::Colour colour);
    /// Lines break between words, and within a word that is too long.
    void wrap(double width);
    /// Wraps onto at most `lines`, and ends in "…" if that is not enough.
    void ellipsize(double width, int lines = 1);
    /// Line ends in the text are shown as signs, and start no new line.
    void make_single_paragraph();

    /// In whole pixels.
    int width() const { return extents().width; }
    int height() const { return extents().height; }
    int line_count() const;
    Line line(int index) const;
    /// With its top left corner on the nearest whole pixel.
    void draw(cairo_t* cairo, double x, double y) const;

    PangoLayout* get() const { return layout_.get(); }

private:
    PangoRectangle extents() const;

    std::shared_ptr<PangoLayout> layout_;
};

/// With a replacement character for each byte that is not UTF-8.
std::string valid_utf8(std::string_view bytes);

void set_colour(cairo_t* cairo, scene::Colour colour);

/// Adds a rectangle with rounded corners to the path.
void add_rounded_rectangle(cairo_t* cairo, double x, double y, double width, double height, double radius);

/// With its top left corner on the nearest whole pixel.
void draw_image(cairo_t* cairo, scene::Image image, double x, double y);

/// What `paint` draws on a transparent background.
scene::Image painted(int width, int height, const std::function<void(cairo_t*)>& paint);

} // namespace diecast::typeset
