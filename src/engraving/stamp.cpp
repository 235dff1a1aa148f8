#include "engraving/stamp.hpp"

#include "assets/assets.hpp"
#include "typeset/artwork.hpp"
#include "typeset/layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace diecast::engraving {
namespace {

using scene::Image;

/// The longer side of what is drawn. It is about twice what a face shows, which leaves room for cropping.
constexpr int drawn_side = 384;
constexpr std::uint8_t half_opaque = 128;

/// The first and last columns of a row that are more opaque than not.
std::optional<glm::ivec2> span_of_row(const Image& image, int y) {
    int first = 0;
    int last = image.width - 1;
    while (first <= last && image.bytes[image.offset(first, y) + 3] < half_opaque)
        ++first;
    while (first <= last && image.bytes[image.offset(last, y) + 3] < half_opaque)
        --last;
    return first <= last ? std::optional(glm::ivec2(first, last)) : std::nullopt;
}

/// The pixels at the ends of each row.
std::vector<glm::ivec2> rim_of(const Image& image) {
    std::vector<glm::ivec2> rim;
    for (int y = 0; y < image.height; ++y) {
        if (const auto span = span_of_row(image, y))
            rim.insert(rim.end(), {{span->x, y}, {span->y, y}});
    }
    return rim;
}

std::vector<glm::ivec2> rim_of(const Stamp& stamp) {
    std::vector<glm::ivec2> rim = rim_of(stamp.ink);
    std::ranges::copy(rim_of(stamp.print), std::back_inserter(rim));
    return rim;
}

void copy_pixels(const Image& from, glm::ivec2 from_corner, Image& to, glm::ivec2 to_corner,
                 glm::ivec2 size) {
    for (int y = 0; y < size.y; ++y)
        std::copy_n(&from.bytes[from.offset(from_corner.x, from_corner.y + y)], 4 * size.x,
                    &to.bytes[to.offset(to_corner.x, to_corner.y + y)]);
}

/// None if it is empty. `digit_height` is how many of its pixels a numeral's height spans at the least.
std::optional<Stamp> cropped(Stamp stamp, float digit_height) {
    const std::vector<glm::ivec2> rim = rim_of(stamp);
    if (rim.empty())
        return std::nullopt;
    glm::ivec2 low = rim.front();
    glm::ivec2 high = low;
    for (const glm::ivec2 pixel : rim) {
        low = glm::min(low, pixel);
        high = glm::max(high, pixel);
    }
    const glm::ivec2 size = high - low + 1;
    for (Image* image : {&stamp.ink, &stamp.print}) {
        if (image->bytes.empty())
            continue;
        Image part = Image::blank(size.x, size.y);
        copy_pixels(*image, low, part, {0, 0}, size);
        *image = std::move(part);
    }
    stamp.tallest = stamp.longer_side() / digit_height;
    return stamp;
}

/// What is known of a picture's opaque pixels. A tone is from 0 for black to 1 for white.
struct Tones {
    bool coloured = false;
    bool has_ground = false; ///< It has next to no transparency.
    float darkest = 1;
    float lightest = 0;
    float share_between = 0; ///< Of those that are near neither of these.
    bool dark_rim = false;

