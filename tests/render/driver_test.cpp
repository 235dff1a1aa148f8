// What a software renderer forgives and a graphics card may not. These tests stand between the renderer and
// the driver, by replacing libepoxy's pointers to OpenGL's functions.
#include "render/checkup.hpp"
#include "render/headless_renderer.hpp"
#include "scene/rows.hpp"

#include <epoxy/gl.h>

#include <algorithm>

using namespace diecast;
using namespace diecast::testing;

namespace {

/// While it lives, calls of an OpenGL function go to `replacement`.
template <auto& Pointer>
class Intercepted {
public:
    using Function = std::remove_reference_t<decltype(Pointer)>;

    explicit Intercepted(Function replacement) { real = std::exchange(Pointer, replacement); }
    Intercepted(const Intercepted&) = delete;
    Intercepted& operator=(const Intercepted&) = delete;
    ~Intercepted() { Pointer = real; }

    /// A function's first call looks it up, and writes its address over the pointer.
    static void call_real(auto... arguments) {
        const Function replacement = std::exchange(Pointer, real);
        Pointer(arguments...);
        real = std::exchange(Pointer, replacement);
    }

private:
    static inline Function real = nullptr;
};

using Sources = Intercepted<epoxy_glShaderSource>;
using Links = Intercepted<epoxy_glLinkProgram>;
using Storage = Intercepted<epoxy_glRenderbufferStorageMultisample>;

/// Versions of GLSL's functions that notice the arguments for which their results are undefined.
constexpr std::string_view checked_functions = R"(
bool undefined = false;
#define CHECKED(T) \
    T checked_pow(T x, T y) { undefined = undefined || !(max(x, 0.0) == x); return pow(x, y); } \
    T checked_sqrt(T x) { undefined = undefined || !(max(x, 0.0) == x); return sqrt(x); } \
    T checked_normalize(T x) { undefined = undefined || !(dot(x, x) > 0.0); return normalize(x); } \
    T checked_smoothstep(T a, T b, T x) { undefined = undefined || !(max(b - a, 1e-30) == b - a); return smoothstep(a, b, x); }
CHECKED(float) CHECKED(vec2) CHECKED(vec3)
vec2 checked_smoothstep(float a, float b, vec2 x) { return checked_smoothstep(vec2(a), vec2(b), x); }
#define pow checked_pow
#define sqrt checked_sqrt
#define normalize checked_normalize
#define smoothstep checked_smoothstep
#define main unchecked_main
)";

constexpr std::string_view checked_main = R"(
#undef main
void main() {
    unchecked_main();
    if (undefined || any(isnan(pixel)) || any(isinf(pixel)))
        pixel = vec4(1.0, 0.0, 1.0, 1.0);
}
)";

/// Makes a fragment shader paint magenta wherever it does something undefined.
void give_checked_source(GLuint shader, GLsizei /*count*/, const GLchar* const* sources,
                         const GLint* lengths) {
    std::string source = *sources;
    if (source.find("out vec4 pixel;") != std::string::npos) {
        source.insert(source.find('\n') + 1, checked_functions);
        source += checked_main;
    }
    const char* text = source.c_str();
    Sources::call_real(shader, 1, &text, lengths);
}

int magenta_pixels(const scene::Image& image) {
    int count = 0;
    for (std::size_t i = 0; i < image.bytes.size(); i += 4)
        count += image.bytes[i] == 255 && image.bytes[i + 1] == 0 && image.bytes[i + 2] == 255 ? 1 : 0;
    return count;
}

scene::Scene row_of(const dice::Outcome& outcome, const scene::View& view) {
    return {view, theme("resin"),
            scene::row_frame(scene::pieces_of(outcome, 40), physics::tray_for(0, 1.8f))};
}

} // namespace

