// The real program, on a driver that cannot compile some of its shaders.
#include "compat/catch.hpp"
#include "gui/harness/app.hpp"
#include "gui/harness/picture.hpp"

#include <algorithm>

using namespace diecast::testing;

namespace {

/// Mesa writes each shader that it is given to one folder, and takes a replacement from another.
struct FaultyDriver : GuiTest {
    TemporaryFolder seen;
    TemporaryFolder spoiled;

    Process start() const {
        return Process{{DIECAST_PROGRAM, "d6", "--reduced-motion", "--data-dir", data.path()},
                       joined(screen.environment(),
                              {"LIBGL_ALWAYS_SOFTWARE=1", "MESA_SHADER_DUMP_PATH=" + seen.path().string(),
                               "MESA_SHADER_READ_PATH=" + spoiled.path().string()})};
    }

    /// Spoils each shader that has `text`, once a run has come as far as the dice.
    void spoil(const std::string& text) const {
        const auto with = [&](const std::string& wanted) {
            std::vector<std::filesystem::path> files;
            for (const std::filesystem::path file : std::filesystem::directory_iterator{seen.path()}) {
                if (read_file(file).find(wanted) != std::string::npos)
                    files.push_back(file.filename());
            }
            return files;
        };
        const Process rehearsal = start();
        REQUIRE(eventually([&] { return with("#define RESIN").size() >= 2 && !with(text).empty(); }));
        for (const std::filesystem::path& name : with(text))
            write_file(spoiled.path() / name, "not a shader");
    }

    /// Whether over 300 pixels in the middle of the tray come to have such a colour.
    bool shows(bool (*is_wanted)(std::uint32_t)) const {
        const std::string window = screen.window("^Diecast$");
        return eventually([&] {
            return std::ranges::count_if(Picture{screen, window}.pixels({600, 200, 1100, 480}), is_wanted) >
                   300;
        });
    }
};

bool complains(const Process& program, const std::string& words) {
    return eventually([&] { return program.errors().find(words) != std::string::npos; });
}

} // namespace

TEST_CASE_METHOD(FaultyDriver, "If a material's shader fails, the dice are plain, and the panel says why") {
    spoil("#define RESIN");
    const Process program = start();
    CHECK(complains(program, "cannot compile the shader die.frag for resin"));
    CHECK(complains(program, "drawn plainly"));
    CHECK(shows([](std::uint32_t pixel) { return (pixel >> 16U & 255U) > 2 * (pixel >> 8U & 255U) + 20; }));
}

TEST_CASE_METHOD(FaultyDriver, "If the table cannot be drawn at all, the cause is written in its place") {
    spoil("#define FELT");
    const Process program = start();
    CHECK(complains(program, "cannot draw the table"));
    CHECK(shows([](std::uint32_t pixel) { return (pixel & 0xffffffU) == 0xffffffU; }));
}

TEST_CASE_METHOD(FaultyDriver,
                 "If the panel's shader or a basic one fails, the program ends with a message") {
    spoil(GENERATE("Frag_Color", "#define USUAL"));
    Process program = start();
    CHECK(program.finish() == 1);
    CHECK_THAT(program.errors(), ContainsSubstring("error: The graphics driver cannot compile the"));
}
