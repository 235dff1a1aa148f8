#include "engraving/fit.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace diecast::engraving {
namespace {

/// One edge of a face, as it limits one shape.
struct Limit {
    glm::vec2 outward{};
    float room = 0;  ///< From the middle of the face.
    float reach = 0; ///< Of the shape toward it, at a scale of 1.
};

} // namespace

Silhouette blunt_box(glm::vec2 half) {
    constexpr float cut = 0.07f;
    Silhouette points;
    for (const glm::vec2 sign : {glm::vec2(1, 1), glm::vec2(-1, 1), glm::vec2(-1, -1), glm::vec2(1, -1)})
        points.insert(points.end(), {sign * (half - glm::vec2(cut, 0)), sign * (half - glm::vec2(0, cut))});
    return points;
}

Placement FlatFace::fit(const Silhouette& shape, float border, float most) const {
    std::vector<Limit> limits;
    glm::vec2 from = corners.back();
    for (const glm::vec2 to : corners) {
        const glm::vec2 outward = glm::normalize(glm::vec2(to.y - from.y, from.x - to.x));
        float reach = 1e-3f;
        for (const glm::vec2 point : shape)
            reach = std::max(reach, glm::dot(point, outward));
        limits.push_back({outward, glm::dot(from, outward) - border, reach});
        from = to;
    }

    // Faces are symmetric about one axis or the other, so the roomiest place lies on one of them.
    Placement best;
    float best_score = -1e9f;
    for (int step = -25; step <= 25; ++step) {
        const float offset = 0.015f * static_cast<float>(step);
        for (const glm::vec2 centre : {glm::vec2(offset, 0), glm::vec2(0, offset)}) {
            float scale = most;
            for (const Limit& limit : limits)
                scale = std::min(scale, (limit.room - glm::dot(centre, limit.outward)) / limit.reach);
            if (const float score = scale - 0.15f * std::abs(offset); score > best_score) {
                best = {centre, scale};
                best_score = score;
            }
        }
    }
    return best;
}

} // namespace diecast::engraving
