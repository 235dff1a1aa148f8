// Sound files. Samples are at scene::samples_per_second.
#pragma once

#include "diecast/dice/result.hpp"

#include <filesystem>
#include <span>
#include <vector>

namespace diecast::audio {

/// A sound is kept short, since every page is sent the whole of it.
inline constexpr int longest_sound_seconds = 10;

/// Reads WAV, FLAC, Ogg or MP3, as mono. An error names the file and the cause.
Result<std::vector<float>> read_sound(const std::filesystem::path& path);

/// Writes a WAV file of samples that are left and right in turn. An error's message is the bare cause.
Status write_sound(std::span<const float> stereo, const std::filesystem::path& path);

} // namespace diecast::audio
