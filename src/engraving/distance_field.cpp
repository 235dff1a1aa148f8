// A picture's edge is traced by marching squares, which finds it to a fraction of a pixel. Two sweeps then
// pass the nearest point of it from each pixel to the next (Grevera, "The 'dead reckoning' signed distance
// transform", 2004), so that the time taken does not depend on the picture.
#include "engraving/distance_field.hpp"

#include <array>
#include <cmath>

namespace diecast::engraving {
namespace {

using scene::engraving_range;

std::uint8_t to_byte(float from_minus_one_to_one) {
    return static_cast<std::uint8_t>(128 + 127.4f * std::clamp(from_minus_one_to_one, -1.f, 1.f));
}

/// The distances to the edge of what is opaque in a picture, in pixels. Y is up.
class PictureEdge {
public:
    /// They are known as far as `margin` outside the picture, which must outlive this.
    PictureEdge(const scene::Image& picture, int margin)
        : picture_(&picture),
          low_(-margin - 1),
          high_(picture.width + margin, picture.height + margin),
          nearest_(index(high_) + 1, glm::vec2(1e4f)) {
        for (int y = -1; y < picture.height; ++y) {
            for (int x = -1; x < picture.width; ++x)
                trace({x, y});
        }
        sweep(low_ + 1, high_, 1);
        sweep(high_ - 1, low_, -1);
    }

    float distance(glm::ivec2 wanted) const {
        const glm::ivec2 pixel = glm::clamp(wanted, low_ + 1, high_ - 1);
        return glm::distance(glm::vec2(pixel), nearest_[index(pixel)]) * (opacity(pixel) > 0 ? -1.f : 1.f);
    }

private:
    std::size_t index(glm::ivec2 pixel) const {
        const int place = (pixel.y - low_.y) * (high_.x - low_.x + 1) + pixel.x - low_.x;
        return static_cast<std::size_t>(place);
    }

    /// Positive where it is more opaque than not.
    float opacity(glm::ivec2 pixel) const {
        const bool within =
            pixel.x >= 0 && pixel.y >= 0 && pixel.x < picture_->width && pixel.y < picture_->height;
        const int alpha =
            within ? picture_->bytes[picture_->offset(pixel.x, picture_->height - 1 - pixel.y) + 3] : 0;
        return static_cast<float>(alpha) - 127.5f;
    }

    void offer(glm::ivec2 pixel, glm::vec2 point) {
        glm::vec2& nearest = nearest_[index(pixel)];
        const glm::vec2 offered = point - glm::vec2(pixel);
        const glm::vec2 known = nearest - glm::vec2(pixel);
        if (glm::dot(offered, offered) < glm::dot(known, known))
            nearest = point;
    }

    /// Offers the pixels nearby the edge, where it passes through the square of four pixels at `corner`.
    void trace(glm::ivec2 corner) {
        constexpr std::array<glm::ivec2, 4> square{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
        std::optional<glm::vec2> entry;
        glm::ivec2 from = corner + square.back();
        for (const glm::ivec2 offset : square) {
            const glm::ivec2 to = corner + offset;
            const float a = opacity(from);
            if (const float b = opacity(to); a * b < 0) {
                const glm::vec2 crossing = glm::mix(glm::vec2(from), glm::vec2(to), a / (a - b));
                if (entry)
                    offer_segment(corner, *entry, crossing);
                entry = entry ? std::nullopt : std::optional(crossing);
            }
            from = to;
        }
    }

    void offer_segment(glm::ivec2 corner, glm::vec2 from, glm::vec2 to) {
        const glm::vec2 run = to - from;
        for (int y = corner.y - 2; y <= corner.y + 3; ++y) {
            for (int x = corner.x - 2; x <= corner.x + 3; ++x) {
                const float along = glm::dot(glm::vec2(x, y) - from, run) / (glm::dot(run, run) + 1e-9f);
                offer({x, y}, from + std::clamp(along, 0.f, 1.f) * run);
            }
        }
    }

    void sweep(glm::ivec2 first, glm::ivec2 end, int step) {
        constexpr std::array<glm::ivec2, 4> behind{{{-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
        for (int y = first.y; y != end.y; y += step) {
            for (int x = first.x; x != end.x; x += step) {
                for (const glm::ivec2 offset : behind)
                    offer({x, y}, nearest_[index(glm::ivec2(x, y) + offset * step)]);
            }
        }
    }

    const scene::Image* picture_;
    glm::ivec2 low_;
    glm::ivec2 high_;
    std::vector<glm::vec2> nearest_;
};

} // namespace

DistanceField::DistanceField(const scene::Cell& cell, int texels)
    : cell_(cell),
      texels_(texels),
      step_(2 * cell.reach / static_cast<float>(texels)),
      distances_(index(0, texels), engraving_range) {}

void DistanceField::add_solid(const scene::Image& picture, glm::ivec2 corner) {
    add_picture(picture, corner, [](float distance) { return distance; });
}

void DistanceField::add_keyline(const scene::Image& picture, glm::ivec2 corner) {
    add_picture(picture, corner, [](float distance) { return std::abs(distance - 0.009f) - 0.007f; });
}

void DistanceField::add_picture(const scene::Image& picture, glm::ivec2 corner, float (*ink)(float)) {
    constexpr float widest_keyline = 0.02f;
    const PictureEdge edge(picture, 3 + static_cast<int>((engraving_range + widest_keyline) / step_));
    const glm::vec2 half = glm::vec2(picture.width, picture.height) / 2.f;
    add((glm::vec2(corner) + half) * step_ - cell_.reach, half * step_ + widest_keyline,
        [&](glm::vec2 offset) { return ink(edge.distance(glm::floor(offset / step_ + half)) * step_); });
}

void DistanceField::copy_to(scene::Image& atlas) const {
    const auto at = [&](int x, int y) { return distances_[index(x, y)]; };
    for (int y = 1; y + 1 < texels_; ++y) {
        for (int x = 1; x + 1 < texels_; ++x) {
            if (at(x, y) >= engraving_range)
                continue;
            const glm::vec3 slope =
                (cell_.right * (at(x + 1, y) - at(x - 1, y)) + cell_.up * (at(x, y + 1) - at(x, y - 1))) /
                (2 * step_);
            const glm::ivec2 texel = in_atlas({x, y});
            std::ranges::copy(std::array{to_byte(slope.x), to_byte(slope.y), to_byte(slope.z),
                                         to_byte(at(x, y) / engraving_range)},
                              &atlas.bytes[atlas.offset(texel.x, texel.y)]);
        }
    }
}

} // namespace diecast::engraving
