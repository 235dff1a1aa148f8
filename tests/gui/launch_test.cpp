#include "gui/harness/app.hpp"

#include "compat/catch.hpp"

using namespace diecast::testing;

TEST_CASE_METHOD(Desk, "Without OpenGL 3.3 there is a clear message") {
    Process program{
        {DIECAST_PROGRAM, "--data-dir", data.path()},
        joined(screen.environment(), {"LIBGL_ALWAYS_SOFTWARE=1", "MESA_GL_VERSION_OVERRIDE=2.1"})};
    CHECK(program.finish() == 1);
    CHECK_THAT(program.errors(), ContainsSubstring("OpenGL 3.3"));
}

TEST_CASE("Bad input is refused before a display is looked for") {
    const auto [arguments, status, message] = GENERATE(table<Words, int, std::string>({
        {{"d6"}, 1, "no display"},
        {{"-1 + d6"}, 1, "no display"},
        {{"d6", "--font", "+2", "--seed", "1"}, 1, "no display"},
        {{"2d6 + )"}, 2, "^"},
        {{"1/0"}, 2, "zero"},
        {{"d6", "--faces=7"}, 2, "7"},
        {{"--faces=1"}, 2, "--faces"},
        {{"--seed", "1", "roll", "d6"}, 2, "subcommand first"},
        {{"--font", "+200"}, 2, "--font"},
    }));
    const TemporaryFolder data;
    Process program{joined({DIECAST_PROGRAM, "--data-dir", data.path()}, arguments),
                    {"DISPLAY=", "WAYLAND_DISPLAY="}};
    CAPTURE(arguments);
    CHECK(program.finish() == status);
    CHECK_THAT(program.errors(), ContainsSubstring(message));
}
