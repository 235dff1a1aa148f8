#include "scene/shadows.hpp"

#include <cmath>
#include <numbers>

namespace diecast::scene {

ShadowMesh shadow_mesh() {
    constexpr int directions = 32;
    ShadowMesh mesh{.spokes = {{1, 0, 0}}};
    for (int i = 0; i < directions; ++i) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(i) / directions;
        mesh.spokes.emplace_back(std::cos(angle), std::sin(angle), 1);
        mesh.spokes.emplace_back(std::cos(angle), std::sin(angle), 2);
        const int inner = 1 + 2 * i;
        const int next = 1 + 2 * ((i + 1) % directions);
        for (const int index : {0, inner, next, inner, inner + 1, next + 1, inner, next + 1, next})
            mesh.triangles.push_back(static_cast<std::uint16_t>(index));
    }
    return mesh;
}

} // namespace diecast::scene
