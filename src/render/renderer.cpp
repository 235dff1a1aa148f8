// A frame is the cached backdrop, then shadows, effects, dice, badges and the text, all premultiplied by
// alpha.
#include "render/renderer.hpp"

#include "render/backdrop.hpp"
#include "render/captions.hpp"
#include "render/dice_pass.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>
#include <stdexcept>

namespace diecast::render {
namespace {

/// Dear ImGui draws with the same context, and leaves its own state behind.
/// The errors since the last call. A driver keeps a flag for each kind, and one that has lost its device
/// never clears them.
std::vector<GLenum> take_errors() {
    constexpr std::size_t kinds = 8;
    std::vector<GLenum> errors;
    for (GLenum error = glGetError(); error != GL_NO_ERROR && errors.size() < kinds; error = glGetError())
        errors.push_back(error);
    return errors;
}

/// Other errors may leave a good picture, which is better than a message.
void check_memory_and_framebuffers() {
    for (const GLenum error : take_errors()) {
        if (error == GL_OUT_OF_MEMORY)
            throw std::runtime_error("The graphics driver has run out of memory.");
        if (error == GL_INVALID_FRAMEBUFFER_OPERATION)
            throw std::runtime_error("The graphics driver cannot draw into a framebuffer.");
    }
}

void copy_to_window(GLuint framebuffer, glm::ivec2 size) {
    check_memory_and_framebuffers();
    blit(framebuffer, 0, size);
    if (!take_errors().empty())
        throw std::runtime_error(
            "The graphics driver cannot copy the picture into the window. If its own settings force "
            "antialiasing, turn that off for Diecast.");
}

void reset_state(glm::ivec2 size) {
    take_errors(); // An earlier error would be blamed on this picture.
    for (const GLenum feature : std::array<GLenum, 4>{GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_SCISSOR_TEST})
        glDisable(feature);
    glViewport(0, 0, size.x, size.y);
    glClearColor(0, 0, 0, 0);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

/// With no tray, a die that was cut off at the edge of the free part would seem to come out of nothing.
scene::Rect drawn_part(const scene::Scene& scene) {
    return scene.transparent ? scene::View::whole(scene.view.size).free : scene.view.free;
}

void fill_with(scene::Colour colour) {
    glClearColor(colour.r, colour.g, colour.b, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glClearColor(0, 0, 0, 0);
}

scene::Rect overlap(scene::Rect a, scene::Rect b) {
    return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right),
            std::min(a.bottom, b.bottom)};
}

bool has_area(scene::Rect box) {
    return box.width() > 0 && box.height() > 0;
}

scene::Rect around(scene::Rect a, scene::Rect b) {
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right),
            std::max(a.bottom, b.bottom)};
}

/// Boxes of whole pixels that cover what there is of the dice within `part`. No two overlap, so no pixel is
/// blended twice.
std::vector<scene::Rect> boxes_around_dice(const scene::Frame& frame, const scene::Camera& camera,
                                           scene::Rect part) {
    std::vector<scene::Rect> boxes;
    for (const scene::DieInFrame& die : frame.dice) {
        scene::Rect box = overlap(scene::screen_box(camera, die), part);
        if (!has_area(box))
            continue;
        box = {std::floor(box.left), std::floor(box.top), std::ceil(box.right), std::ceil(box.bottom)};
        const auto overlaps = [&box](scene::Rect other) { return has_area(overlap(box, other)); };
        for (auto other = std::ranges::find_if(boxes, overlaps); other != boxes.end();
             other = std::ranges::find_if(boxes, overlaps)) {
            box = around(box, *other);
            boxes.erase(other);
        }
        boxes.push_back(box);
    }
    return boxes;
}

/// Dice are multisampled one tile of the view at a time. Eight samples take 64 bytes a pixel: 10 MB for this
/// tile, where a whole 4K view would take 530 MB. With smaller tiles, more dice would be drawn twice.
constexpr glm::ivec2 largest_tile{640, 240};

/// The render targets of full quality, for views of one size.
struct MsaaTargets {
    explicit MsaaTargets(glm::ivec2 size) : tile(glm::min(size, largest_tile)), result(size) {}

    MsaaCanvas tile;
    Canvas result;
    std::optional<scene::Scene> shown; ///< In `result`.
};

} // namespace

struct Renderer::Passes {
    Backdrop backdrop;
    DicePass dice;
    Sprites sprites;
    std::optional<MsaaTargets> msaa;
    Captions captions;

    const Canvas& draw_full_quality(const scene::Scene& scene) {
        if (!msaa || msaa->result.size() != scene.view.size)
            msaa.emplace(scene.view.size);
        if (msaa->shown != scene) {
            msaa->shown.reset(); // Composing may throw.
            compose(scene, msaa->result.framebuffer(), Quality::full);
            msaa->shown = scene;
        }
        return msaa->result;
    }

    void compose(const scene::Scene& scene, GLuint target, Quality quality) {
        const scene::Camera camera = scene::camera_for(scene.frame.tray, scene.view);
        const Texture& tray = backdrop.draw(scene, target);
        if (scene.key) // Not in the backdrop, where glass dice would take its colour.
            fill_with(*scene.key);
        // The stencil shares its words with the depth. Clearing both spares a software renderer from reading
        // them.
        glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        const Clip clip(drawn_part(scene), scene.view.size);
        dice.prepare(scene.frame, quality);
        draw_floor_marks(scene, camera);
        if (!scene.frame.dice.empty() && quality == Quality::full)
            draw_multisampled_dice(scene, camera, tray, target);
        else if (!scene.frame.dice.empty())
            draw_dice(scene, camera, tray, drawn_part(scene));
        const Enabled blending(GL_BLEND);
        sprites.draw_badges(scene.frame, camera);
        captions.draw(scene, camera, sprites);
    }

