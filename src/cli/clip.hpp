// A moving picture, encoded by ffmpeg.
#pragma once

#include "scene/image.hpp"

#include <glm/vec2.hpp>

#include <functional>

namespace diecast::cli {

/// Fails if the file's name asks for no format that clips come in.
Status check_clip_name(const std::filesystem::path& path);
/// Fails, and says what to install, if clips cannot be made here.
Status check_encoder();

struct Clip {
    glm::ivec2 size;
    float seconds = 0;
    std::function<Result<scene::Image>(float seconds)> picture_at;
    std::vector<float> sound; ///< Left and right in turn. It is left out of a format that cannot hold it.
};

/// Shows its progress on standard error. If it fails, a file of that name is left as it was.
Status write_clip(const Clip& clip, const std::filesystem::path& path);

} // namespace diecast::cli
