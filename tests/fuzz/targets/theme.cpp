#include "scene/theme.hpp"

#include "diecast/text/files.hpp"
#include "fuzz/support.hpp"
#include "fuzz/targets.hpp"
#include "support/temporary_folder.hpp"
#include "themes/theme_files.hpp"

#include <stb_image.h>

namespace diecast::fuzz {
namespace {

using namespace scene;

/// A theme may name any file, and a fuzzer has no business outside its folder.
bool may_leave_folder(std::string_view file) {
    const Result<std::string> text = text::decoded(file);
    const std::string json = text ? plain_json(*text) : "";
    return json.find("\"/") != std::string::npos || json.find("..") != std::string::npos;
}

bool is_large(const std::filesystem::path& picture) {
    int width = 0;
    int height = 0;
    return stbi_info(picture.string().c_str(), &width, &height, nullptr) != 0 &&
           std::abs(std::int64_t{width} * height) > 20'000;
}

void check_theme(const Theme& read) {
    for (const Colour colour : {read.dice.colour, read.dice.ink, read.surface_colour})
        expect(parse_colour(to_hex(colour)) == colour, "a colour survives being written");
    expect(read.dice.roughness >= 0 && read.dice.roughness <= 1, "roughness is from 0 to 1");
    expect(contrast(read.dice.colour, ink_for(read.dice.colour, read.dice.ink)) >= 4.5f,
           "numerals can be read");
    if (const auto& image = read.surface_image)
        expect(image->width >= 1 && image->width <= 2048 && image->height >= 1 && image->height <= 2048 &&
                   image->bytes.size() == image->offset(0, image->height),
               "a picture has from 1 to 2,048 pixels a side");
}

} // namespace

void theme(std::string_view input) {
    const auto parts = parts_of(input, 2);
    if (may_leave_folder(parts.front()))
        return;
    const testing::TemporaryFolder folder;
    testing::write_file(folder / "mine.json", parts.front());
    if (parts.size() > 1)
        testing::write_file(folder / "floor", parts.back());
    if (is_large(folder / "floor"))
        return;
    std::vector<std::string> warnings;
    if (const Result<Theme> read = themes::read_theme(folder / "mine.json", warnings))
        check_theme(*read);
    else
        expect_cause(read.error());
}

} // namespace diecast::fuzz