    bool is_one() const { return lightest - darkest < 0.25f; }
    /// From 0 at the darkest to 1 at the lightest.
    float level(float tone) const { return std::clamp((tone - darkest) / (lightest - darkest), 0.f, 1.f); }
};

glm::vec3 colour_of(const Image& image, std::size_t offset) {
    const std::uint8_t* pixel = &image.bytes[offset];
    return glm::vec3(pixel[0], pixel[1], pixel[2]) / std::max<float>(1, pixel[3]);
}

float tone_of(glm::vec3 colour) {
    return (colour.r + colour.g + colour.b) / 3;
}

Tones tones_of(const Image& image) {
    std::vector<float> tones;
    std::size_t coloured = 0;
    for (std::size_t i = 0; i < image.bytes.size(); i += 4) {
        if (image.bytes[i + 3] < half_opaque)
            continue;
        const glm::vec3 colour = colour_of(image, i);
        const auto [least, most] = std::minmax({colour.r, colour.g, colour.b});
        coloured += most - least > 0.15f ? 1 : 0;
        tones.push_back(tone_of(colour));
    }
    if (tones.empty())
        return {};
    const auto [darkest, lightest] = std::ranges::minmax(tones);
    Tones found{.coloured = coloured * 200 > tones.size(),
                .has_ground = tones.size() * 4 * 50 > image.bytes.size() * 49,
                .darkest = darkest,
                .lightest = lightest};
    if (found.is_one())
        return found;
    const auto is_between = [&](float tone) { return std::abs(found.level(tone) - 0.5f) < 0.3f; };
    found.share_between =
        static_cast<float>(std::ranges::count_if(tones, is_between)) / static_cast<float>(tones.size());
    float lightness = 0;
    for (const glm::ivec2 pixel : rim_of(image))
        lightness += found.level(tone_of(colour_of(image, image.offset(pixel.x, pixel.y)))) - 0.5f;
    found.dark_rim = lightness < 0;
    return found;
}

/// Of art in two tones, leaves one opaque. At the rim of an opaque picture is its ground, but at the rim of
/// one that is cut out is its outline.
void keep_one_tone(Image& image, const Tones& tones) {
    const bool light_is_ink = tones.dark_rim == tones.has_ground;
    for (std::size_t i = 0; i < image.bytes.size(); i += 4) {
        const float level = tones.level(tone_of(colour_of(image, i)));
        std::uint8_t& alpha = image.bytes[i + 3];
        alpha = static_cast<std::uint8_t>(static_cast<float>(alpha) * (light_is_ink ? level : 1 - level));
    }
}

constexpr double em = 100;
constexpr double line_pitch = 1.12 * em;

/// The lines are drawn in white and in black. What differs is text, and what does not has colours of its own.
std::optional<Stamp> lines_stamp(const typeset::Layout& layout) {
    std::vector<typeset::Line> lines;
    lines.reserve(static_cast<std::size_t>(layout.line_count()));
    for (int i = 0; i < layout.line_count(); ++i)
        lines.push_back(layout.line(i));
    // Accents and flourishes may reach well beyond a line's box.
    const glm::dvec2 size{std::ranges::max(lines, {}, &typeset::Line::width).width + em,
                          static_cast<double>(lines.size()) * line_pitch + em};
    const double scale = drawn_side / std::max(size.x, size.y);
    const auto drawn = [&](scene::Colour colour) {
        const glm::ivec2 pixels = glm::ceil(size * scale);
        return typeset::painted(pixels.x, pixels.y, [&](cairo_t* cairo) {
            cairo_scale(cairo, scale, scale);
            typeset::set_colour(cairo, colour);
            double baseline = 0.25 * em;
            for (const typeset::Line& line : lines)
                line.draw(cairo, (size.x - line.width) / 2, baseline += line_pitch);
        });
    };
    Stamp stamp{.ink = drawn(scene::Colour(1)), .print = drawn(scene::Colour(0))};
    for (std::size_t i = 0; i < stamp.ink.bytes.size(); i += 4) {
        const int text = std::max(0, stamp.ink.bytes[i] - stamp.print.bytes[i]);
        stamp.ink.bytes[i + 3] = static_cast<std::uint8_t>(text);
        stamp.print.bytes[i + 3] = static_cast<std::uint8_t>(std::max(0, stamp.print.bytes[i + 3] - text));
    }
    if (rim_of(stamp.print).empty())
        stamp.print = {};
    return cropped(std::move(stamp), static_cast<float>(0.73 * em * scale));
}

/// In pixels. Each symbol's picture is 1.3 digits high, so that they keep their sizes beside one another.
constexpr int symbol_side = 260;
constexpr float symbol_digit_height = symbol_side / 1.3f;

std::optional<Stamp> built_in_symbol(std::string_view name) {
    const auto files = assets::all();
    const auto file = std::ranges::find(files, fmt::format("packs/symbol-{}.svg", name), &assets::File::name);
    if (file == files.end())
        return std::nullopt;
    Result<Image> image = typeset::draw_artwork({.bytes = std::string(file->bytes)}, symbol_side);
    return image ? cropped({.ink = *std::move(image)}, symbol_digit_height) : std::nullopt;
}

} // namespace

