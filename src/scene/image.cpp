#include "scene/image.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/vec4.hpp>
#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <fstream>
#include <memory>

namespace diecast::scene {
namespace {

Error cannot(std::string_view verb, const std::filesystem::path& path, std::string_view cause) {
    return {fmt::format("Cannot {} the picture {}: {}.", verb, path.string(), cause)};
}

/// The length of the part of a pixel that lies between `low` and `high`.
float coverage(int pixel, double low, double high) {
    return static_cast<float>(std::min<double>(high, pixel + 1) - std::max<double>(low, pixel));
}

} // namespace

Image resampled(const std::uint8_t* pixels, glm::ivec2 size, glm::ivec2 new_size) {
    const int width = size.x;
    const int height = size.y;
    const Image source{width, height, {}};
    Image image = Image::blank(new_size.x, new_size.y);
    const auto mean_over = [&](double left, double top, double right, double bottom) {
        glm::vec4 sum{0};
        for (auto y = static_cast<int>(top); y < bottom; ++y) {
            for (auto x = static_cast<int>(left); x < right; ++x) {
                const std::uint8_t* pixel = pixels + source.offset(x, y);
                sum += glm::vec4(pixel[0], pixel[1], pixel[2], 255) *
                       (static_cast<float>(pixel[3]) * coverage(x, left, right) * coverage(y, top, bottom));
            }
        }
        return glm::round(sum / static_cast<float>(255 * (right - left) * (bottom - top)));
    };
    const auto column = [&](double x) { return x * width / image.width; };
    const auto row = [&](double y) { return y * height / image.height; };
    auto byte = image.bytes.begin();
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const glm::vec4 mean = mean_over(column(x), row(y), column(x + 1), row(y + 1));
            for (const float channel : {mean.r, mean.g, mean.b, mean.a})
                *byte++ = static_cast<std::uint8_t>(channel);
        }
    }
    return image;
}

std::vector<std::uint8_t> straight_alpha(std::vector<std::uint8_t> bytes) {
    for (std::size_t i = 0; i < bytes.size(); i += 4) {
        const int alpha = bytes[i + 3];
        for (std::size_t channel = i; alpha > 0 && alpha < 255 && channel < i + 3; ++channel)
            bytes[channel] =
                static_cast<std::uint8_t>(std::min(255, (bytes[channel] * 255 + alpha / 2) / alpha));
    }
    return bytes;
}

Status check_image(const std::filesystem::path& path) {
    if (!std::ifstream(path))
        return cannot("read", path, std::generic_category().message(errno));
    int width = 0;
    int height = 0;
    if (stbi_info(path.string().c_str(), &width, &height, nullptr) == 0)
        return cannot("read", path, "it is not a PNG, JPEG or BMP file");
    // A BMP whose top row comes first has a negative height.
    const std::int64_t rows = std::abs(std::int64_t{height});
    if (width < 1 || rows < 1)
        return cannot("read", path, "it has no pixels");
    if (width * rows > 100'000'000)
        return cannot("read", path, "it has over 100 million pixels");
    if (std::max<std::int64_t>(width, rows) > 32'000)
        return cannot("read", path, "it is over 32,000 pixels long");
    return Done{};
}

Result<Image> read_image(const std::filesystem::path& path) {
    if (const Status status = check_image(path); !status)
        return status.error();
    int width = 0;
    int height = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load(path.string().c_str(), &width, &height, nullptr, 4), stbi_image_free);
    if (!pixels)
        return cannot("read", path, "it is damaged or cut short");
    const double scale = 2048.0 / std::max({width, height, 2048});
    return resampled(pixels.get(), {width, height},
                     glm::max(glm::ivec2(glm::round(glm::dvec2(width, height) * scale)), 1));
}

Status write_png(const Image& image, const std::filesystem::path& path) {
    std::ofstream file(path, std::ios::binary);
    const auto append = [](void* stream, void* bytes, int count) {
        static_cast<std::ofstream*>(stream)->write(static_cast<const char*>(bytes), count);
    };
    if (file)
        stbi_write_png_to_func(append, &file, image.width, image.height, 4,
                               straight_alpha(image.bytes).data(), 0);
    if (!file || !file.flush())
        return cannot("write", path, std::generic_category().message(errno));
    return Done{};
}

} // namespace diecast::scene