TEST_CASE("no shader does anything undefined, in any material, on any surface or in extreme colours") {
    const Sources checked{give_checked_source};
    HeadlessRenderer renderer;
    scene::Scene scene = row_of(rolled_by_seed("d2+d4+2d6min6kh1+d10+d20min20+d24+d30+d37", 1),
                                scene::View::whole({320, 180}));
    scene.frame.dice[0].piece.critical = dice::Critical::success;
    constexpr auto bodies_and_inks = std::to_array<std::pair<unsigned, unsigned>>({{0x000000, 0xf00000},
                                                                                   {0x000000, 0x757575},
                                                                                   {0xffffff, 0x767676},
                                                                                   {0xffffff, 0xffffff},
                                                                                   {0x0000ff, 0}});
    for (std::size_t material = 0; material < scene::material_names.size(); ++material) {
        scene.theme.surface = static_cast<scene::Surface>(material % scene::surface_names.size());
        for (const auto& [body, ink] : bodies_and_inks) {
            scene.theme.surface_colour = scene::rgb(body);
            for (const float roughness : {0.f, 1.f}) {
                CAPTURE(material, body, ink, roughness);
                scene.frame =
                    scene::with_style(scene.frame, {.material = static_cast<scene::Material>(material),
                                                    .colour = scene::rgb(body),
                                                    .ink = scene::rgb(ink),
                                                    .roughness = roughness});
                CHECK(magenta_pixels(renderer.picture(scene)) == 0);
            }
        }
    }
    for (const glm::ivec2 size : {glm::ivec2{16, 2000}, glm::ivec2{2000, 16}}) {
        scene.view = scene::View::whole(size);
        CHECK(magenta_pixels(renderer.picture(scene)) == 0);
    }
}

TEST_CASE("a 4K picture is multisampled in no more memory than a 720p one") {
    static int buffers = 0;
    const Storage watched{[](GLenum target, GLsizei samples, GLenum format, GLsizei width, GLsizei height) {
        CHECK(width * height <= 640 * 360);
        ++buffers;
        Storage::call_real(target, samples, format, width, height);
    }};
    scene::Scene scene = row_of(rolled("d6", {3}), scene::View::whole({3840, 2160}));
    scene.transparent = true;
    HeadlessRenderer{}.picture(scene);
    CHECK(buffers == 1);
}

TEST_CASE("dice look the same where the tiles of multisampling meet") {
    HeadlessRenderer renderer;
    const dice::Outcome outcome = rolled("3d20", {3, 12, 18});
    scene::Scene alone = row_of(outcome, scene::View::whole({640, 360}));
    // The middle die lies on the corner of four tiles, 1280 from the left and 720 from the bottom.
    const glm::ivec2 shift{960, 20};
    scene::Scene tiled = row_of(outcome, {{1600, 900}, {960, 20, 1600, 380}});
    alone.transparent = tiled.transparent = true;
    const scene::Image small = renderer.picture(alone);
    const scene::Image large = renderer.picture(tiled);
    REQUIRE(small.bytes[small.offset(320, 160) + 3] == 255);
    int differing = 0;
    for (int y = 0; y < small.height; ++y) {
        for (int x = 0; x < small.width; ++x)
            differing +=
                glm::distance(colour_at(small, {x, y}), colour_at(large, shift + glm::ivec2{x, y})) > 0.1f
                    ? 1
                    : 0;
    }
    CHECK(differing < 10);
}

TEST_CASE("a framebuffer that the driver refuses is reported, and the next picture is drawn") {
    const auto context = platform::Headless::create();
    auto renderer = render::Renderer::create();
    REQUIRE(renderer);
    const scene::Scene scene = row_of(rolled("d6", {3}), scene::View::whole({320, 180}));
    {
        // Storage that is never given leaves a framebuffer incomplete, as a lack of memory does.
        const Storage refused{[](GLenum, GLsizei, GLenum, GLsizei, GLsizei) {}};
        const auto image = renderer->picture(scene);
        REQUIRE_FALSE(image);
        CHECK_THAT(image.error().message, ContainsSubstring("cannot make a multisampled picture of 320x180"));
    }
    CHECK(renderer->picture(scene));
}

TEST_CASE(
    "after a warm-up, no shader is compiled for the theme's style, an expected one, or one on the table") {
    static int links = 0;
    const Links counted{[](GLuint program) {
        ++links;
        Links::call_real(program);
    }};
    HeadlessRenderer renderer;
    scene::Scene scene = row_of(rolled("3d6", {1, 2, 3}), scene::View::whole({320, 180}));
    scene.theme = theme("wood");
    scene.frame.dice[0].style.material = scene::Material::metal;
    const std::array expected{scene::Style{.pattern = scene::Pattern::swirl, .glowing_ink = true}};
    renderer.picture(scene::warm_up_scene(scene, expected));

    links = 0;
    scene.frame.dice[2].style = expected.front();
    scene.frame.dice[1].style = scene.theme.dice;
    renderer.picture(scene);
    CHECK(links == 0);
    scene.frame.dice[2].style.material = scene::Material::plain;
    renderer.picture(scene);
    CHECK(links == 1);
}

