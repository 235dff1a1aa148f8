#include "scene/shading.hpp"

#include "scene/finish.hpp"
#include "solids/catalogue.hpp"

#include <algorithm>

namespace diecast::scene {

SolidShading shading_of(const solids::Solid& solid) {
    SolidShading shading{
        .radii = {solid.rest_height, solid.radius},
        .read_height = read_height(solid),
        .read_at_tip = solid.sides.front().face ? 0.f : 1.f,
        .crowded = solid.sides.size() > 12 && solid.sides.size() != 20 ? 1.f : 0.f,
        .blank_in_air = &solid == &solids::disc() ? 1.f : 0.f,
    };
    for (const solids::Face& face : solid.faces)
        shading.planes.emplace_back(face.normal, face.distance);
    return shading;
}

glm::vec2 image_scale(const Image& image, glm::vec2 half_floor) {
    const glm::vec2 size{image.width, image.height};
    const glm::vec2 fits = size / (2.f * half_floor);
    return std::min(fits.x, fits.y) / size * glm::vec2(1, -1);
}

} // namespace diecast::scene
