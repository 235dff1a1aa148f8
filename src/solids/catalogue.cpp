#include "solids/catalogue.hpp"

#include "solids/hull.hpp"
#include "solids/numbering.hpp"
#include "solids/shapes.hpp"

#include <algorithm>

namespace diecast::solids {
namespace {

Solid make_solid(std::string name, Points points, float radius, Heading heading) {
    const auto length = [](glm::vec3 point) { return glm::length(point); };
    const float scale = radius / length(std::ranges::max(points, {}, length));
    for (glm::vec3& point : points)
        point *= scale;

    Solid solid{.name = std::move(name), .vertices = std::move(points), .radius = radius};
    solid.faces = hull_faces(solid.vertices);
    solid.rest_height = std::ranges::min(solid.faces, {}, &Face::distance).distance;
    solid.sides = number_sides(solid, heading);
    solid.symmetries = find_symmetries(solid);
    integrate_mass(solid);
    return solid;
}

/// Radii follow a shop-bought set, and grow where more faces need room for their numerals.
std::vector<Solid> make_fair_solids() {
    return {
        make_solid("d2", coin(0.28f), 0.88f, Heading::far_corner),
        make_solid("d4", tetrahedron(), 1.33f, Heading::far_corner),
        make_solid("d6", cube(), 1.05f, Heading::edge),
        make_solid("d8", octahedron(), 1.05f, Heading::far_corner),
        make_solid("d10", trapezohedron(10, 1.0f), 0.97f, Heading::far_corner),
        make_solid("d12", dodecahedron(), 0.95f, Heading::far_corner),
        make_solid("d14", trapezohedron(14, 1.05f), 1.08f, Heading::far_corner),
        make_solid("d16", bipyramid(16, 1.05f), 1.15f, Heading::far_corner),
        make_solid("d18", trapezohedron(18, 1.05f), 1.15f, Heading::far_corner),
        make_solid("d20", icosahedron(), 1.0f, Heading::far_corner),
        make_solid("d22", trapezohedron(22, 1.05f), 1.2f, Heading::sideways),
        make_solid("d24", deltoidal_icositetrahedron(), 1.08f, Heading::far_corner),
        make_solid("d26", trapezohedron(26, 1.05f), 1.2f, Heading::sideways),
        make_solid("d28", bipyramid(28, 1.05f), 1.2f, Heading::sideways),
        make_solid("d30", rhombic_triacontahedron(), 1.18f, Heading::near_corner),
    };
}

} // namespace

std::span<const Solid> fair_solids() {
    static const std::vector<Solid> solids = make_fair_solids();
    return solids;
}

const Solid* solid_for(std::int64_t values) {
    if (values < 1 || values > 30)
        return nullptr;
    const auto sides = static_cast<std::size_t>(values % 2 == 0 ? values : 2 * values);
    return sides <= 30 ? &fair_solids()[sides / 2 - 1] : nullptr;
}

const Solid& disc() {
    static const Solid solid = make_solid("disc", coin(0.28f), 1.0f, Heading::far_corner);
    return solid;
}

} // namespace diecast::solids
