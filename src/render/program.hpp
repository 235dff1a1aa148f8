#pragma once

#include "render/gl.hpp"

#include <glm/mat4x4.hpp>

#include <initializer_list>
#include <string_view>

namespace diecast::render {

/// A linked shader program. Uniforms are set on the program that is in use.
class Program {
public:
    /// The names are files in shaders/. `variant`, in capitals, is defined as a macro.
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
