#include "scene/badges.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace diecast::scene {
namespace {

// In a die's units of length. A number needs more height than a symbol, to be read from as far.
constexpr float symbol_radius = 0.28f;
constexpr float number_radius = 0.34f;

// In glyph units.
constexpr float picture_reach = 0.86f; // Half a picture's height.
constexpr float glyph_pitch = 0.86f;

/// Clockwise round the die from `first_angle`, clear of its numeral and of each other.
std::vector<Badge> placed_round(std::vector<Badge> badges, const DieInFrame& die, float first_angle) {
    const float reach = (0.52f + 0.4f * die.piece.solid().radius) * die.scale;
    float angle = first_angle;
    for (Badge& badge : badges) {
        badge.centre = die.pose.position + glm::vec3(std::cos(angle), std::sin(angle), 0) * reach;
        angle -= 0.66f;
    }
    return badges;
}

/// `round` must be a round badge; `other` may be a wide one.
bool touches(const Badge& round, const Badge& other) {
    glm::vec2 apart = glm::abs(glm::vec2(round.centre - other.centre));
    apart.x = std::max(0.f, apart.x - (badge_aspect(other.glyphs) - 1) * other.radius);
    return glm::length(apart) < round.radius + other.radius;
}

/// Adds `wanted` to `placed`, at the first of the angles unless a badge there would touch one that is placed,
/// or be near enough to another die to seem its own.
void place_badges(std::vector<Badge>& placed, const std::vector<Badge>& wanted, const DieInFrame& die,
                  std::initializer_list<float> angles, std::span<const DieInFrame> all) {
    const auto room = [&](float angle) {
        float least = 1.5f * die.scale;
        for (const Badge& badge : placed_round(wanted, die, angle)) {
            if (std::ranges::any_of(placed, [&](const Badge& other) { return touches(badge, other); }))
                return 0.f;
            for (const DieInFrame& other : all) {
                if (other.roll != die.roll || other.piece.number != die.piece.number)
                    least = std::min(least, glm::length(glm::vec2(other.pose.position - badge.centre)));
            }
        }
        return least;
    };
    for (Badge& badge : placed_round(wanted, die, std::ranges::max(angles, {}, room)))
        placed.push_back(std::move(badge));
}

} // namespace

float badge_aspect(std::string_view glyphs) {
    // The quarters keep a picture's width a whole number of texels.
    return glyphs.size() > 1 ? 0.5f * static_cast<float>(glyphs.size()) + 0.75f : 1;
}

std::vector<Badge> badges_of(const DieInFrame& die, std::span<const DieInFrame> all) {
    std::vector<Badge> badges;
    if (die.marked <= 0)
        return badges;
    const Marks& marks = die.piece.marks;
    if (marks.worth) {
        const Badge worth{{}, number_radius * die.scale, rgb(0xffeaa8), "=" + std::to_string(*marks.worth)};
        // Below or above the die: at its side, a wide badge would cover the numeral.
        place_badges(badges, {worth}, die, {-1.57f, 1.57f, -0.95f, -2.19f, 0.95f, 2.19f}, all);
    }

    std::vector<Badge> symbols;
    const auto add = [&](bool wanted, char glyph, Colour colour) {
        if (wanted)
            symbols.push_back({{}, symbol_radius * die.scale, colour, std::string(1, glyph)});
    };
    add(marks.dropped, cross_mark, rgb(0xc9c4bc));
    add(marks.rerolled, again_mark, rgb(0x9ccdf7));
    add(marks.exploded, burst_mark, rgb(0xffb93d));
    add(marks.success, tick_mark, rgb(0x77e89a));
    add(marks.failure, '-', rgb(0xff8d84));
    add(die.piece.set > 0, static_cast<char>('a' + (die.piece.set - 1) % 26), rgb(0xfaf5ea));
    place_badges(badges, symbols, die, {0.8f, 1.6f, 0.f, 2.4f, -0.8f, 3.2f, -1.6f, -2.4f}, all);

    for (Badge& badge : badges)
        badge.radius *= die.marked;
    return badges;
}

Image badge_picture(std::string_view text, Glyphs& glyphs) {
    constexpr int rows = 64;
    Image image = Image::blank(static_cast<int>(rows * badge_aspect(text)), rows);
    const glm::vec2 size{image.width, image.height};
    const auto distance_at = [&](glm::vec2 point) {
        float least = std::numeric_limits<float>::max();
        float x = -glyph_pitch * static_cast<float>(text.size() - 1) / 2;
        for (const char character : text) {
            const Glyph& shape = glyphs.of(character);
            const bool off_centre = character >= 'a' || character == '=';
            // The minus of a Fate die is as wide as the pitch, and would run into its neighbours.
            const float narrowing = character == '-' && text.size() > 1 ? 1.6f : 1;
            least = std::min(least, shape.distance({(point.x - x) * narrowing,
                                                    point.y + (off_centre ? shape.middle() : 0)}));
            x += glyph_pitch;
        }
        return least;
    };
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const float distance =
                distance_at(((glm::vec2(x, y) + 0.5f) * 2.f - size) / size.y * picture_reach);
            image.bytes[image.offset(x, y) + 3] =
                static_cast<std::uint8_t>(128 + 127 * std::clamp(distance / Glyph::margin, -1.f, 1.f));
        }
    }
    return image;
}

} // namespace diecast::scene
