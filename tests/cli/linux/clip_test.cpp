#include "cli/linux/shell.hpp"
#include "compat/catch.hpp"
#include "scene/image.hpp"
#include "support/temporary_folder.hpp"

#include <fstream>

using namespace diecast;
using cli::run_command;
using cli::run_program;

namespace {

constexpr const char* a_throw = "throw 3d6 --seed 4 --size 200x120 --transparent";

std::string argument(const std::filesystem::path& path) {
    return " '" + path.string() + "'";
}

/// How many pixels above the card are opaque in one picture and not in the other.
int unlike_pixels(const scene::Image& a, const scene::Image& b) {
    int count = 0;
    for (std::size_t alpha = 3; alpha < a.offset(0, 95); alpha += 4)
        count += std::abs(a.bytes.at(alpha) - b.bytes.at(alpha)) > 160 ? 1 : 0;
    return count;
}

} // namespace

TEST_CASE("A clip in each format is transparent, moves, and ends as the picture of the throw") {
    const std::string extension = GENERATE(".webm", ".GIF", ".apng");
    const testing::TemporaryFolder folder;
    const auto clip = folder.path() / ("-a: $(b) %d" + extension);
    const auto picture = folder.path() / "last.png";
    const cli::Run run =
        run_program(a_throw + (" --clip" + argument(clip) + " --png" + argument(picture) + " 2>&1"));
    REQUIRE(run.status == 0);
    CHECK_THAT(run.output, ContainsSubstring(std::string(30, '#')));

    const auto frame = [&](const std::string& which) {
        const auto still = folder.path() / "frame.png";
        const std::string decoder = extension == ".webm" ? "-c:v libvpx-vp9 " : "";
        REQUIRE(run_command("ffmpeg -v error -y " + decoder + "-i" + argument(clip) + " -update 1 " + which +
                            argument(still))
                    .status == 0);
        return *scene::read_image(still);
    };
    const scene::Image wanted = *scene::read_image(picture);
    const scene::Image last = frame("");
    CHECK(last.bytes.at(3) < 4);
    CHECK(unlike_pixels(last, wanted) < 10);
    CHECK(unlike_pixels(frame("-frames:v 1"), wanted) > 200);
}

TEST_CASE("A WebM clip has the sound of its throw, and leaves no other file") {
    const testing::TemporaryFolder folder;
    const auto clip = folder.path() / "a b.webm";
    REQUIRE(run_program(a_throw + (" --clip" + argument(clip) + " 2>&1")).status == 0);
    CHECK(std::distance(std::filesystem::directory_iterator{folder.path()}, {}) == 1);
    const std::string report =
        run_command("ffmpeg -i" + argument(clip) + " -vn -af volumedetect -f null - 2>&1").output;
    CHECK_THAT(report, ContainsSubstring("Audio: opus"));
    const std::string label = "max_volume: ";
    REQUIRE_THAT(report, ContainsSubstring(label));
    CHECK(std::stof(report.substr(report.find(label) + label.size())) > -15);
}

TEST_CASE("A clip that cannot be made says why, and spoils no file") {
    const testing::TemporaryFolder folder;
    const auto clip = folder.path() / "old.gif";
    std::ofstream{clip} << "old";
    const auto with_path = [&] {
        return run_command("PATH=" + argument(folder.path()).substr(1) + " '" DIECAST_PROGRAM "' " + a_throw +
                           " --clip" + argument(clip) + " 2>&1");
    };
    CHECK_THAT(with_path().output, ContainsSubstring("apt install ffmpeg"));

    std::ofstream{folder.path() / "ffmpeg"} << "#!/bin/sh\necho 'Unknown encoder' >&2\nexit 1\n";
    permissions(folder.path() / "ffmpeg", std::filesystem::perms::owner_all);
    const cli::Run broken = with_path();
    CHECK(broken.status == 1);
    CHECK_THAT(broken.output, ContainsSubstring("Unknown encoder"));
    CHECK(file_size(clip) == 3);
    CHECK_FALSE(exists(folder.path() / "old.gif.part"));

    CHECK(run_program("throw d6 --clip a.mp4 2>&1").status == 2);
    CHECK_THAT(run_program("throw d6 --clip" + argument(folder.path() / "no/a.gif") + " 2>&1").output,
               ContainsSubstring("No such file"));
}
