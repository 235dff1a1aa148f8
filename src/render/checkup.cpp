#include "render/checkup.hpp"

#include "scene/glyph.hpp"
#include "scene/rows.hpp"
#include "scene/showcase.hpp"

#include <epoxy/gl.h>
#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>

namespace diecast::render {
namespace {

constexpr int known_face = 4;
constexpr glm::ivec2 known_size{256, 256};

std::string_view driver_text(GLenum name) {
    const GLubyte* text = glGetString(name);
    return text ? reinterpret_cast<const char*>(text) : "unknown";
}

GLint driver_limit(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

/// The corners of the pixels that were added.
struct Extent {
    glm::ivec2 low = known_size;
    glm::ivec2 high{};

    void add(glm::ivec2 pixel) {
        low = glm::min(low, pixel);
        high = glm::max(high, pixel + 1);
    }
};

enum class Shade : std::uint8_t { other, slate, body, ink };

Shade shade_of(const scene::Image& picture, glm::ivec2 pixel) {
    const std::uint8_t* bytes = &picture.bytes.at(picture.offset(pixel.x, pixel.y));
    const auto [least, most] = std::minmax({bytes[0], bytes[1], bytes[2]});
    if (bytes[3] < 255 || most < 15)
        return Shade::other;
    if (least > 150)
        return Shade::ink;
    if (most - least < 30)
        return Shade::slate;
    return bytes[0] > std::max(bytes[1], bytes[2]) + 25 ? Shade::body : Shade::other;
}

/// What the ink and the glyph both cover, as a share of what either does, once they are the same size.
float likeness(const scene::Image& picture, Extent ink, const scene::Glyph& glyph) {
    int both = 0;
    int either = 0;
    for (int y = ink.low.y; y < ink.high.y; ++y) {
        for (int x = ink.low.x; x < ink.high.x; ++x) {
            const glm::vec2 place =
                (glm::vec2{x, y} + 0.5f - glm::vec2(ink.low)) / glm::vec2(ink.high - ink.low) - 0.5f;
            const bool in_glyph = glyph.distance({place.x * glyph.width(), glyph.middle() - place.y}) < 0;
            const bool inked = shade_of(picture, {x, y}) == Shade::ink;
            both += in_glyph && inked ? 1 : 0;
            either += in_glyph || inked ? 1 : 0;
        }
    }
    return static_cast<float>(both) / static_cast<float>(std::max(either, 1));
}

} // namespace

Driver describe_driver() {
    return {fmt::format("{} by {}, OpenGL {}, GLSL {}", driver_text(GL_RENDERER), driver_text(GL_VENDOR),
                        driver_text(GL_VERSION), driver_text(GL_SHADING_LANGUAGE_VERSION)),
            fmt::format("textures of {} pixels, framebuffers of {}, {} samples, {} vertex attributes, {} "
                        "uniform components",
                        driver_limit(GL_MAX_TEXTURE_SIZE), driver_limit(GL_MAX_RENDERBUFFER_SIZE),
                        driver_limit(GL_MAX_SAMPLES), driver_limit(GL_MAX_VERTEX_ATTRIBS),
                        driver_limit(GL_MAX_FRAGMENT_UNIFORM_COMPONENTS))};
}

scene::Scene known_die() {
    scene::Scene scene = scene::scene_of({.dice = {{.kind = {.high = 6}, .face = known_face}},
                                          .style = {.roughness = 0.8f},
                                          .size = known_size});
    scene::DieInFrame& die = scene.frame.dice.front();
    die.pose.orientation = scene::upright(die.piece.solid().sides.at(die.piece.side));
    return scene;
}

Status check_known_die(const scene::Image& picture) {
    if (glm::ivec2{picture.width, picture.height} != known_size)
        return Error{"the picture has the wrong size"};
    // Only the die's top is in the middle of the picture, and only the floor at its edge.
    const auto is_within = [](glm::ivec2 offset, int reach) {
        return std::max(std::abs(offset.x), std::abs(offset.y)) < reach;
    };
    constexpr glm::ivec2 top_centre{128, 113};
    std::array<int, 4> middle{};
    std::array<int, 4> edge{};
    Extent ink;
    for (int y = 0; y < known_size.y; ++y) {
        for (int x = 0; x < known_size.x; ++x) {
            const glm::ivec2 pixel{x, y};
            const Shade shade = shade_of(picture, pixel);
            if (!is_within(pixel - known_size / 2, 112))
                ++edge.at(static_cast<std::size_t>(shade));
            if (!is_within(pixel - top_centre, 48))
                continue;
            ++middle.at(static_cast<std::size_t>(shade));
            if (shade == Shade::ink)
                ink.add(pixel);
        }
    }
    const auto share = [](const std::array<int, 4>& counts, Shade shade) {
        return 100 * counts.at(static_cast<std::size_t>(shade)) /
               (counts[0] + counts[1] + counts[2] + counts[3]);
    };
    if (share(middle, Shade::body) < 50 || share(middle, Shade::body) + share(middle, Shade::ink) < 90)
        return Error{"the die is missing or garbled"};
    if (share(edge, Shade::slate) < 90)
        return Error{"the floor is missing or garbled"};
    if (scene::Glyphs glyphs;
        share(middle, Shade::ink) < 5 || likeness(picture, ink, glyphs.of('0' + known_face)) < 0.7f)
        return Error{"the numeral is missing or wrong"};
    return Done{};
}

std::vector<std::string> try_every_shader(Renderer& renderer) {
    std::vector<std::string> failures;
    // There are more materials than anything else, so each takes its turn with one of them.
    for (std::size_t i = 0; i < scene::material_names.size(); ++i) {
        const scene::Style style{.material = static_cast<scene::Material>(i),
                                 .pattern = static_cast<scene::Pattern>(i % scene::pattern_names.size()),
                                 .glowing_ink = i % 2 == 1};
        scene::Scene scene =
            scene::scene_of({.dice = {scene::highest_of(6)}, .style = style, .size = {32, 32}});
        scene.theme.surface = static_cast<scene::Surface>(i % scene::surface_names.size());
        scene.effects.critical = static_cast<scene::Effect>(i % scene::effect_names.size());
        scene.frame.dice.front().piece.critical = dice::Critical::success;
        if (const auto drawn = renderer.picture(scene);
            !drawn && std::ranges::count(failures, drawn.error().message) == 0)
            failures.push_back(drawn.error().message);
    }
    return failures;
}

} // namespace diecast::render
