#include "render/gl.hpp"

#include "assets/assets.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace diecast::render {
namespace {

constexpr std::size_t longest_cause = 160;

void upload(const Texture& texture, glm::ivec2 size, GLenum order, const void* bytes, GLint shrinking) {
    texture.bind(0);
    // With no exact format named, the driver may keep the channels in the order given.
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.x, size.y, 0, order, GL_UNSIGNED_BYTE, bytes);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, shrinking);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

/// A texture that the driver refused, or had no memory for, would be drawn as nothing.
void require_uploaded(glm::ivec2 size) {
    GLint width = 0;
    glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH, &width);
    if (width != size.x)
        throw std::runtime_error(
            fmt::format("The graphics driver cannot hold a texture of {}x{} pixels.", size.x, size.y));
}

GLint integer_state(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

/// Of the bound framebuffer. Storage that the driver refused or had no memory for leaves it incomplete.
void require_complete(glm::ivec2 size, std::string_view kind) {
    const GLenum status = glCheckFramebufferStatus(GL_FRAMEBUFFER);
    if (status == GL_FRAMEBUFFER_COMPLETE)
        return;
    // This also clears the error, which would otherwise be blamed on the next picture.
    const bool out_of_memory = glGetError() == GL_OUT_OF_MEMORY;
    throw std::runtime_error(
        fmt::format("The graphics driver {} a {} of {}x{} pixels (framebuffer status {:#x}).",
                    out_of_memory ? "has no memory for" : "cannot make", kind, size.x, size.y, status));
}

std::string source_of(std::initializer_list<std::string_view> files, std::string_view variant) {
    std::string source = "#version 330 core\n#define ";
    for (const char letter : variant.empty() ? "usual" : variant)
        source += letter == ' ' ? "\n#define " : std::string(1, static_cast<char>(letter - 'a' + 'A'));
    source += fmt::format("\n{}", assets::file("shaders/common.glsl"));
    for (const std::string_view file : files)
        source += assets::file(fmt::format("shaders/{}", file));
    return source;
}

/// Gives the compiler's log if it failed. Some drivers also write one to say that all is well.
std::string attach(GLuint program, GLenum stage, const std::string& source) {
    const GLuint shader = glCreateShader(stage);
    const char* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    std::array<char, 2048> log{};
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled != GL_TRUE)
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader); // It lives on until it is detached.
    return log.data();
}

} // namespace

Object::Object(Kind kind) : kind_(kind) {
    switch (kind) {
    case Kind::buffer: glGenBuffers(1, &name_); break;
    case Kind::vertex_array: glGenVertexArrays(1, &name_); break;
    case Kind::texture: glGenTextures(1, &name_); break;
    case Kind::renderbuffer: glGenRenderbuffers(1, &name_); break;
    case Kind::framebuffer: glGenFramebuffers(1, &name_); break;
    case Kind::program: name_ = glCreateProgram(); break;
    }
}

Object& Object::operator=(Object&& other) noexcept {
    std::swap(kind_, other.kind_);
    std::swap(name_, other.name_);
    return *this;
}

Object::~Object() {
    if (name_ == 0)
        return;
    switch (kind_) {
    case Kind::buffer: glDeleteBuffers(1, &name_); break;
    case Kind::vertex_array: glDeleteVertexArrays(1, &name_); break;
    case Kind::texture: glDeleteTextures(1, &name_); break;
    case Kind::renderbuffer: glDeleteRenderbuffers(1, &name_); break;
    case Kind::framebuffer: glDeleteFramebuffers(1, &name_); break;
    case Kind::program: glDeleteProgram(name_); break;
    }
}

void Clip::move_to(scene::Rect box, glm::ivec2 size) {
    const glm::ivec2 low = glm::clamp(glm::ivec2(glm::floor(glm::vec2(box.left, box.top))), {0, 0}, size);
    const glm::ivec2 high = glm::clamp(glm::ivec2(glm::ceil(glm::vec2(box.right, box.bottom))), low, size);
    glScissor(low.x, size.y - high.y, high.x - low.x, high.y - low.y);
}

