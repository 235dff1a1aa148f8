#include "typeset/artwork.hpp"

#include "typeset/layout.hpp"
#include "typeset/svg.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <stb_image.h>

#include <algorithm>
#include <cerrno>
#include <fstream>

namespace diecast::typeset {
namespace {

/// A picture of this many pixels a side takes 16 MB while it is shrunk.
constexpr int longest_bitmap_side = 2048;

const std::uint8_t* bytes_of(const std::string& text) {
    return reinterpret_cast<const std::uint8_t*>(text.data());
}

/// Nothing unless it is a PNG, JPEG or BMP.
std::optional<glm::ivec2> bitmap_size(const std::string& bytes) {
    glm::ivec2 size{};
    if (stbi_info_from_memory(bytes_of(bytes), static_cast<int>(bytes.size()), &size.x, &size.y, nullptr) ==
        0)
        return std::nullopt;
    return glm::abs(size);
}

glm::ivec2 fitted_size(glm::dvec2 size, int side) {
    return glm::max(glm::ivec2(glm::round(size / std::max(size.x, size.y) * static_cast<double>(side))), 1);
}

Result<scene::Image> draw_bitmap(const std::string& bytes, int side) {
    glm::ivec2 size{};
    const Owned<stbi_uc, void> pixels(
        stbi_load_from_memory(bytes_of(bytes), static_cast<int>(bytes.size()), &size.x, &size.y, nullptr, 4),
        stbi_image_free);
    if (!pixels)
        return Error{"it is damaged or cut short"};
    return scene::resampled(pixels.get(), size, fitted_size(size, side));
}

Status check_bitmap(const std::string& bytes, glm::ivec2 size) {
    if (std::min(size.x, size.y) < 1)
        return Error{"it has no pixels"};
    if (std::max(size.x, size.y) > longest_bitmap_side)
        return Error{"it is over 2,048 pixels long"};
    if (bytes.starts_with("\x89PNG") && bytes.rfind("IEND") == std::string::npos)
        return Error{"it is damaged or cut short"};
    return Done{};
}

/// Only a trial, at the size of an icon, can tell that it would leave a face blank.
Status check_svg(const std::string& bytes) {
    const Result<scene::Image> trial = draw_svg(bytes, 32);
    if (!trial)
        return trial.error();
    if (std::ranges::max(trial->bytes) == 0)
        return Error{"it draws nothing"};
    return Done{};
}

} // namespace

scene::SharedArtwork unchecked_artwork(std::string bytes) {
    const Owned<char, void> digest(
        g_compute_checksum_for_data(G_CHECKSUM_SHA256, bytes_of(bytes), bytes.size()), g_free);
    return std::make_shared<const scene::Artwork>(scene::Artwork{digest.get(), std::move(bytes)});
}

Result<scene::SharedArtwork> artwork_from(std::string bytes) {
    if (bytes.size() > most_artwork_bytes)
        return Error{"it is over 1 MiB"};
    const std::optional<glm::ivec2> size = bitmap_size(bytes);
    if (const Status checked = size ? check_bitmap(bytes, *size) : check_svg(bytes); !checked)
        return checked.error();
    return unchecked_artwork(std::move(bytes));
}

Result<scene::SharedArtwork> read_artwork(const std::filesystem::path& path) {
    const auto cannot = [&](std::string_view cause) {
        return Error{fmt::format("Cannot read the picture {}: {}.", path.string(), cause)};
    };
    // Opening a pipe would wait for ever.
    if (std::error_code failure; !std::filesystem::is_regular_file(path, failure))
        return cannot(failure ? failure.message() : "it is not a file");
    std::ifstream file(path, std::ios::binary);
    if (!file)
        return cannot(std::generic_category().message(errno));
    std::string bytes(most_artwork_bytes + 1, '\0');
    bytes.resize(static_cast<std::size_t>(file.read(bytes.data(), std::ssize(bytes)).gcount()));
    bytes.shrink_to_fit();
    const Result<scene::SharedArtwork> artwork = artwork_from(std::move(bytes));
    return artwork ? artwork : cannot(artwork.error().message);
}

Result<scene::Image> draw_artwork(const scene::Artwork& artwork, int side) {
    return bitmap_size(artwork.bytes) ? draw_bitmap(artwork.bytes, side) : draw_svg(artwork.bytes, side);
}

} // namespace diecast::typeset
