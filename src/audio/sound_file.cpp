#include "audio/sound_file.hpp"

#include "scene/sound.hpp"

#include <fmt/format.h>
#include <sndfile.hh>

#include <algorithm>
#include <cmath>

namespace diecast::audio {
namespace {

/// These bound the memory that a header can ask for.
constexpr int most_channels = 8;
constexpr int highest_rate = 192'000;

std::vector<float> mixed_to_mono(std::span<const float> samples, std::size_t channels) {
    std::vector<float> mono(samples.size() / channels);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        if (std::isfinite(samples[i]))
            mono[i / channels] += std::clamp(samples[i], -1.f, 1.f) / static_cast<float>(channels);
    }
    return mono;
}

std::vector<float> at_usual_rate(std::span<const float> samples, int rate) {
    const double step = static_cast<double>(rate) / scene::samples_per_second;
    std::vector<float> result(
        static_cast<std::size_t>(std::ceil(static_cast<double>(samples.size()) / step)));
    for (std::size_t i = 0; i < result.size(); ++i) {
        const double place = static_cast<double>(i) * step;
        const std::size_t before = std::min(static_cast<std::size_t>(place), samples.size() - 1);
        result[i] = std::lerp(samples[before], samples[std::min(before + 1, samples.size() - 1)],
                              static_cast<float>(place - std::floor(place)));
    }
    return result;
}

} // namespace

Result<std::vector<float>> read_sound(const std::filesystem::path& path) {
    const auto refusal = [&](std::string_view cause) {
        return Error{fmt::format("The sound {} cannot be used. {}", path.string(), cause)};
    };
    // Opening a pipe or a device could wait for ever.
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored))
        return refusal("There is no such file.");
    SndfileHandle file{path.c_str()};
    if (file.error() == SF_ERR_UNRECOGNISED_FORMAT)
        return refusal("It is not a WAV, FLAC, Ogg or MP3 file.");
    if (file.error() != SF_ERR_NO_ERROR)
        return refusal(file.strError());
    if (file.channels() > most_channels || file.samplerate() > highest_rate)
        return refusal(fmt::format("It has more than {} channels, or more than {} samples a second.",
                                   most_channels, highest_rate));

    // The length is found by reading, since a header may leave it out or be wrong.
    const sf_count_t most_frames = sf_count_t{longest_sound_seconds} * file.samplerate();
    const auto channels = static_cast<std::size_t>(file.channels());
    const sf_count_t wanted = std::min(file.frames(), most_frames + 1);
    std::vector<float> samples(static_cast<std::size_t>(wanted) * channels);
    const sf_count_t frames = file.readf(samples.data(), wanted);
    if (frames > most_frames)
        return refusal(fmt::format("It is longer than {} seconds.", longest_sound_seconds));
    if (frames <= 0)
        return refusal("It holds no sound.");
    samples.resize(static_cast<std::size_t>(frames) * channels);
    return at_usual_rate(mixed_to_mono(samples, channels), file.samplerate());
}

Status write_sound(std::span<const float> stereo, const std::filesystem::path& path) {
    SndfileHandle file{path.c_str(), SFM_WRITE, SF_FORMAT_WAV | SF_FORMAT_FLOAT, 2,
                       scene::samples_per_second};
    if (file.error() != SF_ERR_NO_ERROR ||
        file.write(stereo.data(), std::ssize(stereo)) != std::ssize(stereo))
        return Error{file.strError()};
    return Done{};
}

} // namespace diecast::audio
