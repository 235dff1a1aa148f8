// The rounded solid is the Minkowski sum of a smaller one and a ball: flat faces, cylinders along the edges,
// and patches of sphere at the corners.
#include "scene/mesh.hpp"

#include "scene/atlas.hpp"

#include <algorithm>

namespace diecast::scene {
namespace {

using solids::Face;
using solids::Solid;

/// The radius of the rounding. The blunter a solid's edges, the more it needs before the rounding shows.
float bevel_of(const Solid& solid, Edges edges) {
    if (edges == Edges::sharp)
        return solid.sides.size() > 10 ? 0.04f : 0.02f;
    switch (solid.sides.size()) {
    case 2:
    case 4: return 0.06f;
    case 12:
    case 20:
    case 24:
    case 30: return 0.115f;
    default: return 0.085f;
    }
}

/// The point that lies `bevel` below each of the faces at a corner.
glm::vec3 core_at(const Solid& solid, std::size_t corner, float bevel) {
    // By least squares, as more than three faces may meet there.
    glm::mat3 matrix{0};
    glm::vec3 target{0};
    for (const Face& face : solid.faces) {
        if (std::ranges::count(face.corners, corner) > 0) {
            matrix += glm::outerProduct(face.normal, face.normal);
            target += face.normal * (face.distance - bevel);
        }
    }
    return glm::inverse(matrix) * target;
}

class Builder {
public:
    Builder(const Solid& solid, bool coarse, Edges edges)
        : solid_(&solid), bevel_(bevel_of(solid, edges)), coarse_(coarse) {
        for (std::size_t corner = 0; corner < solid.vertices.size(); ++corner)
            cores_.push_back(core_at(solid, corner, bevel_));
    }

    Mesh build() && {
        for (const Face& face : solid_->faces) {
            add_face(face);
            for (std::size_t i = 0; i < face.corners.size(); ++i)
                add_edge_and_corner(face, face.corners[i], face.corners[(i + 1) % face.corners.size()]);
        }
        return std::move(mesh_);
    }

private:
    glm::vec3 corner_normal(std::size_t corner) const {
        glm::vec3 sum{0};
        for (const Face& face : solid_->faces)
            sum += face.normal * static_cast<float>(std::ranges::count(face.corners, corner));
        return glm::normalize(sum);
    }

    const Face& across(const Face& face, std::size_t a, std::size_t b) const {
        return *std::ranges::find_if(solid_->faces, [&](const Face& other) {
            return &other != &face &&
                   std::ranges::count(other.corners, a) + std::ranges::count(other.corners, b) == 2;
        });
    }

    /// Rounded parts bear no engraving, and share their vertices.
    std::uint16_t vertex(std::size_t corner, glm::vec3 normal, glm::vec2 uv = {}) {
        const Vertex wanted{cores_[corner] + bevel_ * normal, normal, uv};
        const auto found = std::ranges::find_if(mesh_.vertices, [&](const Vertex& old) {
            const glm::vec3 offset = old.position - wanted.position;
            return old.uv == uv && glm::dot(offset, offset) < 1e-10f;
        });
        const auto index = static_cast<std::uint16_t>(found - mesh_.vertices.begin());
        if (found == mesh_.vertices.end())
            mesh_.vertices.push_back(wanted);
        return index;
    }

    void triangle(std::uint16_t a, std::uint16_t b, std::uint16_t c) {
        mesh_.triangles.insert(mesh_.triangles.end(), {a, b, c});
    }

    void add_face(const Face& face) {
        const std::optional<Cell> cell = cell_of(*solid_, face);
        const auto at = [&](std::size_t i) {
            const std::size_t corner = face.corners[i];
            return vertex(corner, face.normal, cell ? cell->uv_of(cores_[corner]) : glm::vec2(0));
        };
        for (std::size_t i = 2; i < face.corners.size(); ++i)
            triangle(at(0), at(i - 1), at(i));
    }

    /// The edge from `a` to `b` is met once from each of its faces: once for its strip, and both times for
    /// the wedge of corner at `a`.
    void add_edge_and_corner(const Face& face, std::size_t a, std::size_t b) {
        const glm::vec3 far = across(face, a, b).normal;
        const int segments =
            coarse_ ? 1
                    : std::max(1, static_cast<int>(std::ceil(std::acos(glm::dot(face.normal, far)) / 0.4f)));
        const auto normal = [&](int i) {
            return glm::normalize(
                glm::mix(face.normal, far, static_cast<float>(i) / static_cast<float>(segments)));
        };
        const glm::vec3 tip = corner_normal(a);
        const auto halfway = [&](int i) { return vertex(a, glm::normalize(normal(i) + tip)); };
        for (int i = 0; i < segments; ++i) {
            if (a < b) {
                triangle(vertex(a, normal(i)), vertex(a, normal(i + 1)), vertex(b, normal(i + 1)));
                triangle(vertex(a, normal(i)), vertex(b, normal(i + 1)), vertex(b, normal(i)));
            }
            // Solids with many sides have blunt corners, too small to need a second ring.
            if (coarse_ || solid_->sides.size() > 10) {
                triangle(vertex(a, tip), vertex(a, normal(i + 1)), vertex(a, normal(i)));
                continue;
            }
            triangle(vertex(a, tip), halfway(i + 1), halfway(i));
            triangle(halfway(i), halfway(i + 1), vertex(a, normal(i + 1)));
            triangle(halfway(i), vertex(a, normal(i + 1)), vertex(a, normal(i)));
        }
    }

    const Solid* solid_;
    float bevel_;
    bool coarse_;
    std::vector<glm::vec3> cores_;
    Mesh mesh_;
};

} // namespace

glm::vec3 core_of(const Solid& solid, std::size_t corner) {
    return core_at(solid, corner, bevel_of(solid, Edges::rounded));
}

float margin_of(const Solid& solid) {
    const Face& face = solid.faces.at(solid.sides.front().face);
    float margin = 0;
    for (std::size_t i = 0; i < face.corners.size(); ++i) {
        const glm::vec3 from = solid.vertices[face.corners[i]];
        const glm::vec3 along = solid.vertices[face.corners[(i + 1) % face.corners.size()]] - from;
        const glm::vec3 inward = glm::normalize(glm::cross(face.normal, along));
        margin = std::max(margin, glm::dot(core_of(solid, face.corners[i]) - from, inward));
    }
    return margin;
}

Mesh die_mesh(const Solid& solid, bool coarse, Edges edges) {
    return Builder(solid, coarse, edges).build();
}

} // namespace diecast::scene
