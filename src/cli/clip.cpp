#include "cli/clip.hpp"

#include "audio/sound_file.hpp"
#include "diecast/text/text.hpp"
#include "platform/process.hpp"
#include "platform/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>
#include <iostream>
#include <sstream>

namespace diecast::cli {
namespace {

struct Format {
    std::string_view extension;
    int frames_a_second;
    std::string_view encoding;       ///< ffmpeg's arguments.
    std::string_view sound_encoding; ///< Empty if it can hold no sound.
};

constexpr std::string_view apng = "-f apng -plays 0 -pred mixed";

constexpr std::array<Format, 4> formats{{
    // Players take high-definition video for BT.709 whatever it was made with.
    {".webm", 60,
     "-f webm -c:v libvpx-vp9 -vf scale=out_color_matrix=bt709 -colorspace bt709 -pix_fmt yuva420p "
     "-crf 24 -b:v 0 -cpu-used 5 -row-mt 1",
     "-c:a libopus -b:a 128k"},
    // A GIF counts time in hundredths of a second. A fixed dither keeps what lies still from shimmering.
    {".gif", 25,
     "-f gif -filter_complex split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=bayer:bayer_scale=4"},
    {".apng", 30, apng},
    {".png", 30, apng},
}};

const Format* format_of(const std::filesystem::path& path) {
    const auto* found =
        std::ranges::find(formats, text::folded(path.extension().string()), &Format::extension);
    return found == formats.end() ? nullptr : found;
}

/// `sound` is a file, or empty.
std::vector<std::string> command_for(const Format& format, glm::ivec2 size,
                                     const std::filesystem::path& sound, const std::filesystem::path& path) {
    std::vector<std::string> command;
    const auto add = [&command](std::string_view text) {
        std::istringstream words{std::string(text)};
        command.insert(command.end(), std::istream_iterator<std::string>{words}, {});
    };
    add(fmt::format("ffmpeg -v error -y -f rawvideo -pix_fmt rgba -s {}x{} -r {} -i -", size.x, size.y,
                    format.frames_a_second));
    // With the prefix "file:", no name can be read as an option or an address.
    if (!sound.empty()) {
        add("-f wav -i");
        command.push_back("file:" + sound.string());
        add(format.sound_encoding);
    }
    add(format.encoding);
    command.push_back("file:" + path.string());
    return command;
}

/// On a terminal the bar is drawn over itself. In a log it only grows.
class ProgressBar {
public:
    ProgressBar() { std::cerr << (redraws_ ? "" : "Making the clip ["); }
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { std::cerr << (redraws_ ? "\n" : "]\n"); }

    void show(int done, int all) {
        constexpr int width = 30;
        const int filled = width * done / all;
        if (redraws_)
            std::cerr << fmt::format("\rMaking the clip [{:#<{}}{:<{}}] {:3}%", "", filled, "",
                                     width - filled, 100 * done / all);
        else
            std::cerr << fmt::format("{:#<{}}", "", filled - filled_);
        filled_ = filled;
    }

private:
    bool redraws_ = platform::errors_go_to_terminal();
    int filled_ = 0;
};

Status send_frames(const Clip& clip, int frames_a_second, const platform::Sink& sink) {
    const auto rate = static_cast<float>(frames_a_second);
    const int frames = static_cast<int>(std::ceil(clip.seconds * rate));
    ProgressBar bar;
    for (int frame = 0; frame < frames; ++frame) {
        Result<scene::Image> picture = clip.picture_at(static_cast<float>(frame) / rate);
        if (!picture)
            return picture.error();
        const std::vector<std::uint8_t> bytes = scene::straight_alpha(std::move(picture->bytes));
        if (!sink({reinterpret_cast<const char*>(bytes.data()), bytes.size()}))
            break;
        bar.show(frame + 1, frames);
    }
    return Done{};
}

Status encode(const Clip& clip, const Format& format, const std::filesystem::path& path) {
    if (!std::ofstream{path})
        return Error{std::generic_category().message(errno) + '.'};
    // Standard input is taken by the pictures, so the sound goes by way of a file.
    const bool has_sound = !clip.sound.empty() && !format.sound_encoding.empty();
    const std::filesystem::path sound = has_sound ? path.string() + ".wav" : "";
    Status drawn = has_sound ? audio::write_sound(clip.sound, sound) : Done{};
    Status encoded = Done{};
    if (drawn) {
        encoded =
            platform::feed_tool(command_for(format, clip.size, sound, path), [&](const platform::Sink& sink) {
                drawn = send_frames(clip, format.frames_a_second, sink);
            });
    }
    if (std::error_code ignored; has_sound)
        std::filesystem::remove(sound, ignored);
    return drawn && !encoded ? Error{"ffmpeg failed: " + text::printable(encoded.error().message)} : drawn;
}

} // namespace

Status check_clip_name(const std::filesystem::path& path) {
    if (format_of(path))
        return Done{};
    return Error{
        fmt::format("A clip's name ends in .webm, .gif, .apng or .png, and '{}' does not.", path.string())};
}

Status check_encoder() {
    if (platform::has_tool("ffmpeg"))
        return Done{};
    return Error{"Clips are encoded by ffmpeg, which is not on the PATH. Install it (" +
                 platform::ffmpeg_advice() + ")."};
}

Status write_clip(const Clip& clip, const std::filesystem::path& path) {
    const std::filesystem::path unfinished = path.string() + ".part";
    Status status = encode(clip, *format_of(path), unfinished);
    std::error_code error;
    if (status)
        std::filesystem::rename(unfinished, path, error);
    if (error)
        status = Error{error.message() + '.'};
    if (status)
        return status;
    std::filesystem::remove(unfinished, error);
    return Error{fmt::format("Cannot write the clip {}: {}", path.string(), status.error().message)};
}

} // namespace diecast::cli
