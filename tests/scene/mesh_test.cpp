#include "compat/catch.hpp"
#include "scene/mesh.hpp"
#include "solids/catalogue.hpp"

using namespace diecast;

TEST_CASE("a rounded or sharp die is closed, faces outward, and reaches its solid's faces but never beyond") {
    const bool coarse = GENERATE(false, true);
    const scene::Edges edges = GENERATE(scene::Edges::rounded, scene::Edges::sharp);
    for (const solids::Solid& solid : solids::fair_solids()) {
        CAPTURE(solid.name);
        const scene::Mesh mesh = scene::die_mesh(solid, coarse, edges);
        glm::vec3 total_area{0};
        float volume = 0;
        for (std::size_t i = 0; i < mesh.triangles.size(); i += 3) {
            const auto at = [&](std::size_t corner) {
                return mesh.vertices.at(mesh.triangles[i + corner]).position;
            };
            const glm::vec3 area = glm::cross(at(1) - at(0), at(2) - at(0)) / 2.f;
            REQUIRE(glm::dot(area, at(0)) > 0);
            total_area += area;
            volume += glm::dot(area, at(0)) / 3;
        }
        CHECK(glm::length(total_area) < 1e-4f);
        CHECK(volume < solid.volume);
        CHECK(volume > (edges == scene::Edges::sharp ? 0.99f : 0.93f) * solid.volume);
        for (const solids::Face& face : solid.faces) {
            float reach = 0;
            for (const scene::Vertex& vertex : mesh.vertices)
                reach = std::max(reach, glm::dot(vertex.position, face.normal));
            CHECK(reach == Approx(face.distance).margin(1e-4));
        }
    }
}
