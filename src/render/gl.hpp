// RAII wrappers for OpenGL's objects: textures, buffers, framebuffers and shader programs.
#pragma once

#include "scene/camera.hpp"
#include "scene/image.hpp"

#include <epoxy/gl.h>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>

#include <initializer_list>
#include <span>
#include <string_view>
#include <utility>

namespace diecast::render {

enum class Kind : std::uint8_t { buffer, vertex_array, texture, renderbuffer, framebuffer, program };

class Object {
public:
    explicit Object(Kind kind);
    Object(const Object&) = delete;
    Object& operator=(const Object&) = delete;
    Object(Object&& other) noexcept : kind_(other.kind_), name_(std::exchange(other.name_, 0)) {}
    Object& operator=(Object&& other) noexcept;
    ~Object();

    GLuint name() const { return name_; }

private:
    Kind kind_;
    GLuint name_ = 0;
};

/// Turns a feature on while it lives.
class Enabled {
public:
    explicit Enabled(GLenum feature) : feature_(feature) { glEnable(feature); }
    Enabled(const Enabled&) = delete;
    Enabled& operator=(const Enabled&) = delete;
    ~Enabled() { glDisable(feature_); }

private:
    GLenum feature_;
};

/// Keeps drawing within a box while it lives.
class Clip {
public:
    Clip(scene::Rect box, glm::ivec2 size) { move_to(box, size); }

    static void move_to(scene::Rect box, glm::ivec2 size);

private:
    Enabled test_{GL_SCISSOR_TEST};
};

class Texture {
public:
    /// Throws std::runtime_error, with a message for the user, if the driver cannot hold it.
    explicit Texture(const scene::Image& image);
    /// To be drawn into.
    explicit Texture(glm::ivec2 size);

    void bind(GLuint unit) const;
    GLuint name() const { return object_.name(); }

private:
    Object object_{Kind::texture};
};

class Buffer {
public:
    /// Leaves the buffer bound.
    template <typename Items>
    void fill(GLenum target, const Items& items, GLenum usage = GL_STATIC_DRAW) {
        const auto bytes = std::as_bytes(std::span(items));
        glBindBuffer(target, object_.name());
        glBufferData(target, std::ssize(bytes), bytes.data(), usage);
    }
    GLuint name() const { return object_.name(); }

private:
    Object object_{Kind::buffer};
};

/// Says where a shader's input of `floats` numbers lies in the bound buffer.
void set_attribute(GLuint location, GLint floats, std::size_t stride, std::size_t offset, GLuint divisor = 0);

/// A picture that can be drawn into, and then read as a texture.
class Canvas {
public:
    /// Throws std::runtime_error, with a message for the user, if the driver cannot make it.
    explicit Canvas(glm::ivec2 size);

    glm::ivec2 size() const { return size_; }
    GLuint framebuffer() const { return framebuffer_.name(); }
    const Texture& texture() const { return texture_; }
    scene::Image read() const;

private:
    glm::ivec2 size_;
    Texture texture_;
    Object framebuffer_{Kind::framebuffer};
};

/// Multisampled colour and depth.
class MsaaCanvas {
public:
    /// Throws as a `Canvas` does.
    explicit MsaaCanvas(glm::ivec2 size);

    glm::ivec2 size() const { return size_; }
    int samples() const { return samples_; }
    GLuint framebuffer() const { return framebuffer_.name(); }
    /// To texture unit 0, for a shader's sampler2DMS.
    void bind_colour() const;

private:
    glm::ivec2 size_;
    int samples_ = 1;
    Object colour_{Kind::texture};
    Object depth_{Kind::renderbuffer};
    Object framebuffer_{Kind::framebuffer};
};

/// Copies, and leaves `to` bound.
void blit(GLuint from, GLuint to, glm::ivec2 size, bool upside_down = false);

/// A linked shader program. Uniforms are set on the program that is in use.
class Program {
public:
    /// The names are files in shaders/. Each word of `variant`, in capitals, is defined as a macro.
    /// Throws std::runtime_error, with the driver's log, if it does not compile.
    Program(std::string_view vertex, std::initializer_list<std::string_view> fragment,
            std::string_view variant = {});

    void use() const { glUseProgram(object_.name()); }

    void set(const char* name, int value) const { glUniform1i(locate(name), value); }
    void set(const char* name, float value) const { glUniform1f(locate(name), value); }
    void set(const char* name, glm::ivec2 value) const { glUniform2i(locate(name), value.x, value.y); }
    void set(const char* name, glm::vec2 value) const { glUniform2f(locate(name), value.x, value.y); }
    void set(const char* name, glm::vec3 value) const { glUniform3fv(locate(name), 1, &value.x); }
    void set(const char* name, glm::vec4 value) const { glUniform4fv(locate(name), 1, &value.x); }
    void set(const char* name, const glm::mat4& value) const {
        glUniformMatrix4fv(locate(name), 1, GL_FALSE, &value[0].x);
    }
    void set(const char* name, std::span<const glm::vec3> values) const {
        glUniform3fv(locate(name), static_cast<GLsizei>(values.size()), &values.front().x);
    }
    void set(const char* name, std::span<const glm::vec4> values) const {
        glUniform4fv(locate(name), static_cast<GLsizei>(values.size()), &values.front().x);
    }

private:
    GLint locate(const char* name) const { return glGetUniformLocation(object_.name(), name); }

    Object object_{Kind::program};
};

} // namespace diecast::render
