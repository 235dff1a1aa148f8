#include "render/dice_pass.hpp"

#include "engraving/atlas.hpp"
#include "scene/mesh.hpp"
#include "scene/shading.hpp"

#include <algorithm>
#include <tuple>

namespace diecast::render {
namespace {

/// How many atlases are cached. A party's usual dice fit. There must be a limit, since
/// each number on a disc has an atlas of its own.
constexpr std::size_t most_atlases = 24;

/// Keeps the entries that were used `now`, and the latest of the others, up to `most` in all.
template <typename Cache>
void trim_cache(Cache& cache, std::size_t most, std::uint64_t now) {
    const auto last_used = [](const auto& entry) { return entry.second.last_used; };
    const auto in_use = static_cast<std::size_t>(std::ranges::count(cache, now, last_used));
    while (cache.size() > std::max(in_use, most))
        cache.erase(std::ranges::min_element(cache, {}, last_used));
}

void describe_style(const Program& program, const scene::StyleShading& shading) {
    program.set("second_colour", shading.second_colour);
    program.set("roughness", shading.roughness);
    program.set("sharp", shading.sharp);
}

void describe_solid(const Program& program, const solids::Solid& solid) {
    const scene::SolidShading shading = scene::shading_of(solid);
    program.set("planes", std::span<const glm::vec4>(shading.planes));
    program.set("plane_count", static_cast<int>(shading.planes.size()));
    program.set("radii", shading.radii);
    program.set("margin", shading.margin);
    program.set("read_height", shading.read_height);
    program.set("crowded", shading.crowded);
    program.set("blank_in_air", shading.blank_in_air);
}

} // namespace

DicePass::DicePass() {
    const scene::ShadowMesh mesh = scene::shadow_mesh();
    glBindVertexArray(shadow_mesh_.layout.name());
    shadow_mesh_.vertices.fill(GL_ARRAY_BUFFER, mesh.spokes);
    shadow_mesh_.triangles.fill(GL_ELEMENT_ARRAY_BUFFER, mesh.triangles);
    shadow_mesh_.indices = static_cast<GLsizei>(mesh.triangles.size());
    set_attribute(0, 3, sizeof(glm::vec3), 0);
}

void DicePass::prepare(const scene::Frame& frame, Quality quality) {
    quality_ = quality;
    ++frames_;
    // The variant comes first, so that each program is set up once.
    using Key = std::tuple<std::string, std::string, scene::Edges, std::array<float, 4>>;
    std::map<Key, std::vector<const scene::DieInFrame*>> sorted;
    for (const scene::DieInFrame& die : frame.dice) {
        const scene::Style& style = die.style;
        const scene::Colour second = style.second_colour;
        sorted[{scene::variant_of(style),
                engraving::atlas_key(*die.piece.faces, style),
                style.edges,
                {style.roughness, second.r, second.g, second.b}}]
            .push_back(&die);
    }

    std::vector<scene::Instance> instances;
    batches_.clear();
    for (const auto& [key, dice] : sorted) {
        const scene::DieInFrame& first = *dice.front();
        const solids::Solid& solid = first.piece.solid();
        const Atlas& atlas = atlas_of(std::get<1>(key), first);
        const Program& program = program_for(std::get<0>(key) + (atlas.print ? " printed" : ""));
        batches_.push_back({&solid, &mesh_of(solid, first.style.edges), &atlas, &program,
                            scene::shading_of(first.style), instances.size(), dice});
        for (const scene::DieInFrame* die : dice)
            instances.push_back(scene::instance_of(*die));
    }
    instances_.fill(GL_ARRAY_BUFFER, instances, GL_STREAM_DRAW);
    trim_cache(atlases_, most_atlases, frames_);
    trim_cache(programs_, scene::most_variants, frames_);
}

void DicePass::draw_shadows(const scene::Camera& camera) const {
    const Program& program = shadow_program_;
    program.use();
    program.set("to_clip", camera.to_clip);
    for (const scene::ShadowLayer& layer : scene::shadow_layers) {
        if (quality_ == Quality::fast && !layer.needed_in_motion)
            continue;
        program.set("slant", layer.slant);
        program.set("softness", layer.softness);
        program.set("strength", layer.strength);
        for (const Batch& batch : batches_) {
            const solids::Solid& solid = *batch.solid;
            program.set("corners", std::span<const glm::vec3>(solid.vertices));
            program.set("corner_count", static_cast<int>(solid.vertices.size()));
            program.set("rest_height", solid.rest_height);
            program.set("translucence", batch.shading.clearness * layer.through_glass);
            draw_batch(shadow_mesh_, batch);
        }
    }
}

void DicePass::draw_dice(const scene::Scene& scene, const scene::Camera& camera, const Texture& backdrop,
                         scene::Rect part) const {
    const auto is_in_part = [&](const scene::DieInFrame* die) {
        const scene::Rect box = scene::screen_box(camera, *die);
        return box.right >= part.left && box.left <= part.right && box.bottom >= part.top &&
               box.top <= part.bottom;
    };
    backdrop.bind(1);
    const Program* in_use = nullptr;
    for (const Batch& batch : batches_) {
        if (std::ranges::none_of(batch.dice, is_in_part))
            continue;
        const Program& program = *batch.program;
        if (std::exchange(in_use, &program) != &program) {
            program.use();
            program.set("to_clip", camera.to_clip);
            program.set("eye", camera.eye);
            program.set("floor_light", scene::floor_light(scene.theme, scene.transparent));
            program.set("backdrop", 1);
            program.set("print", 2);
        }
        describe_style(program, batch.shading);
        describe_solid(program, *batch.solid);
        if (batch.atlas->print)
            batch.atlas->print->bind(2);
        batch.atlas->engraving.bind(0);
        draw_batch(*batch.mesh, batch);
    }
}

const Program& DicePass::program_for(const std::string& variant) {
    auto found = programs_.find(variant);
    if (found == programs_.end()) {
        Program program(
            "die.vert",
            {"lighting.glsl", "solid.glsl", "patterns.glsl", "materials.glsl", "glass.glsl", "die.frag"},
            variant);
        found = programs_.emplace(variant, Variant{std::move(program)}).first;
    }
    found->second.last_used = frames_;
    return found->second.program;
}

void DicePass::draw_batch(const Mesh& mesh, const Batch& batch) const {
    glBindVertexArray(mesh.layout.name());
    glBindBuffer(GL_ARRAY_BUFFER, instances_.name());
    constexpr std::size_t stride = sizeof(scene::Instance);
    for (GLuint i = 0; i < stride / sizeof(glm::vec4); ++i)
        set_attribute(3 + i, 4, stride, batch.first * stride + i * sizeof(glm::vec4), 1);
    glDrawElementsInstanced(GL_TRIANGLES, mesh.indices, GL_UNSIGNED_SHORT, nullptr,
                            static_cast<GLsizei>(batch.dice.size()));
}

const DicePass::Mesh& DicePass::mesh_of(const solids::Solid& solid, scene::Edges edges) {
    if (const auto found = meshes_.find({&solid, edges, quality_}); found != meshes_.end())
        return found->second;
    const scene::Mesh source = scene::die_mesh(solid, quality_ == Quality::fast, edges);
    Mesh& mesh = meshes_[{&solid, edges, quality_}];
    glBindVertexArray(mesh.layout.name());
    mesh.vertices.fill(GL_ARRAY_BUFFER, source.vertices);
    mesh.triangles.fill(GL_ELEMENT_ARRAY_BUFFER, source.triangles);
    mesh.indices = static_cast<GLsizei>(source.triangles.size());
    set_attribute(0, 3, sizeof(scene::Vertex), offsetof(scene::Vertex, position));
    set_attribute(1, 3, sizeof(scene::Vertex), offsetof(scene::Vertex, normal));
    set_attribute(2, 2, sizeof(scene::Vertex), offsetof(scene::Vertex, uv));
    return mesh;
}

const DicePass::Atlas& DicePass::atlas_of(const std::string& key, const scene::DieInFrame& die) {
    auto found = atlases_.find(key);
    if (found == atlases_.end()) {
        const engraving::Atlas made = engraving::engrave(*die.piece.faces, die.style, glyphs_);
        Atlas atlas{Texture(made.engraving)};
        if (!made.print.bytes.empty())
            atlas.print.emplace(made.print);
        found = atlases_.emplace(key, std::move(atlas)).first;
    }
    found->second.last_used = frames_;
    return found->second;
}

} // namespace diecast::render
