#include "platform/process.hpp"

#include "compat/catch.hpp"
#include "platform/portable.hpp"
#include "platform/windows/win32.hpp"

using namespace diecast;
using namespace diecast::platform;
using namespace diecast::portable;

namespace {

/// The launcher, under a name that a tool may have. The probe stands in for the program.
struct Launcher : Scratch {
    Launcher() {
        fs::copy_file(program_folder() / "diecast.com", folder / "launcher.exe");
        std::string probe = bytes_of(program_folder() / "platform_probe.exe");
        const LONG headers = reinterpret_cast<const IMAGE_DOS_HEADER*>(probe.data())->e_lfanew;
        reinterpret_cast<IMAGE_NT_HEADERS*>(&probe.at(headers))->OptionalHeader.Subsystem =
            IMAGE_SUBSYSTEM_WINDOWS_GUI;
        save(folder / "diecast.exe", probe);
    }

    /// The DLLs are found on it too.
    Variable path{"PATH", folder.string() + ';' + program_folder().string()};
};

} // namespace

TEST_CASE_METHOD(Launcher, "Words and bytes reach a window's program, with the launcher or without") {
    const char* name = GENERATE("launcher", "diecast");
    const std::string input{"\r\n\n\x1A\0\xFF", 6};
    CHECK(feed_tool({name, "copy", note.string(), exotic, "*", R"(a "b\)"},
                    [&](const Sink& sink) { sink(input); }));
    CHECK(bytes_of(note) == exotic + std::string{"\n*\na \"b\\\n"} + input);
}

TEST_CASE_METHOD(Launcher, "The launcher passes on a failure, and its words") {
    CHECK(feed_tool({"launcher", "complain"}, [](const Sink&) {}).error().message == "No röom");
    CHECK(feed_tool({"launcher", "error", "Title", exotic}, [](const Sink&) {}).error().message ==
          std::string{"error: "} + exotic);
    fs::remove(folder / "diecast.exe");
    CHECK_THAT(feed_tool({"launcher"}, [](const Sink&) {}).error().message,
               ContainsSubstring("belongs beside"));
}

TEST_CASE_METHOD(Launcher, "Ctrl+C reaches the program, and the launcher waits for its end") {
    CHECK(feed_tool({"launcher", "interrupt"}, [](const Sink&) {}));
}
