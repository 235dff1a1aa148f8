#pragma once

#include "render/sprites.hpp"
#include "scene/scene.hpp"

namespace diecast::render {

/// A cache of the empty tray, which is slow to draw. A close-up enlarges it while anything moves, and is
/// traced when all is still.
class Backdrop {
public:
    /// Copies it to a framebuffer, which it leaves bound, and gives it as a texture.
    const Texture& draw(const scene::Scene& scene, GLuint target);

private:
    struct CacheKey {
        scene::View view;
        long aspect = 0; ///< In thousandths: a tray's size changes with each roll, but not its look.
        scene::Surface surface{};
        scene::Colour colour{};
        std::shared_ptr<const scene::Image> image;
        glm::vec4 rim{};
        scene::Colour panel{};
        bool transparent = false;

        bool operator==(const CacheKey&) const = default;
    };

    struct Cache {
        std::optional<Canvas> canvas;
        std::optional<CacheKey> painted;
    };

    /// Gives true if it had to paint.
    bool update(Cache& cache, const scene::Scene& scene, const scene::View& view);
    void paint(const scene::Scene& scene, const scene::View& view);
    void copy_whole(GLuint target, glm::ivec2 size);
    void draw_close_up(const Texture& picture, const scene::View& view, scene::Crop enlargement) const;
    const Program& program_for(const scene::Theme& theme);

    Quad quad_;
    std::map<std::string_view, Program> programs_;
    Program zoom_{"sprite.vert", {"zoom.frag"}};
    Cache whole_;
    Cache close_up_;
    /// Mesa stores a window upside down. From a copy that is too, it moves memory and need not draw.
    std::optional<Canvas> upside_down_;
};

} // namespace diecast::render