TEST_CASE("the known die passes its check, and a blank, garbled, mirrored or wrong one does not") {
    HeadlessRenderer renderer;
    const scene::Image right = renderer.picture(render::known_die());
    const auto fault_in = [](const scene::Image& picture) {
        const Status checked = render::check_known_die(picture);
        return checked ? "" : checked.error().message;
    };
    const auto rearranged = [&](auto source_of) {
        scene::Image picture = right;
        for (int y = 0; y < right.height; ++y) {
            for (int x = 0; x < right.width; ++x) {
                const glm::ivec2 source = source_of(x, y);
                std::copy_n(&right.bytes[right.offset(source.x, source.y)], 4,
                            &picture.bytes[right.offset(x, y)]);
            }
        }
        return picture;
    };
    const int last = right.width - 1;
    CHECK(fault_in(right).empty());
    CHECK(fault_in(scene::Image::blank(right.width, right.height)) == "the die is missing or garbled");
    CHECK_FALSE(
        fault_in(rearranged([&](int x, int y) { return glm::ivec2{(x + y) % right.width, y}; })).empty());
    CHECK(fault_in(rearranged([&](int x, int y) { return glm::ivec2{last - x, y}; })) ==
          "the numeral is missing or wrong");
    CHECK(fault_in(rearranged([&](int x, int y) { return glm::ivec2{x, last - y}; })) ==
          "the numeral is missing or wrong");

    scene::Scene other = render::known_die();
    scene::DieInFrame& die = other.frame.dice.front();
    for (std::size_t side = 0; side < 6; ++side) {
        die.pose.orientation = scene::upright(die.piece.solid().sides.at(side));
        CHECK(fault_in(renderer.picture(other)).empty() == (side == die.piece.side));
    }
    const Intercepted<epoxy_glDrawElementsInstanced> no_dice{
        [](GLenum, GLsizei, GLenum, const void*, GLsizei) {}};
    CHECK(fault_in(renderer.picture(render::known_die())) == "the die is missing or garbled");
}

TEST_CASE("trying every shader names the one that does not compile") {
    const auto context = platform::Headless::create();
    auto renderer = render::Renderer::create();
    REQUIRE(renderer);
    const Sources spoiled{[](GLuint shader, GLsizei, const GLchar* const* sources, const GLint* lengths) {
        const char* text =
            std::string_view(*sources).find("#define PEARL") == std::string_view::npos ? *sources : "?";
        Sources::call_real(shader, 1, &text, lengths);
    }};
    const std::vector<std::string> failures = render::try_every_shader(*renderer);
    REQUIRE(failures.size() == 1);
    CHECK_THAT(failures.front(), ContainsSubstring("cannot compile the shader die.frag for pearl"));
}

TEST_CASE("a texture that the driver refuses is reported, so no die is drawn without its numerals") {
    const auto context = platform::Headless::create();
    auto renderer = render::Renderer::create();
    REQUIRE(renderer);
    scene::Scene scene = render::known_die();
    REQUIRE(renderer->picture(scene));
    scene.frame.dice.front().style.typeface = scene::Typeface::serif;
    const Intercepted<epoxy_glTexImage2D> refused{
        [](GLenum, GLint, GLint, GLsizei, GLsizei, GLint, GLenum, GLenum, const void*) {}};
    const Status drawn = renderer->draw(scene, render::Quality::full);
    REQUIRE_FALSE(drawn);
    CHECK_THAT(drawn.error().message, ContainsSubstring("cannot hold a texture"));
}

TEST_CASE("a picture that cannot be copied into the window is reported, and not left blank") {
    const auto context = platform::Headless::create();
    auto renderer = render::Renderer::create();
    REQUIRE(renderer);
    REQUIRE(renderer->draw(render::known_die(), render::Quality::full));
    using Blits = Intercepted<epoxy_glBlitFramebuffer>;
    const Blits refused{[](GLint a, GLint b, GLint c, GLint d, GLint e, GLint f, GLint g, GLint h,
                           GLbitfield mask, GLenum filter) {
        GLint target = 0;
        glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
        Blits::call_real(a, b, c, d, e, f, g, h, mask, target == 0 ? GLenum{GL_NONE} : filter);
    }};
    const Status drawn = renderer->draw(render::known_die(), render::Quality::full);
    REQUIRE_FALSE(drawn);
    CHECK_THAT(drawn.error().message, ContainsSubstring("into the window"));
}
