// Draws dice and their shadows, with one instanced call for each batch of like dice.
#pragma once

#include "render/gl.hpp"
#include "render/renderer.hpp"
#include "scene/camera.hpp"
#include "scene/glyph.hpp"
#include "scene/scene.hpp"
#include "scene/shading.hpp"

#include <map>
#include <optional>
#include <tuple>

namespace diecast::render {

class DicePass {
public:
    DicePass();

    /// Sends the dice to the graphics card, for the calls below. The frame must outlast those.
    void prepare(const scene::Frame& frame, Quality quality);

    void draw_shadows(const scene::Camera& camera) const;

    /// Needs a depth buffer. Glass dice show `backdrop` through them. Batches that lie outside `part` are
    /// skipped.
    void draw_dice(const scene::Scene& scene, const scene::Camera& camera, const Texture& backdrop,
                   scene::Rect part) const;

private:
    struct Mesh {
        Object layout{Kind::vertex_array};
        Buffer vertices;
        Buffer triangles;
        GLsizei indices = 0;
    };
    struct Atlas {
        Texture engraving;
        std::optional<Texture> print;
        std::uint64_t last_used = 0;
    };
    struct Variant {
        Program program;
        std::uint64_t last_used = 0;
    };
    /// A run of instances that share a shader program, its uniforms, a mesh and an atlas. The first colour
    /// and the ink go with each instance.
    struct Batch {
        const solids::Solid* solid = nullptr;
        const Mesh* mesh = nullptr;
        const Atlas* atlas = nullptr;
        const Program* program = nullptr;
        scene::StyleShading shading;
        std::size_t first = 0;
        std::vector<const scene::DieInFrame*> dice;
    };

    const Program& program_for(const std::string& variant);
    const Mesh& mesh_of(const solids::Solid& solid, scene::Edges edges);
    const Atlas& atlas_of(const std::string& key, const scene::DieInFrame& die);
    void draw_batch(const Mesh& mesh, const Batch& batch) const;

    std::map<std::string, Variant> programs_;
    Program shadow_program_{"shadow.vert", {"shadow.frag"}};
    Mesh shadow_mesh_;
    std::map<std::tuple<const solids::Solid*, scene::Edges, Quality>, Mesh> meshes_;
    std::map<std::string, Atlas> atlases_;
    scene::Glyphs glyphs_;
    Buffer instances_;
    std::vector<Batch> batches_;
    Quality quality_ = Quality::full;
    std::uint64_t frames_ = 0;
};

} // namespace diecast::render
