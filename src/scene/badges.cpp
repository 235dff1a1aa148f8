#include "scene/badges.hpp"

#include <algorithm>

namespace diecast::scene {

std::vector<Badge> badges_of(const DieInFrame& die) {
    const solids::Solid& solid = die.piece.solid();
    std::vector<Badge> badges;
    // They go clockwise round the die from its upper right, clear of the numeral and of each other.
    const auto add = [&](bool wanted, char glyph, Colour colour) {
        if (!wanted || die.marked <= 0)
            return;
        const float angle = 0.8f - 0.62f * static_cast<float>(badges.size());
        const glm::vec3 offset =
            glm::vec3(std::cos(angle), std::sin(angle), 0) * (0.55f + 0.42f * solid.radius);
        badges.push_back(
            {die.pose.position + offset * die.scale, 0.29f * die.scale * die.marked, colour, glyph});
    };
    const Marks& marks = die.piece.marks;
    add(marks.dropped, cross_mark, rgb(0xc9c4bc));
    add(marks.rerolled, again_mark, rgb(0x9ccdf7));
    add(marks.exploded, burst_mark, rgb(0xffb93d));
    add(marks.success, tick_mark, rgb(0x77e89a));
    add(marks.failure, '-', rgb(0xff8d84));
    add(die.piece.set > 0, static_cast<char>('a' + (die.piece.set - 1) % 26), rgb(0xfaf5ea));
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
