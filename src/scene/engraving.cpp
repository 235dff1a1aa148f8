#include "scene/engraving.hpp"

#include "scene/lettering.hpp"

#include <algorithm>
#include <array>

namespace diecast::scene {
namespace {

/// Enough for about 40 texels in a numeral's height.
int texels_per_cell(const Design& design) {
    const bool long_labels =
        std::ranges::any_of(design.labels, [](const std::string& label) { return label.size() > 3; });
    const std::size_t sides = design.solid->sides.size();
    if (sides == 2 && design.labels.front().size() < 4)
        return 72; // A roll may bring hundreds of discs, each with a number of its own.
    return sides == 4 || (sides > 12 && sides != 20) || long_labels ? 208 : 128;
}

std::uint8_t to_byte(float from_minus_one_to_one) {
    return static_cast<std::uint8_t>(128 + 127.4f * std::clamp(from_minus_one_to_one, -1.f, 1.f));
}

/// The distances over one cell.
class Field {
public:
    Field(int texels, float reach)
        : texels_(texels),
          step_(2 * reach / static_cast<float>(texels)),
          reach_(reach),
          distances_(index(0, texels), engraving_range) {}

    void add(const Stamp& stamp) {
        const float radius = 0.72f * stamp.size.y + engraving_range;
        const glm::ivec2 low = glm::max(glm::ivec2((stamp.centre - radius + reach_) / step_), 2);
        const glm::ivec2 high = glm::min(glm::ivec2((stamp.centre + radius + reach_) / step_), texels_ - 3);
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                const float distance = stamp.distance((glm::vec2(x, y) + 0.5f) * step_ - reach_);
                if (distance < 0.98f * Glyph::margin * stamp.size.y)
                    distances_[index(x, y)] = std::min(distances_[index(x, y)], distance);
            }
        }
    }

    void copy_to(Image& image, const Cell& cell) const {
        for (int y = 1; y + 1 < texels_; ++y) {
            for (int x = 1; x + 1 < texels_; ++x) {
                if (at(x, y) >= engraving_range)
                    continue;
                const glm::vec3 slope =
                    (cell.right * (at(x + 1, y) - at(x - 1, y)) + cell.up * (at(x, y + 1) - at(x, y - 1))) /
                    (2 * step_);
                std::ranges::copy(
                    std::array{to_byte(slope.x), to_byte(slope.y), to_byte(slope.z),
                               to_byte(at(x, y) / engraving_range)},
                    &image.bytes[image.offset(cell.place.x * texels_ + x, cell.place.y * texels_ + y)]);
            }
        }
    }

private:
    std::size_t index(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(texels_) + static_cast<std::size_t>(x);
    }
    float at(int x, int y) const { return distances_[index(x, y)]; }

    int texels_;
    float step_;
    float reach_;
    std::vector<float> distances_;
};

} // namespace

Image engrave(const Design& design, Glyphs& glyphs) {
    const int texels = texels_per_cell(design);
    const glm::ivec2 size = sheet_size(*design.solid) * texels;
    Image image = Image::blank(size.x, size.y);
    for (std::size_t i = 0; i < image.bytes.size(); ++i)
        image.bytes[i] = i % 4 == 3 ? 255 : 128;

    for (const solids::Face& face : design.solid->faces) {
        const std::optional<Cell> cell = cell_of(*design.solid, face);
        if (!cell)
            continue;
        Field field(texels, cell->reach);
        for (const Stamp& stamp : letter_face(design, face, *cell, glyphs))
            field.add(stamp);
        field.copy_to(image, *cell);
    }
    return image;
}

} // namespace diecast::scene
