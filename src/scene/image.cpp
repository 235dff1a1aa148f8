#include "scene/image.hpp"

#include <fmt/format.h>
#include <stb_image.h>
#include <stb_image_resize.h>
#include <stb_image_write.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <memory>

namespace diecast::scene {
namespace {

Error cannot(std::string_view verb, const std::filesystem::path& path, std::string_view cause) {
    return {fmt::format("Cannot {} the picture {}: {}.", verb, path.string(), cause)};
}

void premultiply(std::vector<std::uint8_t>& bytes) {
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        if (i % 4 != 3)
            bytes[i] = static_cast<std::uint8_t>((bytes[i] * bytes[i | 3U] + 127) / 255);
    }
}

} // namespace

std::vector<std::uint8_t> straight_alpha(std::vector<std::uint8_t> bytes) {
    for (std::size_t i = 0; i < bytes.size(); i += 4) {
        const int alpha = bytes[i + 3];
        for (std::size_t channel = i; alpha > 0 && alpha < 255 && channel < i + 3; ++channel)
            bytes[channel] =
                static_cast<std::uint8_t>(std::min(255, (bytes[channel] * 255 + alpha / 2) / alpha));
    }
    return bytes;
}

Result<Image> read_image(const std::filesystem::path& path) {
    if (!std::ifstream(path))
        return cannot("read", path, std::generic_category().message(errno));
    int width = 0;
    int height = 0;
    if (stbi_info(path.string().c_str(), &width, &height, nullptr) == 0)
        return cannot("read", path, "it is not a PNG, JPEG or BMP file");
    if (std::int64_t{width} * height > 100'000'000)
        return cannot("read", path, "it has over 100 million pixels");
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load(path.string().c_str(), &width, &height, nullptr, 4), stbi_image_free);
    if (!pixels)
        return cannot("read", path, "it is damaged or cut short");

    const int longest = std::max({width, height, 2048});
    const auto shrunk = [&](int length) {
        return std::max(1, static_cast<int>(std::int64_t{length} * 2048 / longest));
    };
    Image image = Image::blank(shrunk(width), shrunk(height));
    stbir_resize_uint8_generic(pixels.get(), width, height, 0, image.bytes.data(), image.width, image.height,
                               0, 4, 3, 0, STBIR_EDGE_CLAMP,
                               longest > 2048 ? STBIR_FILTER_DEFAULT : STBIR_FILTER_BOX,
                               STBIR_COLORSPACE_SRGB, nullptr);
    premultiply(image.bytes);
    return image;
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
