#include "scene/badges.hpp"

#include <algorithm>

namespace diecast::scene {

namespace {

/// Clockwise round the die from `first_angle`, clear of its numeral and of each other.
glm::vec3 place_of(const DieInFrame& die, float first_angle, std::size_t index) {
    const float angle = first_angle - 0.66f * static_cast<float>(index);
    const float reach = 0.52f + 0.4f * die.piece.solid().radius;
    return die.pose.position + glm::vec3(std::cos(angle), std::sin(angle), 0) * reach * die.scale;
}

/// The upper right, unless a badge there would be near enough to another die to seem its own.
float freest_angle(const DieInFrame& die, std::size_t count, std::span<const DieInFrame> all) {
    const auto room = [&](float angle) {
        float least = 1.5f * die.scale;
        for (const DieInFrame& other : all) {
            for (std::size_t i = 0; i < count && other.piece.number != die.piece.number; ++i)
                least =
                    std::min(least, glm::length(glm::vec2(other.pose.position - place_of(die, angle, i))));
        }
        return least;
    };
    return std::ranges::max({0.8f, 1.6f, 0.f, 2.4f, -0.8f, 3.2f, -1.6f, -2.4f}, {}, room);
}

} // namespace

std::vector<Badge> badges_of(const DieInFrame& die, std::span<const DieInFrame> all) {
    std::vector<Badge> badges;
    const auto add = [&](bool wanted, char glyph, Colour colour) {
        if (wanted && die.marked > 0)
            badges.push_back({{}, 0.28f * die.scale * die.marked, colour, glyph});
    };
    const Marks& marks = die.piece.marks;
    add(marks.dropped, cross_mark, rgb(0xc9c4bc));
    add(marks.rerolled, again_mark, rgb(0x9ccdf7));
    add(marks.exploded, burst_mark, rgb(0xffb93d));
    add(marks.success, tick_mark, rgb(0x77e89a));
    add(marks.failure, '-', rgb(0xff8d84));
    add(die.piece.set > 0, static_cast<char>('a' + (die.piece.set - 1) % 26), rgb(0xfaf5ea));

    const float angle = badges.empty() ? 0 : freest_angle(die, badges.size(), all);
    for (std::size_t i = 0; i < badges.size(); ++i)
        badges[i].centre = place_of(die, angle, i);
    return badges;
}

Image badge_picture(char glyph, Glyphs& glyphs) {
    constexpr int texels = 64;
    constexpr float reach = 0.86f; // The badge's radius, in glyph units.
    const Glyph& shape = glyphs[glyph];
    const glm::vec2 centre{0, glyph >= 'a' ? shape.middle() : 0};
    Image image = Image::blank(texels, texels);
    for (int y = 0; y < texels; ++y) {
        for (int x = 0; x < texels; ++x) {
            const float distance =
                shape.distance(centre + ((glm::vec2(x, y) + 0.5f) / float{texels} * 2.f - 1.f) * reach);
            image.bytes[image.offset(x, y) + 3] =
                static_cast<std::uint8_t>(128 + 127 * std::clamp(distance / Glyph::margin, -1.f, 1.f));
        }
    }
    return image;
}

} // namespace diecast::scene
