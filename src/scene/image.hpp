// Pictures in memory, and their files.
#pragma once

#include "diecast/dice/result.hpp"

#include <glm/vec2.hpp>

#include <cstdint>
#include <filesystem>
#include <vector>

namespace diecast::scene {

/// Four bytes a pixel, red first, from the top row down. Colours are sRGB, premultiplied by alpha.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> bytes;

    static Image blank(int width, int height) {
        Image image{width, height, {}};
        image.bytes.resize(image.offset(0, height));
        return image;
    }
    std::size_t offset(int x, int y) const {
        return 4 *
               (static_cast<std::size_t>(y) * static_cast<std::size_t>(width) + static_cast<std::size_t>(x));
    }
};

/// The bytes as files hold them: not multiplied by alpha.
std::vector<std::uint8_t> straight_alpha(std::vector<std::uint8_t> bytes);

/// Multiplies alpha into a file's pixels, and resizes them by a box filter: each new pixel is the mean of the
/// area that it covers.
Image resampled(const std::uint8_t* pixels, glm::ivec2 size, glm::ivec2 new_size);

/// Reads only the header, and refuses what `read_image` would refuse for it.
Status check_image(const std::filesystem::path& path);
/// Reads a PNG, JPEG or BMP, shrunk to at most 2048 pixels a side.
Result<Image> read_image(const std::filesystem::path& path);
Status write_png(const Image& image, const std::filesystem::path& path);

} // namespace diecast::scene