Silhouette Stamp::silhouette() const {
    Silhouette points;
    for (const glm::ivec2 pixel : rim_of(*this))
        points.push_back((glm::vec2(pixel) + 0.5f - size() / 2.f) * glm::vec2(1, -1) / longer_side());
    return points;
}

std::optional<Stamp> picture_stamp(const scene::Artwork& artwork) {
    Result<Image> image = typeset::draw_artwork(artwork, drawn_side);
    if (!image)
        return std::nullopt;
    // A margin is cropped, but art that is small in its frame stays small.
    constexpr float digit_height = 0.5f * drawn_side;
    const Tones tones = tones_of(*image);
    const bool shaded = tones.share_between > 0.15f;
    const bool plain_ground = tones.has_ground && tones.is_one();
    if (tones.coloured || shaded || plain_ground)
        return cropped({.ink = Image::blank(image->width, image->height), .print = *std::move(image)},
                       digit_height);
    if (!tones.is_one())
        keep_one_tone(*image, tones);
    return cropped({.ink = *std::move(image)}, digit_height);
}

std::vector<Stamp> word_stamps(std::string_view words, scene::Typeface typeface) {
    constexpr int most_tries = 6;
    typeset::Layout layout(typeset::Context(typeset::Medium::paragraph, typeface), words,
                           {em, typeset::Weight::bold});
    const double whole_width = layout.width();
    std::vector<Stamp> stamps;
    int lines = 0;
    for (int parts = 1; parts <= most_tries; ++parts) {
        // Words do not part evenly, so each line is given a little over its share. A long word is never
        // broken.
        layout.wrap(whole_width / (parts - 0.4) + 0.4 * em);
        pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD);
        if (std::exchange(lines, layout.line_count()) == layout.line_count())
            continue;
        if (std::optional<Stamp> stamp = lines_stamp(layout))
            stamps.push_back(*std::move(stamp));
    }
    return stamps;
}

std::optional<Stamp> symbols_stamp(const dice::Tallies& symbols) {
    std::vector<Image> pictures;
    for (const auto& [name, count] : symbols) {
        const std::optional<Stamp> symbol = built_in_symbol(name);
        if (!symbol || count < 1 || count > 4 - std::ssize(pictures))
            return std::nullopt;
        pictures.insert(pictures.end(), static_cast<std::size_t>(count), symbol->ink);
    }
    // They stand two in a row, either side of the middle.
    constexpr int gap = symbol_side / 28;
    constexpr int middle = symbol_side + gap;
    Image all = Image::blank(2 * middle, 2 * symbol_side);
    for (std::size_t i = 0; i < pictures.size(); ++i) {
        const glm::ivec2 size{pictures[i].width, pictures[i].height};
        const int first_in_row = i + 1 == pictures.size() ? middle - size.x / 2 : middle - gap - size.x;
        copy_pixels(pictures[i], {0, 0}, all,
                    {i % 2 == 0 ? first_in_row : middle + gap,
                     (i < 2 ? 0 : symbol_side) + (symbol_side - size.y) / 2},
                    size);
    }
    return cropped({.ink = std::move(all)}, symbol_digit_height);
}

Image resized(const Image& image, glm::ivec2 size) {
    return scene::resampled(scene::straight_alpha(image.bytes).data(), {image.width, image.height}, size);
}

} // namespace diecast::engraving