Texture::Texture(const scene::Image& image) {
    // Smaller copies are slow to make on a software renderer, and a small picture does well without them.
    const bool small = std::min(image.width, image.height) < 128;
    upload(*this, {image.width, image.height}, GL_RGBA, image.bytes.data(),
           small ? GL_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
    require_uploaded({image.width, image.height});
    if (small)
        return;
    // Any smaller, and the cells of an atlas would run together.
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 2);
    glGenerateMipmap(GL_TEXTURE_2D);
}

Texture::Texture(glm::ivec2 size) {
    // Windows keep blue first. In the same order, a software renderer copies to them without drawing.
    upload(*this, size, GL_BGRA, nullptr, GL_LINEAR);
}

void Texture::bind(GLuint unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, name());
}

void set_attribute(GLuint location, GLint floats, std::size_t stride, std::size_t offset, GLuint divisor) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer.
    const auto* pointer = reinterpret_cast<const void*>(offset);
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, static_cast<GLsizei>(stride), pointer);
    glVertexAttribDivisor(location, divisor);
}

Canvas::Canvas(glm::ivec2 size) : size_(size), texture_(size) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.name(), 0);
    require_complete(size, "picture");
}

scene::Image Canvas::read() const {
    scene::Image image = scene::Image::blank(size_.x, size_.y);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer());
    glReadPixels(0, 0, size_.x, size_.y, GL_RGBA, GL_UNSIGNED_BYTE, image.bytes.data());
    const auto row = [&](int y) { return image.bytes.data() + image.offset(0, y); };
    for (int y = 0; y < size_.y / 2; ++y)
        std::swap_ranges(row(y), row(y + 1), row(size_.y - 1 - y));
    return image;
}

MsaaCanvas::MsaaCanvas(glm::ivec2 size) : size_(size) {
    const GLint wanted =
        std::min({integer_state(GL_MAX_SAMPLES), integer_state(GL_MAX_COLOR_TEXTURE_SAMPLES), 8});
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer());
    bind_colour();
    glTexImage2DMultisample(GL_TEXTURE_2D_MULTISAMPLE, wanted, GL_RGBA8, size.x, size.y, GL_TRUE);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D_MULTISAMPLE, colour_.name(),
                           0);
    glBindRenderbuffer(GL_RENDERBUFFER, depth_.name());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, wanted, GL_DEPTH_COMPONENT24, size.x, size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth_.name());
    require_complete(size, "multisampled picture");
    samples_ = integer_state(GL_SAMPLES); // A driver may give more than was asked for.
}

void MsaaCanvas::bind_colour() const {
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D_MULTISAMPLE, colour_.name());
}

void blit(GLuint from, GLuint to, glm::ivec2 size, bool upside_down) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    const GLint first_row = upside_down ? size.y : 0;
    glBlitFramebuffer(0, first_row, size.x, size.y - first_row, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, to);
}

Program::Program(std::string_view vertex, std::initializer_list<std::string_view> fragment,
                 std::string_view variant) {
    std::string logs = attach(object_.name(), GL_VERTEX_SHADER, source_of({vertex}, variant));
    logs += attach(object_.name(), GL_FRAGMENT_SHADER, source_of(fragment, variant));
    glLinkProgram(object_.name());
    // A linked program has no need of its shaders, whose compiled form the driver would otherwise keep.
    std::array<GLuint, 2> shaders{};
    glGetAttachedShaders(object_.name(), shaders.size(), nullptr, shaders.data());
    for (const GLuint shader : shaders)
        glDetachShader(object_.name(), shader);
    GLint linked = GL_FALSE;
    glGetProgramiv(object_.name(), GL_LINK_STATUS, &linked);
    if (linked == GL_TRUE)
        return;
    std::array<char, 2048> log{};
    glGetProgramInfoLog(object_.name(), log.size(), nullptr, log.data());
    // A log begins with the cause, though AMD's puts a heading first. The rest could fill a window.
    logs += log.data();
    std::ranges::replace_if(logs, [](char letter) { return letter == '\r' || letter == '\n'; }, ' ');
    throw std::runtime_error(
        fmt::format("The graphics driver cannot compile the shader {}{}{} ({}).", *std::rbegin(fragment),
                    variant.empty() ? "" : " for ", variant,
                    logs.substr(0, std::min(logs.find_last_not_of(' ') + 1, longest_cause))));
}

} // namespace diecast::render
