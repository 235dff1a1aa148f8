#include "typeset/artwork.hpp"
#include "fuzz/support.hpp"
#include "fuzz/targets.hpp"

#include <algorithm>

namespace diecast::fuzz {

void artwork(std::string_view input) {
    const Result<scene::SharedArtwork> read = typeset::artwork_from(std::string{input});
    if (!read) {
        expect_cause(read.error());
        return;
    }
    constexpr int side = 96;
    const Result<scene::Image> drawn = typeset::draw_artwork(**read, side);
    if (!drawn) {
        expect_cause(drawn.error());
        expect(!input.starts_with('<'), "an SVG that was accepted can be drawn at any size");
        return;
    }
    expect(std::max(drawn->width, drawn->height) == side, "a picture is as large as was asked");
}

} // namespace diecast::fuzz