    void draw_floor_marks(const scene::Scene& scene, const scene::Camera& camera) {
        const Enabled blending(GL_BLEND);
        if (!scene.key)
            dice.draw_shadows(camera);
        sprites.draw_effects(scene, camera);
        sprites.draw_leaders(scene, camera);
    }

    void draw_dice(const scene::Scene& scene, const scene::Camera& camera, const Texture& tray,
                   scene::Rect part) const {
        const Enabled depth(GL_DEPTH_TEST);
        const Enabled culling(GL_CULL_FACE);
        dice.draw_dice(scene, camera, tray, part);
    }

    /// Only the dice have hard edges, so only they, and the boxes around them, pay for multisampling.
    void draw_multisampled_dice(const scene::Scene& scene, const scene::Camera& camera, const Texture& tray,
                                GLuint target) {
        const glm::ivec2 size = scene.view.size;
        for (int y = 0; y < size.y; y += largest_tile.y) {
            for (int x = 0; x < size.x; x += largest_tile.x)
                draw_tile(scene, camera, tray, target, {x, y});
        }
        Clip::move_to(drawn_part(scene), size);
    }

    /// `origin` is the tile's lower left corner, from the view's, as OpenGL counts.
    void draw_tile(const scene::Scene& scene, const scene::Camera& camera, const Texture& tray, GLuint target,
                   glm::ivec2 origin) {
        const MsaaCanvas& tile = msaa->tile;
        const glm::ivec2 size = scene.view.size;
        const glm::vec2 low{origin.x, size.y - origin.y - tile.size().y};
        const glm::vec2 high = low + glm::vec2(tile.size());
        const scene::Rect part = overlap({low.x, low.y, high.x, high.y}, drawn_part(scene));
        const std::vector<scene::Rect> boxes = boxes_around_dice(scene.frame, camera, part);
        if (boxes.empty())
            return;
        const auto clip_in_tile = [&](scene::Rect box) {
            Clip::move_to({box.left - low.x, box.top - low.y, box.right - low.x, box.bottom - low.y},
                          tile.size());
        };
        glBindFramebuffer(GL_FRAMEBUFFER, tile.framebuffer());
        glViewport(-origin.x, -origin.y, size.x, size.y);
        for (const scene::Rect box : boxes) {
            clip_in_tile(box);
            glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        }
        clip_in_tile(part);
        draw_dice(scene, camera, tray, part);

        glBindFramebuffer(GL_FRAMEBUFFER, target);
        glViewport(0, 0, size.x, size.y);
        const Enabled blending(GL_BLEND);
        sprites.resolve(tile, origin, boxes, size);
    }
};

Result<Renderer> Renderer::create() {
    if (const int version = epoxy_gl_version(); version < 33 || !epoxy_is_desktop_gl()) {
        return Error{fmt::format("Diecast needs OpenGL 3.3, and this graphics driver has only {}.{}.",
                                 version / 10, version % 10)};
    }
    try {
        return Renderer(std::make_unique<Passes>());
    } catch (const std::runtime_error& error) {
        return Error{error.what()};
    }
}

Renderer::Renderer(std::unique_ptr<Passes> passes) : passes_(std::move(passes)) {}
Renderer::Renderer(Renderer&&) noexcept = default;
Renderer& Renderer::operator=(Renderer&&) noexcept = default;
Renderer::~Renderer() = default;

Status Renderer::draw(const scene::Scene& scene, Quality quality) {
    if (scene.view.size.x < 1 || scene.view.size.y < 1)
        return Done{};
    reset_state(scene.view.size);
    try {
        if (quality == Quality::full)
            copy_to_window(passes_->draw_full_quality(scene).framebuffer(), scene.view.size);
        else
            passes_->compose(scene, 0, quality);
        glUseProgram(0);
        check_memory_and_framebuffers();
        return Done{};
    } catch (const std::runtime_error& error) {
        if (passes_->msaa)
            passes_->msaa->shown.reset();
        glUseProgram(0);
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        reset_state(scene.view.size);
        glClear(GL_COLOR_BUFFER_BIT);
        // An overlay that lost its key colour would cover a stream in black.
        if (scene.key || !scene.transparent)
            fill_with(scene.key.value_or(scene.panel));
        return Error{error.what()};
    }
}

bool Renderer::is_program_in_use() {
    GLint program = 0;
    glGetIntegerv(GL_CURRENT_PROGRAM, &program);
    return program != 0;
}

void Renderer::finish() {
    glFinish();
}

Result<scene::Image> Renderer::picture(const scene::Scene& scene) {
    GLint most = 0;
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &most);
    const glm::ivec2 size = scene.view.size;
    if (std::max(size.x, size.y) > most)
        return Error{fmt::format("This graphics driver draws at most {0}x{0} pixels, not {1}x{2}.", most,
                                 size.x, size.y)};
    reset_state(size);
    scene::Image image;
    try {
        image = passes_->draw_full_quality(scene).read();
    } catch (const std::runtime_error& error) {
        return Error{error.what()};
    }
    if (const GLenum error = glGetError(); error != GL_NO_ERROR)
        return Error{fmt::format("The graphics driver could not draw {}x{} pixels (OpenGL error {:#x}).",
                                 size.x, size.y, error)};
    return image;
}

} // namespace diecast::render
