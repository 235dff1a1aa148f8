// Draws a scene with OpenGL, to a window or to a picture.
#pragma once

#include "diecast/dice/result.hpp"
#include "scene/scene.hpp"

#include <memory>

namespace diecast::render {

enum class Quality : std::uint8_t {
    full, ///< Multisampled. An unchanged scene is copied, not drawn again.
    fast, ///< Coarser, for moving dice on a machine that cannot keep up.
};

/// Draws scenes with the OpenGL context that was current when it was made, and must be whenever it is used.
class Renderer {
public:
    /// Fails, with the reason, unless the context has OpenGL 3.3.
    static Result<Renderer> create();

    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    Renderer(Renderer&& other) noexcept;
    Renderer& operator=(Renderer&& other) noexcept;
    ~Renderer();

    /// Fills the window's framebuffer, which should itself have no multisampling, but a depth buffer.
    /// If the driver cannot make a picture or compile a shader, this says so, and clears the window.
    Status draw(const scene::Scene& scene, Quality quality);

    /// False after `draw`, until something else has put a shader program that works to use.
    static bool is_program_in_use();

    /// Waits until the driver has done all that it was asked.
    static void finish();

    /// Always at full quality. Fails as `draw` does, or if the size is more than the driver allows.
    Result<scene::Image> picture(const scene::Scene& scene);

private:
    struct Passes;
    explicit Renderer(std::unique_ptr<Passes> passes);
    std::unique_ptr<Passes> passes_;
};

} // namespace diecast::render
